//! The one board. It draws a [`Scene`] and knows no rules; `pointer.js` reports the touches on it.

mod chooser;
mod hands;
mod pieces;
mod scene;
mod squares;
mod trails;

use dioxus::prelude::*;
use kingme_game::Side;

pub use self::pieces::PieceArt;
pub use self::scene::{CROWN_LANDS_MS, CROWNING_MS, Mark, Motion, Promotion, Scene, Trail};

/// A board to play on. `opposite` is a player who sits at the top of the screen, and so sees it
/// upside down.
#[component]
pub fn Board(scene: Scene, marks: bool, numbers: bool, opposite: Option<Side>) -> Element {
    let holder = scene.find(Mark::Selected).or_else(|| scene.find(Mark::Movable));
    let holder = holder.and_then(|spot| scene.diagram.piece_at(spot)).map(|piece| piece.side);
    rsx! {
        div {
            class: "field live {scene.art}",
            class: if !marks { "unmarked" },
            class: if numbers { "numbered" },
            style: grid_style(&scene),
            "data-pulse": scene.pulse % 2,
            "data-upside-down": opposite.is_some() && opposite == holder,
            {hands::draw(&scene, !scene.bottom, true)}
            div { class: "board live", role: "group", aria_label: t!("board"),
                {squares::buttons(&scene)}
                {trails::draw(&scene)}
                {pieces::draw(&scene, opposite)}
                {chooser::draw(&scene)}
            }
            {hands::draw(&scene, scene.bottom, true)}
        }
    }
}

/// A board to look at. Without a `label` it is decoration, and shows no hand.
#[component]
pub fn Picture(scene: Scene, label: Option<String>) -> Element {
    let with_hand =
        label.is_some() && scene.diagram.hands[scene.bottom].iter().any(|held| held.count > 0);
    rsx! {
        div {
            class: "field {scene.art}",
            role: "img",
            aria_hidden: label.is_none(),
            aria_label: label,
            style: grid_style(&scene),
            div { class: "board",
                {squares::tiles(&scene)}
                {trails::draw(&scene)}
                {pieces::draw(&scene, None)}
            }
            if with_hand {
                {hands::draw(&scene, scene.bottom, false)}
            }
        }
    }
}

fn grid_style(scene: &Scene) -> String {
    format!("--files:{};--ranks:{}", scene.diagram.files, scene.diagram.ranks)
}
