use dioxus::prelude::*;
use kingme_game::{Spot, Square};

use super::{Mark, Scene};
use crate::games;
use crate::text::slug;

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
            button {
                class: shade(square),
                style: scene.place_style(square.cell),
                tabindex: if index == 0 { 0 } else { -1 },
                aria_label: label(scene, square),
                "data-square": square.name.as_str(),
                "data-piece": square.piece.map(|piece| format!("{}-{}", colours[piece.side], piece.kind)),
                "data-spot": serde_json::to_string(&Spot::Cell(square.cell)).ok(),
                "data-marks": marks(scene, square),
            }
        }
    }
}

pub(super) fn tiles(scene: &Scene) -> Element {
    rsx! {
        for square in &scene.diagram.squares {
            div { class: shade(square), style: scene.place_style(square.cell), "data-marks": marks(scene, square) }
        }
    }
}

fn shade(square: &Square) -> &'static str {
    if (square.cell.file + square.cell.rank).is_multiple_of(2) { "square dark" } else { "square" }
}

fn marks(scene: &Scene, square: &Square) -> String {
    let here = scene.marks.iter().filter(|(cell, _)| *cell == square.cell);
    here.map(|&(_, mark)| slug(mark)).collect::<Vec<_>>().join(" ")
}

fn label(scene: &Scene, square: &Square) -> String {
    let content = square.piece.map_or_else(
        || t!("square-empty"),
        |piece| games::piece_name(scene.diagram.colours[piece.side], piece.kind),
    );
    let spoken = [Mark::Selected, Mark::Next, Mark::Fork, Mark::Movable, Mark::Victim];
    let mark = spoken.into_iter().find(|&mark| scene.has(square.cell, mark)).map(slug);
    let parts =
        [square.name.clone(), content].into_iter().chain(mark.map(|mark| t!("mark-{mark}")));
    parts.collect::<Vec<_>>().join(", ")
}
