//! The game screen: a zone for each player, with the board between them.

mod chat;
mod clock;
mod moves;
mod result;
mod seat;

use dioxus::prelude::*;

use self::chat::Chat;
use self::moves::{MoveList, MoveStrip};
use self::result::ResultPanel;
pub(super) use self::seat::Prompt;
use self::seat::{Controls, SeatBar};
use super::setup::LettersButton;
use crate::board::Board;
use crate::games;
use crate::play::{Command, GameView, SeatView};
use crate::shell::{Screen, Sheet, use_app};
use crate::widgets::{Header, Icon, IconButton, SheetFrame, Tool, take_focus};

#[component]
pub fn Game() -> Element {
    let app = use_app();
    let Some((view, scene)) = app.game_view() else { return rsx! {} };
    let (settings, sheet) = (app.settings(), app.sheet());
    let handed = scene.diagram.has_hands();

    rsx! {
        main {
            class: "game",
            class: if view.shared { "shared" },
            class: if view.result.is_some() { "over" },
            class: if view.face_to_face { "face-to-face" },
            class: if handed { "handed" },
            "inert": sheet.map(|_| ""),
            Header { title: view.title.clone(), detail: view.detail.clone(),
                LettersButton { game: view.game }
                if view.online.is_some() {
                    IconButton { icon: "chat", label: t!("chat"), onclick: move |()| app.open_sheet(Sheet::Chat) }
                } else {
                    IconButton {
                        icon: "pause",
                        label: t!("pause"),
                        disabled: !view.bottom.in_play,
                        onclick: move |()| app.send(Command::Pause(true)),
                    }
                }
                IconButton { icon: "more", label: t!("more"), onclick: move |()| app.open_sheet(Sheet::GameMenu) }
            }
            {far_zone(&view)}
            div { class: "stage",
                if view.paused {
                    PauseCover {}
                } else {
                    Board {
                        scene,
                        marks: settings.move_marks,
                        numbers: settings.square_numbers,
                        opposite: view.face_to_face.then_some(view.top.side),
                    }
                }
            }
            div { class: "side-moves scroller", role: "group", aria_label: t!("moves"), tabindex: 0,
                MoveList { moves: view.moves.clone() }
            }
            {near_zone(&view)}
            p { class: "spoken", aria_live: "polite", aria_atomic: true, "{view.announcement}" }
            if view.online.is_some() {
                p { class: "spoken", aria_live: "polite", aria_atomic: true, "{view.saying}" }
            }
        }
        match sheet {
            Some(Sheet::GameMenu) => rsx! { Menu { game: view.game, is_online: view.online.is_some() } },
            Some(Sheet::Chat) => rsx! { Chat { can_speak: view.online.is_some_and(|online| !online.is_watching) } },
            Some(Sheet::Moves) => rsx! { SheetFrame { title: t!("moves"), MoveList { moves: view.moves } } },
            _ => rsx! {},
        }
    }
}

/// Online, both players may have one name.
fn zone_label(view: &GameView, seat: &SeatView) -> String {
    let colour = view.online.map(|_| games::side_name(view.game, seat.side));
    text::summary([seat.name.clone()].into_iter().chain(colour))
}

fn far_zone(view: &GameView) -> Element {
    let seat = &view.top;
    rsx! {
        section { class: "zone far", class: if view.face_to_face { "upside-down" }, aria_label: zone_label(view, seat),
            SeatBar { seat: seat.clone(), game: view.game, is_over: view.result.is_some() }
            if view.shared {
                Prompt { prompt: seat.prompt.clone() }
                Controls { seat: seat.clone(), shared: true }
            }
        }
    }
}

fn near_zone(view: &GameView) -> Element {
    // Against the computer the controls stay under the thumb, even with the board flipped.
    let player: &SeatView = if view.bottom.is_person { &view.bottom } else { &view.top };
    rsx! {
        section { class: "zone near", aria_label: zone_label(view, &view.bottom),
            SeatBar { seat: view.bottom.clone(), game: view.game, is_over: view.result.is_some() }
            if let Some(result) = &view.result {
                ResultPanel { result: result.clone(), online: view.online }
            } else {
                Prompt { prompt: player.prompt.clone() }
                if !view.shared {
                    MoveStrip { moves: view.moves.clone() }
                }
                Controls { seat: player.clone(), shared: view.shared, online: view.online }
            }
        }
    }
}

#[component]
fn PauseCover() -> Element {
    let app = use_app();
    rsx! {
        div { class: "cover",
            Icon { name: "crown" }
            h2 { {t!("paused")} }
            button { class: "button primary", onmounted: take_focus, onclick: move |_| app.send(Command::Pause(false)),
                {t!("resume")}
            }
        }
    }
}

#[component]
fn Menu(game: kingme_games::GameId, is_online: bool) -> Element {
    let app = use_app();
    let flip = move |()| {
        app.send(Command::Flip);
        app.back();
    };
    rsx! {
        SheetFrame { title: t!("this-game"),
            div { class: "menu",
                Tool { icon: "list", label: t!("moves"), onclick: move |()| app.open_sheet(Sheet::Moves) }
                Tool { icon: "flip", label: t!("flip-board"), onclick: flip }
                if is_online {
                    Tool { icon: "link", label: t!("share-watch-link"), onclick: move |()| app.share_watch_link() }
                } else {
                    Tool { icon: "share", label: t!("share"), onclick: move |()| app.share_game() }
                }
                Tool { icon: "book", label: t!("rules"), onclick: move |()| app.open(Screen::Rules(game)) }
                Tool { icon: "sliders", label: t!("settings"), onclick: move |()| app.open(Screen::Settings) }
                if !is_online {
                    Tool { icon: "plus", label: t!("new-game"), onclick: move |()| app.open(Screen::NewGame) }
                }
            }
        }
    }
}
