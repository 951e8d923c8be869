use dioxus::prelude::*;
use kingme_engine::Style;
use kingme_profile::{Opponent, SavedGame, Seat};
use kingme_table::Table;

use super::setup::FamilyPicker;
use crate::board::Picture;
use crate::games;
use crate::play::last_move_scene;
use crate::shell::{Screen, use_app};
use crate::widgets::{Icon, Tool};
use text::summary;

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
                    ContinueCard { game: game.clone() }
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
                    Tool { icon: "clock", label: t!("games"), onclick: move |()| app.open(Screen::Library) }
                    Tool { icon: "sliders", label: t!("settings"), onclick: move |()| app.open(Screen::Settings) }
                }
            }
        }
    }
}

/// A button that resumes a game, with its position in miniature.
#[component]
fn ContinueCard(game: SavedGame) -> Element {
    let app = use_app();
    let Ok(table) = Table::open(game.record.clone()) else { return rsx! {} };
    let turn = table.position().side_to_move();
    let detail = summary([
        game.level().map_or_else(|| t!("pass-and-play"), games::level_name),
        if !game.is_shared() && game.seats[turn] == Seat::Person {
            t!("card-your-move")
        } else {
            t!("card-to-move", colour = games::side_name(game.record.game, turn))
        },
    ]);
    rsx! {
        button { class: "card", onclick: move |_| app.resume(&game.id),
            Picture { scene: last_move_scene(&table, game.near) }
            span { class: "lines",
                strong { {t!("continue")} }
                small { "{detail}" }
            }
            Icon { name: "forward" }
        }
    }
}
