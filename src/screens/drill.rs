//! A step of a tutorial, a lesson or a puzzle: the tip, the board, and what to do next.

use dioxus::prelude::*;
use kingme_school::Topic;

use super::game::Prompt;
use super::setup::LettersButton;
use crate::board::Board;
use crate::drill::{DrillView, Nudge, Phase};
use crate::shell::{App, use_app};
use crate::widgets::{Ending, Header, Tool, take_focus};

#[component]
pub fn Drill() -> Element {
    let app = use_app();
    let Some((view, scene)) = app.drill_view() else { return rsx! {} };
    let (settings, handed) = (app.settings(), scene.diagram.has_hands());
    let is_brief = !matches!(view.topic, Topic::Tutorial(_) | Topic::Lesson(_));
    rsx! {
        main { class: "game drill", class: if handed { "handed" }, class: if is_brief { "brief" },
            Header { title: view.title.clone(), detail: view.detail.clone(), LettersButton { game: view.game } }
            div { class: "zone far",
                div { class: "tip scroller", role: "group", aria_label: t!("tip"), aria_live: "polite", tabindex: 0,
                    p { "{view.tip}" }
                }
            }
            div { class: "stage",
                Board { scene, marks: settings.move_marks, numbers: settings.square_numbers }
            }
            div { class: "zone near", {controls(app, &view)} }
            p { class: "spoken", aria_live: "polite", aria_atomic: true, "{view.announcement}" }
        }
    }
}

fn controls(app: App, view: &DrillView) -> Element {
    let buttons = match view.phase.clone() {
        Phase::Solved { headline, moral } => {
            return rsx! { Ending { icon: "tick", headline, reason: moral, {ways_on(app, &view.topic)} } };
        }
        Phase::Wrong => rsx! {
            div { class: "buttons answers",
                button { class: "button primary", onmounted: take_focus, onclick: move |_| app.nudge(Nudge::Retry), {t!("try-again")} }
            }
        },
        Phase::Open { .. } if matches!(view.topic, Topic::Tutorial(_)) => rsx! {
            div { class: "tools",
                Tool { icon: "close", label: t!("tutorial-skip"), onclick: move |()| app.back() }
            }
        },
        Phase::Open { can_hint, can_restart } => rsx! {
            div { class: "tools",
                Tool { icon: "bulb", label: t!("hint"), enabled: can_hint, onclick: move |()| app.nudge(Nudge::Hint) }
                Tool { icon: "undo", label: t!("start-over"), enabled: can_restart, onclick: move |()| app.nudge(Nudge::Restart) }
            }
        },
    };
    rsx! {
        Prompt { prompt: view.prompt.clone() }
        {buttons}
    }
}

fn ways_on(app: App, topic: &Topic) -> Element {
    let (next, exercise) = (app.topic_after(topic), topic.exercise());
    let (game, is_tutorial) = (exercise.game, matches!(topic, Topic::Tutorial(_)));
    let is_last = next.is_none();
    rsx! {
        if let Some(next) = next {
            button { class: "button primary", onclick: move |_| app.open_drill(next.clone()), {t!("next")} }
        } else if is_tutorial {
            button { class: "button primary", onclick: move |_| app.play_first_game(game), {t!("play-first-game")} }
        }
        if !is_tutorial {
            button { class: "button", onclick: move |_| app.analyse(game, exercise.fen.clone()), {t!("analyse")} }
        }
        if is_last {
            button { class: "button", onclick: move |_| app.back(), {t!("done")} }
        }
    }
}
