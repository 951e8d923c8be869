//! The pieces and their movement. It is all CSS animation, so no frame involves Rust.

use dioxus::prelude::*;
use kingme_game::{Cell, Piece, Side};

use super::{Mark, Motion, Scene};
use crate::widgets::Icon;

/// A symbol from `assets/art`, in a side's colours.
#[component]
pub fn PieceArt(symbol: String, side: Side, #[props(default)] role: &'static str) -> Element {
    let side = if side == Side::First { "first" } else { "second" };
    rsx! {
        svg { class: "art {side} {role}", view_box: "0 0 100 100", "aria-hidden": true,
            r#use { href: "#{symbol}" }
        }
    }
}

pub(super) fn draw(scene: &Scene, opposite: Option<Side>) -> Element {
    let arriving = scene.motion.as_ref().and_then(|motion| motion.cells.last().copied());
    let standing = scene.diagram.squares.iter().filter_map(|square| Some((square, square.piece?)));
    let ghosts = scene.ghosts.iter().filter(|(cell, _)| scene.diagram.piece(*cell).is_none());
    rsx! {
        div { class: "pieces", aria_hidden: true,
            for &(cell , piece) in ghosts {
                {ghost(scene, cell, piece)}
            }
            for (square , piece) in standing.filter(|(square, _)| Some(square.cell) != arriving) {
                div {
                    key: "{square.name}",
                    class: classes(scene, square.cell),
                    style: scene.place_style(square.cell),
                    PieceArt { symbol: symbol(scene, piece), side: piece.side }
                }
            }
            // A keyed list of one, so that each movement gets new elements and plays afresh.
            for motion in scene.motion.iter() {
                div { key: "{motion.serial}", class: "motion", style: timing(motion), {mover(scene, motion, opposite)} }
            }
        }
    }
}

fn symbol(scene: &Scene, piece: Piece) -> String {
    format!("{}-{}", scene.art, piece.kind)
}

fn classes(scene: &Scene, cell: Cell) -> &'static str {
    [
        (Mark::Selected, "piece held"),
        (Mark::Urged, "piece urged"),
        (Mark::Victim, "piece victim"),
        (Mark::Prey, "piece prey"),
    ]
    .into_iter()
    .find(|&(mark, _)| scene.has(cell, mark))
    .map_or("piece", |(_, classes)| classes)
}

fn timing(motion: &Motion) -> String {
    format!("--hop:{}ms;--hops:{}", motion.hop_ms, motion.cells.len() - 1)
}

fn ghost(scene: &Scene, cell: Cell, piece: Piece) -> Element {
    let fading = scene.motion.as_ref().and_then(|motion| {
        let (_, slide) = motion.victims.iter().find(|(victim, _)| *victim == cell)?;
        Some(slide.map_or(0, |slide| motion.hop_ms * slide as u64 + motion.hop_ms / 2))
    });
    rsx! {
        div {
            key: "{cell.file}-{cell.rank}",
            class: if fading.is_some() { "piece ghost fading" } else { "piece ghost" },
            style: "{scene.place_style(cell)};--delay:{fading.unwrap_or_default()}ms",
            PieceArt { symbol: symbol(scene, piece), side: piece.side }
        }
    }
}

/// The piece stands at its destination inside one wrapper for each hop. Each wrapper holds it back
/// by that hop and lets go in its turn, so the offsets add up to the path.
fn mover(scene: &Scene, motion: &Motion, opposite: Option<Side>) -> Element {
    let arrived = motion.cells.last().and_then(|&cell| Some((cell, scene.diagram.piece(cell)?)));
    let Some((end, piece)) = arrived else { return rsx! {} };
    let mut body = match motion.crowns {
        Some(before) => crowning(scene, before, piece),
        None => rsx! { PieceArt { symbol: symbol(scene, piece), side: piece.side } },
    };
    for (index, hop) in motion.cells.windows(2).enumerate() {
        let (from, to) = (scene.place(hop[0]), scene.place(hop[1]));
        body = rsx! {
            div {
                class: if motion.victims.is_empty() { "hop" } else { "hop leap" },
                style: "--dx:{from.0 - to.0};--dy:{from.1 - to.1};--index:{index}",
                {body}
            }
        };
    }
    rsx! {
        if motion.crowns.is_some() {
            div { class: "spotlight", style: scene.place_style(end) }
            div { class: "proclamation", class: if opposite == Some(piece.side) { "upside-down" },
                Icon { name: "crown" }
                {t!("crowned")}
            }
        }
        div { class: classes(scene, end), style: scene.place_style(end), {body} }
    }
}

fn crowning(scene: &Scene, before: Piece, after: Piece) -> Element {
    let side = after.side;
    rsx! {
        div { class: "crowning",
            div { class: "shockwave" }
            for ray in 0..12 {
                div { class: "ray", style: "--ray:{ray}" }
            }
            PieceArt { symbol: symbol(scene, before), side, role: "before" }
            PieceArt { symbol: symbol(scene, after), side, role: "after" }
            PieceArt { symbol: "{symbol(scene, after)}-top", side, role: "falling" }
        }
    }
}
