//! What has come of asking a server: a wait, an invitation to pass on, a leaderboard or a refusal.

use std::fmt::Write;

use dioxus::prelude::*;
use kingme_protocol::{Leader, Refusal, Request, Terms};
use qrcode::{Color, QrCode};
use text::{slug, summary};

use crate::online::{Invitation, Server, Status};
use crate::shell::{App, use_app};
use crate::widgets::{Icon, Page};
use crate::{games, honours};

#[component]
pub fn Connection() -> Element {
    let app = use_app();
    let Some((server, wish, status)) = app.link_view() else { return rsx! {} };
    let title = match wish {
        Request::Leaders(game) => t!("leaderboard-of", family = games::family_name(game)),
        Request::Seek(_) => t!("quick-match"),
        _ => t!("online"),
    };
    let host = server.host();
    let news = |headline: String, detail: String| {
        rsx! {
            Icon { name: "globe" }
            h2 { "{headline}" }
            p { class: "aside", "{detail}" }
        }
    };
    let is_waiting = !matches!(status, Status::Leaders(_) | Status::Refused(_) | Status::Barred(_));
    rsx! {
        Page {
            title,
            footer: is_waiting.then(|| rsx! { button { class: "button", onclick: move |_| app.back(), {t!("cancel")} } }),
            div { class: "connection", role: "status",
                match status {
                    Status::Connecting | Status::Playing => news(t!("connecting"), host.into()),
                    Status::Unreachable => rsx! {
                        {news(t!("unreachable"), t!("unreachable-detail", host = host))}
                        if app.settings().visit.is_some_and(|visit| wish == Request::Join(visit.code)) {
                            button { class: "button", onclick: move |_| app.forget_visit(), {t!("forget-game")} }
                        }
                    },
                    Status::Barred(cause) => news(t!("barred", host = host), cause),
                    Status::Seeking(terms) => news(t!("seeking"), t!("seeking-detail", terms = describe(terms))),
                    Status::Inviting(invitation, _) if invitation.is_to_watch => news(t!("not-begun"), t!("not-begun-detail")),
                    Status::Inviting(invitation, terms) => inviting(app, &server, &invitation, terms),
                    Status::Leaders(leaders) if leaders.is_empty() => news(t!("leaders-none"), t!("leaders-none-detail")),
                    Status::Leaders(leaders) => leaderboard(&leaders),
                    Status::Refused(refusal) => refused(app, &server, wish, refusal),
                }
            }
        }
    }
}

fn describe(Terms { game, clock }: Terms) -> String {
    summary([games::rules_name(game, None), games::clock_name(clock)])
}

fn inviting(app: App, server: &Server, invitation: &Invitation, terms: Terms) -> Element {
    let link = invitation.to_string();
    rsx! {
        h2 { {t!("inviting")} }
        p { class: "aside", {describe(terms)} }
        strong { class: "room-code", "{invitation.code}" }
        {qr_code(&link)}
        p { class: "aside",
            if server.is_this_device() { {t!("inviting-local")} } else { {t!("inviting-detail")} }
        }
        button { class: "button primary", onclick: move |_| app.share_text(link.clone()), {t!("share-invitation")} }
    }
}

fn qr_code(link: &str) -> Element {
    const MARGIN: usize = 4;
    let Ok(code) = QrCode::new(link) else { return rsx! {} };
    let (width, mut path) = (code.width(), String::new());
    for (place, _) in
        code.to_colors().into_iter().enumerate().filter(|&(_, module)| module == Color::Dark)
    {
        write!(path, "M{} {}h1v1h-1z", MARGIN + place % width, MARGIN + place / width).ok();
    }
    let size = width + 2 * MARGIN;
    rsx! {
        svg { class: "qr-code", view_box: "0 0 {size} {size}", role: "img", "aria-label": t!("qr-code"),
            path { d: path }
        }
    }
}

fn refused(app: App, server: &Server, wish: Request, refusal: Refusal) -> Element {
    let (label, next) = match wish {
        Request::Join(code) if refusal == Refusal::RoomFull => (t!("watch"), Request::Watch(code)),
        wish => (t!("try-again"), wish),
    };
    let (server, refusal) = (server.clone(), slug(refusal));
    rsx! {
        Icon { name: "globe" }
        h2 { {t!("refusal-{refusal}")} }
        button { class: "button", onclick: move |_| app.go_online(server.clone(), next.clone()), "{label}" }
    }
}

fn leaderboard(leaders: &[Leader]) -> Element {
    rsx! {
        table { class: "results leaders",
            thead {
                tr {
                    for heading in [t!("player"), t!("games"), t!("rating")] {
                        th { scope: "col", "{heading}" }
                    }
                }
            }
            tbody {
                for leader in leaders {
                    tr { aria_current: leader.you,
                        th { scope: "row", span { class: "rank", "{leader.rank} " } bdi { {honours::guest_name(&leader.name)} } }
                        td { "{leader.games}" }
                        td { "{leader.rating}" }
                    }
                }
            }
        }
    }
}
