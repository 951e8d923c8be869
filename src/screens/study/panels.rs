use dioxus::prelude::*;
use text::slug;

use crate::shell::{App, use_app};
use crate::study::{Action, FindingView, LinesView, MoveView, MovesView, ReviewView};
use crate::widgets::Progress;

fn button(app: App, class: &str, label: &str, action: Action) -> Element {
    rsx! { button { class: "button {class}", onclick: move |_| app.act(action.clone()), "{label}" } }
}

#[component]
pub fn ReviewPanel(review: ReviewView) -> Element {
    let app = use_app();
    let ReviewView { progress, is_running, finding, sides, turning_point, next_mistake } = review;
    let is_on_a_move = finding.is_some();
    rsx! {
        if let Some((done, of)) = progress {
            div { class: "reviewing",
                Progress { label: t!("reviewed", done = done, of = of), done, of }
                {button(app, "", &if is_running { t!("stop") } else { t!("go-on") }, Action::Review(!is_running))}
            }
        }
        if let Some(finding) = finding {
            Verdict { finding }
        }
        if !sides.is_empty() {
            div { class: "accuracies",
                for (name , accuracy , counts) in sides {
                    div { class: "lines",
                        span { "{name} " strong { "{accuracy}" } }
                        small { "{counts}" }
                    }
                }
            }
            div { class: "buttons",
                match turning_point {
                    Some((ply, label)) => button(app, if is_on_a_move { "" } else { "primary" }, &label, Action::Scrub(ply)),
                    None => rsx! { p { class: "aside", {t!("no-mistakes")} } },
                }
                if let Some(ply) = next_mistake {
                    {button(app, "", &t!("next-mistake"), Action::Scrub(ply))}
                }
            }
        } else if progress.is_none() && !is_on_a_move {
            p { class: "aside", {t!("nothing-to-review")} }
        }
    }
}

#[component]
fn Verdict(finding: FindingView) -> Element {
    let app = use_app();
    let FindingView { ply, grade, heading, text, has_lines: (has_why, has_better), can_try } =
        finding;
    rsx! {
        div { class: "finding lines", role: "status",
            strong { class: grade.map(slug), "{heading}" }
            p { "{text}" }
        }
        if has_why || has_better || can_try {
            div { class: "buttons",
                if has_why {
                    {button(app, "", &t!("show-why"), Action::ShowWhy(ply))}
                }
                if has_better {
                    {button(app, "", &t!("show-better"), Action::ShowBetter(ply))}
                }
                if can_try {
                    {button(app, "primary", &t!("try-again"), Action::TryAgain(ply))}
                }
            }
        }
    }
}

#[component]
pub fn LinesPanel(lines: LinesView) -> Element {
    let app = use_app();
    rsx! {
        if let Some(remark) = lines.remark {
            p { class: "remark", "{remark}" }
        }
        div { class: "engine-lines",
            for (rank , (score , moves)) in lines.lines.into_iter().enumerate() {
                button { onclick: move |_| app.act(Action::ShowLine(rank)),
                    strong { "{score}" }
                    span { span { "{moves}" } }
                }
            }
        }
    }
}

#[component]
pub fn MovesPanel(moves: MovesView) -> Element {
    let MovesView { line, comment, others } = moves;
    rsx! {
        if line.is_empty() {
            p { class: "aside", {t!("no-moves-to-study")} }
        }
        div { class: "chips line",
            for view in line {
                // A new element each time that it becomes the current one, so that it scrolls into view.
                Chip { key: "{view.node}-{view.is_current}", view }
            }
        }
        if !comment.is_empty() {
            p { class: "comment", "{comment}" }
        }
        if !others.is_empty() {
            div { class: "chips", role: "group", aria_label: t!("other-moves"),
                small { {t!("other-moves")} }
                for view in others {
                    Chip { key: "{view.node}", view }
                }
            }
        }
    }
}

#[component]
fn Chip(view: MoveView) -> Element {
    let app = use_app();
    let MoveView { node, text, grade, is_current, is_variation, has_rivals } = view;
    let reveal = move |event: MountedEvent| async move {
        let (vertical, horizontal) =
            (ScrollLogicalPosition::Nearest, ScrollLogicalPosition::Center);
        if is_current {
            event
                .scroll_to_with_options(ScrollToOptions {
                    behavior: ScrollBehavior::Instant,
                    vertical,
                    horizontal,
                })
                .await
                .ok();
        }
    };
    let grade = grade.map(slug);
    rsx! {
        button {
            class: "chip",
            class: if is_variation { "variation" },
            class: if has_rivals { "forked" },
            aria_current: is_current,
            onmounted: reveal,
            onclick: move |_| app.act(Action::Go(node)),
            "{text}"
            if let Some(grade) = grade {
                span { class: grade.as_str(), role: "img", aria_label: t!("grade-{grade}"), {t!("grade-{grade}-sign")} }
            }
        }
    }
}
