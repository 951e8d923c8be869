use dioxus::prelude::*;
use kingme_game::Side;
use kingme_profile::{SavedGame, Seat};
use kingme_table::Table;

use crate::board::Picture;
use crate::games;
use crate::play::{last_move_scene, seat_name};
use crate::shell::use_app;
use crate::text::summary;
use crate::widgets::{Icon, Page};

#[component]
pub fn Unfinished() -> Element {
    let app = use_app();
    rsx! {
        Page { title: t!("unfinished-games"),
            for game in app.unfinished() {
                GameCard { key: "{game.id}", title: games::title(&game.record), game }
            }
        }
    }
}

/// A button that resumes a game, with its position in miniature.
#[component]
pub(super) fn GameCard(title: String, game: SavedGame) -> Element {
    let app = use_app();
    let Ok(table) = Table::open(game.record.clone()) else { return rsx! {} };
    let turn = table.position().side_to_move();
    let engine =
        Side::BOTH.map(|side| game.seats[side]).into_iter().find(|&seat| seat != Seat::Person);
    let detail = summary([
        seat_name(engine.unwrap_or(Seat::Person), || t!("pass-and-play")),
        if engine.is_some() && game.seats[turn] == Seat::Person {
            t!("card-your-move")
        } else {
            t!("card-to-move", colour = games::side_name(game.record.game, turn))
        },
    ]);
    rsx! {
        button { class: "card", onclick: move |_| app.resume(&game.id),
            Picture { scene: last_move_scene(&table, game.near) }
            span { class: "lines",
                strong { "{title}" }
                small { "{detail}" }
            }
            Icon { name: "forward" }
        }
    }
}
