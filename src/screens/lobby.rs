//! The ways into an online game. Nothing here reaches a server until a button is pressed.

use dioxus::prelude::*;
use kingme_protocol::{Request, Terms};

use super::new_game::clocks;
use super::setup::{FamilyPicker, NameField, RuleSwitches};
use crate::games;
use crate::online::Invitation;
use crate::shell::use_app;
use crate::widgets::{Card, Group, Icon, Page, TextField};

#[component]
pub fn Lobby() -> Element {
    let app = use_app();
    let mut draft = use_signal(|| app.settings().choices);
    let (game, server) = (draft().game, app.server());
    let ask = move |wish: fn(Terms) -> Request| {
        let (choices, Some(server)) = (draft(), app.server()) else { return };
        app.change_settings(|settings| settings.choose(choices));
        app.go_online(server, wish(Terms { game: choices.game, clock: choices.clock }));
    };
    // It stays where it first was, or it would jump while an address is being typed.
    let is_server_first = use_hook(|| server.is_none());
    rsx! {
        Page {
            title: t!("online"),
            footer: rsx! {
                div { class: "buttons",
                    button { class: "button primary", disabled: server.is_none(), onclick: move |_| ask(Request::Create), {t!("invite")} }
                    button { class: "button", disabled: server.is_none(), onclick: move |_| ask(Request::Seek), {t!("quick-match")} }
                }
            },
            NameField {}
            Join {}
            if is_server_first {
                ServerField {}
            }
            Group { title: t!("new-game"),
                FamilyPicker { game, onchange: move |game| draft.set(app.settings().choices_for(game)) }
                {clocks(draft)}
            }
            if !game.description().switches.is_empty() {
                Group { title: games::rules_name(game, None),
                    RuleSwitches { game, onchange: move |game| draft.write().game = game }
                }
            }
            Card {
                title: t!("leaderboard"),
                detail: t!("leaderboard-detail", family = games::family_name(game)),
                enabled: server.is_some(),
                onclick: move |()| ask(|terms| Request::Leaders(terms.game)),
                Icon { name: "chart" }
            }
            if !is_server_first {
                ServerField {}
            }
        }
    }
}

#[component]
fn Join() -> Element {
    let app = use_app();
    let (mut text, mut is_bad) = (use_signal(String::new), use_signal(|| false));
    let join = move |event: FormEvent| {
        event.prevent_default();
        let invitation = Invitation::parse(&text.read());
        is_bad.set(invitation.is_none());
        if let Some(invitation) = invitation {
            app.accept(&invitation);
        }
    };
    rsx! {
        form { class: "join", onsubmit: join,
            TextField { label: t!("invitation"), initial: "", longest: 500, oninput: move |typed| text.set(typed) }
            button { class: "button", {t!("join")} }
        }
        if is_bad() {
            p { class: "fault", role: "alert", {t!("invitation-bad")} }
        }
    }
}

#[component]
fn ServerField() -> Element {
    let app = use_app();
    let (named, server) = (app.settings().server, app.server());
    rsx! {
        Group { title: t!("server"),
            TextField {
                label: t!("server"),
                kind: "url",
                initial: named.clone(),
                placeholder: server.as_ref().map_or_else(|| "192.168.1.5:8080".into(), ToString::to_string),
                oninput: move |address| app.change_settings(|settings| settings.server = address),
            }
            match server {
                Some(_) => rsx! { p { class: "aside", {t!("server-detail")} } },
                None if named.trim().is_empty() => rsx! { p { class: "aside", {t!("server-needed")} } },
                None => rsx! { p { class: "fault", {t!("server-bad")} } },
            }
        }
    }
}
