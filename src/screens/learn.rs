//! The ways to learn, and the list of lessons.

use dioxus::prelude::*;
use kingme_games::GameId;
use kingme_school::{
    CROWNS_A_STEP, Lesson, Puzzle, Step, Topic, TutorialStep, crowns, due_mistakes,
};
use text::summary;

use super::setup::UsualFamilyPicker;
use crate::board::{Picture, Scene};
use crate::honours;
use crate::shell::{Screen, use_app};
use crate::widgets::{Card, Group, Icon, Page};

#[component]
pub fn Learn() -> Element {
    let app = use_app();
    let (game, progress) = (app.settings().choices.game, app.progress());
    let has_course = game.family() == GameId::default().family();
    rsx! {
        Page { title: t!("learn"),
            Daily {}
            UsualFamilyPicker {}
            Card {
                title: t!("tutorial"),
                detail: t!("tutorial-detail"),
                end: tick(progress.has_studied(&TutorialStep::key(game))),
                onclick: move |()| app.open_tutorial(game),
                Icon { name: "play" }
            }
            if has_course {
                Card { title: t!("lessons"), detail: honours::lessons_done(&progress), onclick: move |()| app.open(Screen::Lessons),
                    Icon { name: "bulb" }
                }
                Card {
                    title: t!("campaign"),
                    detail: t!("crowns-of", crowns = crowns(&progress), of = CROWNS_A_STEP * Step::all().len()),
                    onclick: move |()| app.open(Screen::Campaign),
                    Icon { name: "crown-outline" }
                }
            }
            Card { title: t!("puzzles"), detail: honours::puzzle_rating(&progress, game), onclick: move |()| app.open_puzzle(game),
                Icon { name: "target" }
            }
            Mistakes {}
            Card { title: t!("rules"), onclick: move |()| app.open(Screen::Rules(game)), Icon { name: "book" } }
        }
    }
}

#[component]
fn Daily() -> Element {
    let app = use_app();
    let (progress, now) = (app.progress(), app.moment());
    let Some(puzzle) = Puzzle::daily(now.day()) else { return rsx! {} };
    let is_solved = progress.has_solved_daily(now.day());
    let state = if is_solved { t!("daily-solved") } else { t!("daily-waits") };
    rsx! {
        Card {
            title: t!("daily"),
            detail: summary([state, t!("streak", days = progress.streak(now))]),
            end: tick(is_solved),
            onclick: move |()| app.open_drill(Topic::Daily(now.day(), puzzle)),
            {thumbnail(puzzle.game, puzzle.fen)}
        }
    }
}

#[component]
fn Mistakes() -> Element {
    let app = use_app();
    let (progress, today) = (app.progress(), app.moment().day());
    let due: Vec<_> = due_mistakes(&progress, today).collect();
    let soonest = progress
        .mistakes()
        .filter_map(|(_, mistake)| mistake.wait(today))
        .filter(|&days| days > 0)
        .min();
    let detail = match (due.len(), soonest) {
        (0, None) => t!("mistakes-none"),
        (0, Some(days)) => t!("mistakes-later", days = days),
        (count, _) => t!("mistakes-due", count = count),
    };
    rsx! {
        Card {
            title: t!("mistakes"),
            detail,
            enabled: !due.is_empty(),
            onclick: move |()| {
                if let Some(first) = due.first() {
                    app.open_drill(first.clone());
                }
            },
            Icon { name: "undo" }
        }
    }
}

#[component]
pub fn Lessons() -> Element {
    let app = use_app();
    let progress = app.progress();
    let title = |phase| t!("phase-{phase}");
    rsx! {
        Page { title: t!("lessons"),
            for lessons in Lesson::all().chunk_by(|one, next| one.phase == next.phase) {
                Group { title: title(lessons[0].phase),
                    for lesson in lessons {
                        Card {
                            title: honours::lesson_title(lesson),
                            end: tick(progress.has_studied(lesson.id)),
                            onclick: move |()| app.open_drill(Topic::Lesson(lesson)),
                        }
                    }
                }
            }
        }
    }
}

fn tick(is_done: bool) -> Option<Element> {
    is_done.then(|| rsx! { span { class: "tick", role: "img", aria_label: t!("done"), Icon { name: "tick" } } })
}

/// A position, as the side to move sees it.
fn thumbnail(game: GameId, fen: &str) -> Element {
    let Ok(position) = game.history(fen) else { return rsx! {} };
    rsx! { Picture { scene: Scene::new(game, position.diagram(), position.side_to_move()) } }
}
