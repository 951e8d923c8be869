//! The analysis board: replay, variations, the engine's lines and the review.

mod gauges;
mod panels;

use dioxus::prelude::*;
use kingme_games::GameId;
use text::slug;

use self::gauges::{Balance, Scrubber};
use self::panels::{LinesPanel, MovesPanel, ReviewPanel};
use crate::board::Board;
use crate::shell::{App, Sheet, use_app};
use crate::study::{Action, Panel, PanelView, StudyView};
use crate::widgets::{Header, Icon, IconButton, SheetFrame, Tool};

#[component]
pub fn Study() -> Element {
    let app = use_app();
    let Some((view, scene)) = app.study_view() else { return rsx! {} };
    let (settings, sheet, shown) = (app.settings(), app.sheet(), view.panel.kind());
    let (bottom, handed) = (scene.bottom, scene.diagram.has_hands());
    let step = |icon, label, enabled: bool, action: Action| {
        rsx! { Tool { icon, label, enabled, onclick: move |()| app.act(action.clone()) } }
    };
    rsx! {
        main { class: "game study", class: if handed { "handed" }, "inert": sheet.map(|_| ""),
            Header { title: view.title.clone(), detail: view.place.clone(),
                IconButton { icon: "flip", label: t!("flip-board"), onclick: move |()| app.act(Action::Flip) }
                IconButton { icon: "more", label: t!("more"), onclick: move |()| app.open_sheet(Sheet::StudyMenu) }
            }
            div { class: "stage", Board { scene, marks: settings.move_marks, numbers: settings.square_numbers } }
            section { class: "zone desk", aria_label: t!("analysis"),
                Balance { game: view.game, share: view.share, bottom }
                div { class: "panel scroller", role: "group", aria_label: panel_name(shown), tabindex: 0,
                    if let Some(cause) = view.failure.clone() {
                        p { class: "fault", role: "alert", {t!("analysis-failed", cause = cause)} }
                    }
                    match view.panel.clone() {
                        PanelView::Review(review) => rsx! { ReviewPanel { review } },
                        PanelView::Lines(lines) => rsx! { LinesPanel { lines } },
                        PanelView::Moves(moves) => rsx! { MovesPanel { moves } },
                    }
                }
                if view.is_aside {
                    button { class: "button return", onclick: move |_| app.act(Action::Return), {t!("return-to-game")} }
                } else {
                    Scrubber { ply: view.ply, plies: view.plies, graph: view.graph.clone(), place: view.place.clone(), bottom }
                }
                div { class: "tools",
                    for (panel , icon) in [(Panel::Review, "chart"), (Panel::Lines, "bulb"), (Panel::Moves, "list")] {
                        button { class: "tool", aria_pressed: panel == shown, onclick: move |_| app.act(Action::Show(panel)),
                            Icon { name: icon }
                            span { {panel_name(panel)} }
                        }
                    }
                    if view.is_playing {
                        {step("pause", t!("pause"), true, Action::Autoplay(false))}
                    } else {
                        {step("play", t!("autoplay"), view.plies > 0 || view.can_go_forward, Action::Autoplay(true))}
                    }
                    {step("back", t!("previous"), view.can_go_back, Action::Backward)}
                    {step("forward", t!("next"), view.can_go_forward, Action::Forward)}
                }
            }
            p { class: "spoken", aria_live: "polite", aria_atomic: true, "{view.place}" }
        }
        if sheet == Some(Sheet::StudyMenu) {
            {menu(app, &view)}
        }
    }
}

fn panel_name(panel: Panel) -> String {
    let panel = slug(panel);
    t!("panel-{panel}")
}

fn menu(app: App, view: &StudyView) -> Element {
    let with_position = move |work: fn(App, GameId, String)| {
        move |()| {
            if let Some((game, fen)) = app.studied_position() {
                work(app, game, fen);
            }
        }
    };
    let closing = move |work: fn(App)| {
        move |()| {
            app.back();
            work(app);
        }
    };
    let copy = |app: App, _, fen| {
        app.back();
        app.copy(fen);
    };
    rsx! {
        SheetFrame { title: t!("this-position"),
            div { class: "menu",
                Tool { icon: "crown-outline", label: t!("play-from-here"), enabled: !view.is_over, onclick: with_position(App::play_on) }
                Tool { icon: "pencil", label: t!("edit-position"), onclick: with_position(App::open_editor) }
                Tool { icon: "copy", label: t!("copy-position"), onclick: with_position(copy) }
                if view.is_in_variation {
                    Tool { icon: "bin", label: t!("delete-variation"), onclick: closing(|app| app.act(Action::DeleteVariation)) }
                }
                if !view.is_stored {
                    Tool { icon: "plus", label: t!("store-study"), onclick: closing(App::store_study) }
                }
                Tool { icon: "share", label: t!("share"), onclick: move |()| app.share_study() }
            }
        }
    }
}
