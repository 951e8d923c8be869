use dioxus::prelude::*;
use kingme_profile::Imported;
use kingme_records::MOST_BYTES;

use crate::shell::{Import as State, use_app};
use crate::widgets::{Group, Page, Progress};

#[component]
pub fn Import() -> Element {
    let app = use_app();
    let (state, mut text) = (app.import_state(), use_signal(String::new));
    let is_busy = matches!(state, State::Running(_));
    rsx! {
        Page { title: t!("import"),
            div { class: "outcome", role: "status",
                match state {
                    State::Idle => rsx! { p { class: "aside", {t!("import-detail")} } },
                    State::Running(percent) => rsx! { Progress { label: t!("importing"), done: percent.into(), of: 100 } },
                    State::Done(imported) => rsx! { Report { imported: *imported } },
                    State::Failed(cause) => rsx! { p { class: "fault", {t!("import-failed", cause = cause)} } },
                }
            }
            button { class: "button primary", disabled: is_busy, "data-pick": MOST_BYTES / 1_000_000, {t!("choose-file")} }
            Group { title: t!("or-paste"),
                textarea {
                    class: "text-field",
                    aria_label: t!("or-paste"),
                    placeholder: "1. 11-15 23-19 2. 8-11 22-17",
                    rows: 6,
                    spellcheck: false,
                    oninput: move |event| text.set(event.value()),
                }
                button {
                    class: "button",
                    disabled: is_busy || text.read().trim().is_empty(),
                    onclick: move |_| app.import_text(text()),
                    {t!("import-text")}
                }
            }
        }
    }
}

#[component]
fn Report(imported: Imported) -> Element {
    let app = use_app();
    let Imported { added, known, faulty, faults, first, progress, .. } = imported;
    let unlisted = faulty - faults.len();
    rsx! {
        p {
            strong { {t!("imported-added", count = added)} }
            if known > 0 {
                " "
                {t!("imported-known", count = known)}
            }
            if progress.is_some() {
                " "
                {t!("imported-progress")}
            }
            if faulty > 0 {
                " "
                {t!("imported-faulty", count = faulty)}
            }
        }
        if let Some(id) = first.filter(|_| added + known == 1) {
            button { class: "button", onclick: move |_| app.open_game(id.clone()), {t!("open-game")} }
        }
        for (number , fault , is_kept) in faults {
            p { class: "fault", {t!("imported-fault", number = number.to_string(), fault = fault.to_string(), kept = is_kept.to_string())} }
        }
        if unlisted > 0 {
            p { class: "aside", {t!("imported-unlisted", count = unlisted)} }
        }
    }
}
