use dioxus::prelude::*;
use kingme_game::{Spot, Square};

use super::{Mark, Scene};
use crate::games;
use text::slug;

/// The squares as buttons, in reading order. Only the first is a tab stop: arrows reach the rest.
pub(super) fn buttons(scene: &Scene) -> Element {
    let mut squares: Vec<_> = scene.diagram.squares.iter().collect();
    squares.sort_by_key(|square| {
        let (x, y) = scene.place(square.cell);
        (y, x)
    });
    let colours = scene.diagram.colours;
    rsx! {
        for (index , square) in squares.into_iter().enumerate() {
            SquareButton {
                square: square.clone(),
                place: scene.place(square.cell),
                first: index == 0,
                colour: square.piece.map_or("", |piece| colours[piece.side]),
                marks: marks_on(scene, square.cell.into()),
            }
        }
    }
}

/// A component, so that a touch redraws only the squares that it changes.
#[component]
fn SquareButton(
    square: Square,
    place: (i32, i32),
    first: bool,
    colour: &'static str,
    marks: Vec<Mark>,
) -> Element {
    let content = square
        .piece
        .map_or_else(|| t!("square-empty"), |piece| games::piece_name(colour, piece.kind));
    rsx! {
        button {
            class: shade(&square),
            style: "--x:{place.0};--y:{place.1}",
            tabindex: if first { 0 } else { -1 },
            aria_label: "{square.name}, {content}{spoken(&marks)}",
            "data-square": square.name.as_str(),
            "data-piece": square.piece.map(|piece| format!("{colour}-{}", piece.kind)),
            "data-spot": spot_text(square.cell.into()),
            "data-marks": names(&marks),
        }
    }
}

pub(super) fn tiles(scene: &Scene) -> Element {
    rsx! {
        for square in &scene.diagram.squares {
            div { class: "{shade(square)}", class: if square.piece.is_some() { "occupied" }, style: scene.place_style(square.cell), "data-marks": names(&marks_on(scene, square.cell.into())) }
        }
    }
}

fn shade(square: &Square) -> &'static str {
    if (square.cell.file + square.cell.rank).is_multiple_of(2) { "square dark" } else { "square" }
}

/// What `pointer.js` sends back when the spot is touched.
pub(super) fn spot_text(spot: Spot) -> Option<String> {
    serde_json::to_string(&spot).ok()
}

pub(super) fn marks_on(scene: &Scene, spot: Spot) -> Vec<Mark> {
    scene.marks.iter().filter(|(marked, _)| *marked == spot).map(|&(_, mark)| mark).collect()
}

pub(super) fn names(marks: &[Mark]) -> String {
    marks.iter().map(slug).collect::<Vec<_>>().join(" ")
}

/// The end of a spot's label, if it has a mark worth saying.
pub(super) fn spoken(marks: &[Mark]) -> String {
    let worth_saying =
        [Mark::Selected, Mark::Next, Mark::Fork, Mark::Check, Mark::Movable, Mark::Victim];
    let mark = worth_saying.into_iter().find(|mark| marks.contains(mark)).map(slug);
    mark.map(|mark| format!(", {}", t!("mark-{mark}"))).unwrap_or_default()
}
