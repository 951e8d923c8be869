use dioxus::prelude::*;
use kingme_game::Side;

use crate::shell::{Sheet, use_app};
use crate::widgets::Icon;

/// Who moved first, and each move's text.
type Moves = (Side, Vec<String>);

/// The moves in numbered pairs. A game that the second side starts has a gap in its first pair.
fn rounds((starter, moves): &Moves) -> Vec<(usize, Vec<String>)> {
    let gap = (*starter == Side::Second).then(|| "…".to_owned());
    let plies: Vec<_> = gap.into_iter().chain(moves.iter().cloned()).collect();
    (1..).zip(plies.chunks(2).map(<[_]>::to_vec)).collect()
}

/// The last few moves, as a button that opens them all.
#[component]
pub fn MoveStrip(moves: Moves) -> Element {
    let app = use_app();
    let rounds = rounds(&moves);
    rsx! {
        button { class: "move-strip", onclick: move |_| app.open_sheet(Sheet::Moves),
            span { class: "spoken", {t!("moves")} }
            span { class: "recent",
                for (number , plies) in rounds.iter().rev().take(6) {
                    span { key: "{number}",
                        "{number}."
                        for ply in plies {
                            span { " {ply}" }
                        }
                    }
                }
            }
            Icon { name: "list" }
        }
    }
}

#[component]
pub fn MoveList(moves: Moves) -> Element {
    rsx! {
        if moves.1.is_empty() {
            p { class: "aside", {t!("no-moves")} }
        } else {
            ol { class: "move-list",
                for (number , plies) in rounds(&moves) {
                    li { key: "{number}",
                        span { "{number}." }
                        for ply in plies {
                            span { "{ply}" }
                        }
                    }
                }
            }
        }
    }
}
