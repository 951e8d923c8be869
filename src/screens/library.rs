use dioxus::prelude::*;
use kingme_games::GameId;
use kingme_profile::{Card, Kept, Listing, Shelf};
use text::{slug, summary};

use crate::board::{Picture, Scene};
use crate::shell::{Sheet, use_app};
use crate::widgets::{IconButton, Page, Select, SheetFrame, TextField, Tool};
use crate::{games, labels};

#[component]
pub fn Library() -> Element {
    let app = use_app();
    let shelves = app.shelves();
    let families: Vec<_> =
        [None].into_iter().chain(GameId::families().into_iter().map(Some)).collect();
    let set_up = move |_| {
        let game = app.settings().choices.game;
        app.open_editor(game, game.start_fen());
    };
    let undo = (!shelves.deleted.is_empty()).then(|| {
        rsx! {
            div { class: "undo", role: "status",
                p { {t!("deleted", count = shelves.deleted.len())} }
                button { class: "button", onclick: move |_| app.undo_delete(), {t!("undo")} }
            }
        }
    });
    rsx! {
        Page { title: t!("games"), footer: undo,
            div { class: "buttons",
                button { class: "button", onclick: move |_| app.open_import(), {t!("import")} }
                button { class: "button", onclick: set_up, {t!("set-up")} }
            }
            TextField {
                label: t!("search"),
                kind: "search",
                initial: shelves.filter.words.clone(),
                oninput: move |words| app.change_filter(|filter| filter.words = words),
            }
            div { class: "buttons",
                Select {
                    label: t!("game"),
                    options: families.iter().map(|family| family.map_or_else(|| t!("all-games"), games::family_name)).collect(),
                    chosen: families.iter().position(|&family| family == shelves.filter.family).unwrap_or(0),
                    onchange: move |index| app.change_filter(|filter| filter.family = families.get(index).copied().flatten()),
                }
                Select {
                    label: t!("shelf"),
                    options: Shelf::ALL.map(slug).map(|shelf| t!("shelf-{shelf}")).into(),
                    chosen: shelves.filter.shelf as usize,
                    onchange: move |index| app.change_filter(|filter| filter.shelf = Shelf::ALL.get(index).copied().unwrap_or_default()),
                }
            }
            match shelves.listing {
                Some(Ok(listing)) => rsx! { Cards { listing } },
                Some(Err(cause)) => rsx! { p { class: "fault", role: "alert", {t!("library-unavailable", cause = cause)} } },
                None => rsx! {},
            }
        }
        match (app.sheet(), app.subject()) {
            (Some(Sheet::Card), Some(kept)) => rsx! { Actions { kept } },
            (Some(Sheet::Rename), Some(kept)) => rsx! { Rename { kept } },
            _ => rsx! {},
        }
    }
}

#[component]
fn Cards(listing: Listing) -> Element {
    let app = use_app();
    let Listing { cards, matching, total, unreadable } = listing;
    let has_more = cards.len() < matching;
    rsx! {
        p { class: "aside", role: "status",
            {if total == 0 { t!("library-empty") } else { t!("games-found", count = matching) }}
            if unreadable > 0 {
                " "
                {t!("games-unreadable", count = unreadable)}
            }
        }
        for card in cards {
            Row { key: "{card.id}", card }
        }
        if has_more {
            button { class: "button", onclick: move |_| app.list_more(), {t!("show-more")} }
        }
    }
}

#[component]
fn Row(card: Card) -> Element {
    let app = use_app();
    let (title, id, other_id) = (labels::title(&card), card.id.clone(), card.id.clone());
    let scene = card
        .game
        .problem(&card.fen)
        .map(|position| Scene::new(card.game, position.diagram(), card.near));
    let opponent = card.level.filter(|_| !card.name.is_empty()).map(games::level_name);
    let event = Some(card.event.clone()).filter(|event| !event.is_empty() && *event != title);
    let detail = summary(
        labels::standing(&card).into_iter().chain([labels::date(&card, app.minutes_east())]),
    );
    rsx! {
        div { class: "row",
            button { class: "card", onclick: move |_| app.open_game(id.clone()),
                if let Ok(scene) = scene {
                    Picture { scene }
                }
                span { class: "lines",
                    strong { "{title}" }
                    small { "{detail}" }
                    small { {summary(opponent.into_iter().chain([event.unwrap_or_else(|| games::rules_name(card.game, None))]))} }
                }
            }
            IconButton { icon: "more", label: t!("more-for", title = title.as_str()), onclick: move |()| app.open_card(other_id.clone()) }
        }
    }
}

#[component]
fn Actions(kept: ReadSignal<Kept>) -> Element {
    let app = use_app();
    let delete = move |()| {
        app.delete(kept().id);
        app.back();
    };
    rsx! {
        SheetFrame { title: Card::of(&kept()).map(|card| labels::title(&card)).unwrap_or_default(),
            div { class: "menu",
                if kept().is_unfinished() {
                    Tool { icon: "crown-outline", label: t!("resume"), onclick: move |()| app.resume_kept(&kept()) }
                }
                Tool { icon: "play", label: t!("replay"), onclick: move |()| app.study(kept(), true) }
                Tool { icon: "chart", label: t!("panel-review"), onclick: move |()| app.review(kept(), true) }
                Tool { icon: "pencil", label: t!("rename"), onclick: move |()| app.open_sheet(Sheet::Rename) }
                Tool { icon: "share", label: t!("share"), onclick: move |()| app.open_sheet(Sheet::Share) }
                Tool { icon: "bin", label: t!("delete"), onclick: delete }
            }
        }
    }
}

#[component]
fn Rename(kept: Kept) -> Element {
    let app = use_app();
    let mut name = use_signal(|| kept.name.clone());
    let save = move |event: FormEvent| {
        event.prevent_default();
        app.rename(kept.id.clone(), name().trim().into());
        app.back();
    };
    rsx! {
        SheetFrame { title: t!("rename"),
            form { class: "buttons rename", onsubmit: save,
                TextField { label: t!("name"), initial: name(), oninput: move |text| name.set(text) }
                button { class: "button primary", {t!("save")} }
            }
        }
    }
}
