use dioxus::prelude::*;
use kingme_engine::Style;
use kingme_profile::Opponent;

use super::setup::FamilyPicker;
use super::unfinished::GameCard;
use crate::games;
use crate::shell::{Screen, use_app};
use crate::text::summary;
use crate::widgets::{Icon, Tool};

#[component]
pub fn Home() -> Element {
    let app = use_app();
    let (choices, unfinished) = (app.settings().choices, app.unfinished());
    let opponent = match choices.opponent {
        Opponent::Computer if choices.style == Style::Balanced => games::level_name(choices.level),
        Opponent::Computer => {
            summary([games::level_name(choices.level), games::style_name(choices.style)])
        }
        Opponent::Person => t!("pass-and-play"),
    };
    let rules = if choices.ballot && !choices.game.ballots().is_empty() {
        t!("ballot")
    } else {
        games::rules_name(choices.game, choices.handicap)
    };
    let pass_and_play = move |_| {
        let mut shared = choices;
        shared.opponent = Opponent::Person;
        app.start_game(shared);
    };
    rsx! {
        main { class: "home scroller",
            div { class: "brand",
                Icon { name: "crown" }
                h1 { {t!("app-name")} }
                p { {t!("motto")} }
            }
            div { class: "column",
                if let Some(game) = unfinished.first() {
                    GameCard { title: t!("continue"), game: game.clone() }
                }
                FamilyPicker {
                    game: choices.game,
                    onchange: move |game| app.change_settings(|settings| settings.choose(settings.choices_for(game))),
                }
                button { class: "button primary large", onclick: move |_| app.start_game(choices), {t!("play")} }
                p { class: "summary",
                    {summary([opponent, rules, games::clock_name(choices.clock)])}
                }
                div { class: "buttons",
                    button { class: "button", onclick: move |_| app.open(Screen::NewGame), {t!("new-game")} }
                    button { class: "button", onclick: pass_and_play, {t!("pass-and-play")} }
                }
                nav { class: "tools",
                    Tool { icon: "book", label: t!("rules"), onclick: move |()| app.open(Screen::Rules(choices.game)) }
                    if unfinished.len() > 1 {
                        Tool { icon: "clock", label: t!("games"), onclick: move |()| app.open(Screen::Unfinished) }
                    }
                    Tool { icon: "sliders", label: t!("settings"), onclick: move |()| app.open(Screen::Settings) }
                }
            }
        }
    }
}
