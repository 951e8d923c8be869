use dioxus::prelude::*;
use kingme_engine::Style;
use kingme_profile::{Opponent, SavedGame, Seat};
use kingme_school::Step;
use kingme_table::Table;

use super::setup::UsualFamilyPicker;
use crate::board::Picture;
use crate::play::last_move_scene;
use crate::shell::{Screen, use_app};
use crate::widgets::{Card, Icon, IconButton, Tool};
use crate::{games, honours};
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
                if let Some(visit) = app.settings().visit {
                    Card { title: t!("visit"), detail: t!("visit-detail", code = visit.code.as_str()), onclick: move |()| app.return_to(visit.clone()),
                        Icon { name: "globe" }
                    }
                }
                if let Some(game) = unfinished.first() {
                    ContinueCard { game: game.clone() }
                } else if !app.settings().tutorial_offered {
                    div { class: "offer",
                        Card {
                            title: t!("tutorial-offer", family = choices.game.family()),
                            detail: t!("tutorial-detail"),
                            end: rsx! {},
                            onclick: move |()| app.open_tutorial(choices.game),
                            Icon { name: "book" }
                        }
                        IconButton { icon: "close", label: t!("tutorial-decline"), onclick: move |()| app.end_tutorial_offer() }
                    }
                }
                UsualFamilyPicker {}
                button { class: "button primary large", onclick: move |_| app.start_game(choices), {t!("play")} }
                p { class: "summary",
                    {summary([opponent, rules, games::clock_name(choices.clock)])}
                }
                div { class: "buttons",
                    button { class: "button", onclick: move |_| app.open(Screen::NewGame), {t!("new-game")} }
                    button { class: "button", onclick: pass_and_play, {t!("pass-and-play")} }
                    button { class: "button", onclick: move |_| app.open_lobby(), {t!("online")} }
                }
                nav { class: "tools",
                    Tool { icon: "book", label: t!("learn"), onclick: move |()| app.open(Screen::Learn) }
                    Tool { icon: "clock", label: t!("games"), onclick: move |()| app.open(Screen::Library) }
                    Tool { icon: "person", label: t!("profile"), onclick: move |()| app.open(Screen::Profile) }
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
    let step = Step::of(&game).map(honours::step_title);
    let detail = summary([
        step.or(game.level().map(games::level_name)).unwrap_or_else(|| t!("pass-and-play")),
        if !game.is_shared() && game.seats[turn] == Seat::Person {
            t!("card-your-move")
        } else {
            t!("card-to-move", colour = games::side_name(game.record.game, turn))
        },
    ]);
    rsx! {
        Card { title: t!("continue"), detail, onclick: move |()| app.resume(&game.id),
            Picture { scene: last_move_scene(&table, game.near) }
        }
    }
}
