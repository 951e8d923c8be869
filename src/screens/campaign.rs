use dioxus::prelude::*;
use kingme_engine::Style;
use kingme_game::Side;
use kingme_profile::Choices;
use kingme_school::{CROWNS_A_STEP, Reward, Step, crowns};
use kingme_table::TimeControl;
use text::summary;

use crate::board::{Picture, Scene};
use crate::shell::use_app;
use crate::widgets::{Card, Crowns, Group, Icon, Page, Progress};
use crate::{games, honours};

#[component]
pub fn Campaign() -> Element {
    let app = use_app();
    let progress = app.progress();
    let (crowns, most) = (crowns(&progress), CROWNS_A_STEP * Step::all().len());
    let current = Step::current(&progress);
    let open = Step::all().iter().take_while(|&step| Some(step) != current).count();
    let reward = Reward::ALL.into_iter().find(|&(_, cost)| cost > crowns);
    rsx! {
        Page { title: t!("campaign"),
            Progress { label: t!("crowns-of", crowns = crowns, of = most), done: crowns, of: most }
            p { class: "aside",
                {t!("campaign-detail")}
                if let Some((reward, cost)) = reward {
                    " "
                    {t!("campaign-reward", crowns = cost, reward = honours::reward_in_full(reward))}
                }
            }
            if let Some(step) = current {
                {briefing(step)}
                button { class: "button primary large", onclick: move |_| app.play_step(step), {t!("play-step", number = open + 1)} }
            }
            Group { title: t!("campaign-steps"),
                for (place , step) in Step::all().iter().enumerate() {
                    Card {
                        title: honours::step_title(step),
                        detail: terms(step.choices),
                        enabled: place <= open,
                        end: rsx! {
                            if place <= open {
                                Crowns { won: step.crowns(&progress), of: CROWNS_A_STEP }
                            } else {
                                Icon { name: "lock" }
                            }
                        },
                        onclick: move |()| app.play_step(step),
                        span { class: "rank", "{place + 1}" }
                    }
                }
            }
        }
    }
}

fn briefing(step: &Step) -> Element {
    let Choices { game, side, .. } = step.choices;
    let id = step.id;
    rsx! {
        section { class: "lesson",
            if let Ok(position) = game.history(&step.fen) {
                Picture { scene: Scene::new(game, position.diagram(), side.unwrap_or(Side::First)) }
            }
            div {
                h2 { {honours::step_title(step)} }
                p { {t!("step-{id}")} }
            }
        }
    }
}

fn terms(Choices { level, style, clock, .. }: Choices) -> String {
    let style = (style != Style::Balanced).then(|| games::style_name(style));
    let clock = (clock != TimeControl::Untimed).then(|| games::clock_name(clock));
    summary([games::level_name(level)].into_iter().chain(style).chain(clock))
}
