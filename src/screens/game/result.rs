use dioxus::prelude::*;

use crate::play::{ResultView, Verdict};
use crate::shell::{Screen, use_app};
use crate::widgets::{Icon, take_focus};

#[component]
pub fn ResultPanel(result: ResultView) -> Element {
    let app = use_app();
    let icon = match result.verdict {
        Verdict::Won => "crown",
        Verdict::Lost => "crown-outline",
        Verdict::Drawn => "half",
    };
    rsx! {
        div { class: "result",
            div { class: "verdict", tabindex: -1, onmounted: take_focus,
                Icon { name: icon }
                div {
                    h2 { "{result.headline}" }
                    p { "{result.reason}" }
                }
            }
            div { class: "buttons",
                button { class: "button primary", onclick: move |_| app.rematch(), {t!("rematch")} }
                button { class: "button", onclick: move |_| app.review_game(), {t!("panel-review")} }
                button { class: "button", onclick: move |_| app.open(Screen::NewGame), {t!("new-game")} }
                button { class: "button", onclick: move |_| app.back(), {t!("menu")} }
            }
        }
    }
}
