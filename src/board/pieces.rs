//! The pieces and their movement. It is all CSS animation, so no frame involves Rust.

use dioxus::prelude::*;
use kingme_game::{Cell, Piece, Side, Spot};

use super::{Mark, Motion, Promotion, Scene};
use crate::widgets::Icon;

/// A symbol from `assets/art`, in a side's colours. A `far` piece belongs to the top of the screen.
#[component]
pub fn PieceArt(
    family: &'static str,
    piece: Piece,
    #[props(default)] far: bool,
    #[props(default)] role: &'static str,
) -> Element {
    let side = if piece.side == Side::First { "first" } else { "second" };
    rsx! {
        svg { class: "art {family} {side} {role}", class: if far { "facing" }, view_box: "0 0 100 100", "aria-hidden": true,
            r#use { href: "#{family}-{piece.kind}" }
        }
    }
}

pub(super) fn art(scene: &Scene, piece: Piece, role: &'static str) -> Element {
    rsx! { PieceArt { family: scene.art, piece, far: piece.side != scene.bottom, role } }
}

pub(super) fn draw(scene: &Scene, opposite: Option<Side>) -> Element {
    let arriving = |cell| {
        let motion = scene.motion.as_ref();
        motion.is_some_and(|motion| {
            motion.cells.last() == Some(&cell) || motion.escort.is_some_and(|(_, to)| to == cell)
        })
    };
    let standing = scene.diagram.squares.iter().filter_map(|square| Some((square, square.piece?)));
    rsx! {
        div { class: "pieces", aria_hidden: true,
            for &(cell , piece) in &scene.ghosts {
                {ghost(scene, cell, piece)}
            }
            for (square , piece) in standing.filter(|(square, _)| !arriving(square.cell)) {
                div {
                    key: "{square.name}",
                    class: classes(scene, square.cell.into()),
                    style: scene.place_style(square.cell),
                    {art(scene, piece, "")}
                }
            }
            // A keyed list of one, so that each movement gets new elements and plays afresh.
            for motion in scene.motion.iter() {
                div { key: "{motion.serial}", class: "motion", style: timing(motion),
                    {escort(scene, motion)}
                    {mover(scene, motion, opposite)}
                }
            }
        }
    }
}

pub(super) fn classes(scene: &Scene, spot: Spot) -> &'static str {
    [
        (Mark::Selected, "piece held"),
        (Mark::Urged, "piece urged"),
        (Mark::Victim, "piece victim"),
        (Mark::Prey, "piece prey"),
    ]
    .into_iter()
    .find(|&(mark, _)| scene.has(spot, mark))
    .map_or("piece", |(_, classes)| classes)
}

fn timing(motion: &Motion) -> String {
    format!("--hop:{}ms;--hops:{}", motion.hop_ms, motion.cells.len() - 1)
}

/// A piece just taken. It leaves a faint outline, unless another now stands in its place.
fn ghost(scene: &Scene, cell: Cell, piece: Piece) -> Element {
    let fading = scene.motion.as_ref().and_then(|motion| {
        let (_, slide) = motion.victims.iter().find(|(victim, _)| *victim == cell)?;
        Some(slide.map_or(0, |slide| motion.hop_ms * slide as u64 + motion.hop_ms / 2))
    });
    rsx! {
        div {
            key: "{cell.file}-{cell.rank}",
            class: "piece ghost",
            class: if fading.is_some() { "fading" },
            class: if scene.diagram.piece(cell).is_some() { "covered" },
            style: "{scene.place_style(cell)};--delay:{fading.unwrap_or_default()}ms",
            {art(scene, piece, "")}
        }
    }
}

/// The piece stands at its destination inside one wrapper for each hop. Each wrapper holds it back
/// by that hop and lets go in its turn, so the offsets add up to the path.
fn travel(scene: &Scene, cells: &[Cell], class: &str, mut body: Element) -> Element {
    for (index, hop) in cells.windows(2).enumerate() {
        let (from, to) = (scene.place(hop[0]), scene.place(hop[1]));
        body = rsx! { div { class, style: "--dx:{from.0 - to.0};--dy:{from.1 - to.1};--index:{index}", {body} } };
    }
    body
}

fn escort(scene: &Scene, motion: &Motion) -> Element {
    let Some(((from, to), piece)) =
        motion.escort.and_then(|way| Some((way, scene.diagram.piece(way.1)?)))
    else {
        return rsx! {};
    };
    rsx! { div { class: "piece", style: scene.place_style(to), {travel(scene, &[from, to], "hop", art(scene, piece, ""))} } }
}

fn mover(scene: &Scene, motion: &Motion, opposite: Option<Side>) -> Element {
    let arrived = motion.cells.last().and_then(|&cell| Some((cell, scene.diagram.piece(cell)?)));
    let Some((end, piece)) = arrived else { return rsx! {} };
    let body = match motion.promotion {
        Some(Promotion { before, grand: true }) => crowning(scene, before, piece),
        Some(Promotion { before, grand: false }) => rsx! {
            div { class: "turning", {art(scene, before, "before")} {art(scene, piece, "after")} }
        },
        None => art(scene, piece, if motion.drops { "dropped" } else { "" }),
    };
    let leaps = motion.victims.iter().any(|&(cell, _)| cell != end);
    rsx! {
        if motion.promotion.is_some_and(|promotion| promotion.grand) {
            div { class: "spotlight", style: scene.place_style(end) }
            div { class: "proclamation", class: if opposite == Some(piece.side) { "upside-down" },
                Icon { name: "crown" }
                {t!("crowned")}
            }
        }
        div { class: classes(scene, end.into()), style: scene.place_style(end),
            {travel(scene, &motion.cells, if leaps { "hop leap" } else { "hop" }, body)}
        }
    }
}

fn crowning(scene: &Scene, before: Piece, after: Piece) -> Element {
    rsx! {
        div { class: "crowning",
            div { class: "shockwave" }
            for ray in 0..12 {
                div { class: "ray", style: "--ray:{ray}" }
            }
            {art(scene, before, "before")}
            {art(scene, after, "after")}
            {art(scene, after, "falling")}
        }
    }
}
