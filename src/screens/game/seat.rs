use dioxus::prelude::*;
use kingme_games::GameId;

use super::clock::Clock;
use super::result::Earnings;
use crate::board::PieceArt;
use crate::games;
use crate::play::{Command, OnlineView, Question, SeatView, Tone};
use crate::shell::use_app;
use crate::widgets::{Tool, take_focus};

/// A longer name may be cut short, since wrapping it would crowd the board.
const LONGEST_WHOLE_NAME: usize = 12;

#[component]
pub fn SeatBar(seat: SeatView, game: GameId, is_over: bool) -> Element {
    let taken: Vec<_> = seat.trophies.iter().map(|piece| games::kind_name(piece.kind)).collect();
    rsx! {
        div { class: "seat", class: if seat.to_move { "to-move" },
            span { class: "emblem", role: "img", aria_label: games::side_name(game, seat.side),
                PieceArt { family: game.family(), piece: games::emblem(game, seat.side) }
            }
            div { class: "lines",
                div { class: "name",
                    strong { class: if seat.name.chars().count() > LONGEST_WHOLE_NAME { "long" }, "{seat.name}" }
                    if !seat.trophies.is_empty() {
                        span { class: "trophies", role: "img", aria_label: t!("trophies", pieces = taken.join(", ")),
                            for piece in seat.trophies {
                                span { class: piece.kind, PieceArt { family: game.family(), piece } }
                            }
                        }
                    }
                    if seat.lead > 0 {
                        small { class: "lead", "+{seat.lead}" }
                    }
                }
                small { "{seat.status}" }
            }
            if is_over && seat.is_person {
                Earnings {}
            }
            if let Some(clock) = seat.clock {
                Clock { clock }
            }
        }
    }
}

#[component]
pub fn Prompt(#[props(!optional)] prompt: Option<(Tone, String)>) -> Element {
    let (tone, text) = prompt.unwrap_or((Tone::Calm, String::new()));
    rsx! {
        p { class: "prompt", class: if tone == Tone::Urgent { "urgent" }, role: "status", "{text}" }
    }
}

/// A player's tools, or the answers to a question that has been put to them.
#[component]
pub fn Controls(seat: SeatView, shared: bool, online: Option<OnlineView>) -> Element {
    let app = use_app();
    let SeatView { side, in_play, .. } = seat;
    if let Some(Question { yes, no }) = seat.question {
        // "No" is on the right, where a second tap on Resign would land.
        return rsx! {
            div { class: "buttons answers",
                if let Some(yes) = yes {
                    button { class: "button primary", disabled: !in_play, onmounted: take_focus,
                        onclick: move |_| app.send(Command::Reply(side, true)),
                        "{yes}"
                    }
                }
                button { class: "button", disabled: !in_play, onclick: move |_| app.send(Command::Reply(side, false)), "{no}" }
            }
        };
    }
    let tool = |icon, label, enabled: bool, command: Command| {
        rsx! { Tool { icon, label, enabled, onclick: move |()| app.send(command.clone()) } }
    };
    if online.is_some_and(|online| online.is_watching) {
        return rsx! { div { class: "tools", {tool("flip", t!("flip"), true, Command::Flip)} } };
    }
    rsx! {
        div { class: "tools",
            {tool("undo", t!("undo"), in_play && seat.can_undo, Command::Undo(side))}
            if online.is_none() {
                {tool("bulb", t!("hint"), in_play && seat.to_move, Command::Hint)}
            }
            if !shared {
                {tool("flip", t!("flip"), true, Command::Flip)}
            }
            if seat.can_declare {
                {tool("crown", t!("declare"), in_play, Command::Declare)}
            } else {
                {tool("half", t!("draw"), in_play, Command::OfferDraw(side))}
            }
            {tool("flag", t!("resign"), in_play, Command::Resign(side))}
        }
    }
}
