use dioxus::prelude::*;
use kingme_school::{CROWNS_A_STEP, Step};

use crate::honours;
use crate::play::{Command, OnlineView, ResultView, Verdict};
use crate::shell::{Screen, use_app};
use crate::widgets::{Crowns, Ending};

#[component]
pub fn ResultPanel(result: ResultView, #[props(!optional)] online: Option<OnlineView>) -> Element {
    let app = use_app();
    let icon = match result.verdict {
        Verdict::Won => "crown",
        Verdict::Lost => "crown-outline",
        Verdict::Drawn => "half",
    };
    if let Some(OnlineView { is_watching, can_rematch, .. }) = online {
        return rsx! {
            Ending { icon, headline: result.headline, reason: result.reason,
                if !is_watching {
                    button { class: "button primary", disabled: !can_rematch, onclick: move |_| app.send(Command::Rematch), {t!("rematch")} }
                    button { class: "button", onclick: move |_| app.review_game(), {t!("panel-review")} }
                    button { class: "button", onclick: move |_| app.open_lobby(), {t!("new-game")} }
                }
                button { class: "button", onclick: move |_| app.back(), {t!("menu")} }
            }
        };
    }
    let step = app.current_game().as_ref().and_then(Step::of);
    let next = step.and_then(|step| step.next(&app.progress()));
    rsx! {
        Ending { icon, headline: result.headline, reason: result.reason,
            if let Some(next) = next {
                button { class: "button primary", onclick: move |_| app.play_step(next), {t!("next-step")} }
            }
            button { class: "button", class: if next.is_none() { "primary" }, onclick: move |_| app.rematch(),
                if step.is_some() { {t!("again")} } else { {t!("rematch")} }
            }
            button { class: "button", onclick: move |_| app.review_game(), {t!("panel-review")} }
            if step.is_none() {
                button { class: "button", onclick: move |_| app.open(Screen::NewGame), {t!("new-game")} }
            }
            button { class: "button", onclick: move |_| app.back(), {t!("menu")} }
        }
    }
}

/// The crowns or the rating that a finished game has earned.
#[component]
pub fn Earnings() -> Element {
    let app = use_app();
    let (progress, Some(game)) = (app.progress(), app.current_game()) else { return rsx! {} };
    if let Some(step) = Step::of(&game) {
        let won = progress.result_of(&game).map_or(0, |result| step.crowns_for(result));
        return rsx! { Crowns { won, of: CROWNS_A_STEP } };
    }
    let Some([before, after]) = progress.rating_around(&game) else { return rsx! {} };
    rsx! {
        span { class: "earnings lines",
            small { {t!("rating")} }
            strong { {honours::rating_change(before.value(), after.value())} }
        }
    }
}
