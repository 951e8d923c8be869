//! The one board. It draws a [`Scene`] and knows no rules; `pointer.js` reports the touches on it.

mod pieces;
mod scene;
mod squares;
mod trails;

use dioxus::prelude::*;
use kingme_game::Side;

pub use self::pieces::PieceArt;
pub use self::scene::{CROWN_LANDS_MS, CROWNING_MS, Mark, Motion, Scene, Trail};

/// A board to play on. `opposite` is a player who sits at the top of the screen, and so sees it
/// upside down.
#[component]
pub fn Board(scene: Scene, marks: bool, numbers: bool, opposite: Option<Side>) -> Element {
    let holder =
        scene.marks.iter().find(|(_, mark)| matches!(mark, Mark::Selected | Mark::Movable));
    let holder = holder.and_then(|&(cell, _)| scene.diagram.piece(cell)).map(|piece| piece.side);
    rsx! {
        div {
            class: "board live {scene.art}",
            class: if !marks { "unmarked" },
            class: if numbers { "numbered" },
            role: "group",
            aria_label: t!("board"),
            style: grid_style(&scene),
            "data-pulse": scene.pulse % 2,
            "data-upside-down": opposite.is_some() && opposite == holder,
            {squares::buttons(&scene)}
            {trails::draw(&scene)}
            {pieces::draw(&scene, opposite)}
        }
    }
}

/// A board to look at. Without a `label` it is decoration.
#[component]
pub fn Picture(scene: Scene, label: Option<String>) -> Element {
    rsx! {
        div {
            class: "board {scene.art}",
            role: "img",
            aria_hidden: label.is_none(),
            aria_label: label,
            style: grid_style(&scene),
            {squares::tiles(&scene)}
            {trails::draw(&scene)}
            {pieces::draw(&scene, None)}
        }
    }
}

fn grid_style(scene: &Scene) -> String {
    format!("--files:{};--ranks:{}", scene.diagram.files, scene.diagram.ranks)
}
