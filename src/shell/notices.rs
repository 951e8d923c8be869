//! One-line messages. All but confirmations stay until they are dismissed.

use std::io::ErrorKind;

use dioxus::logger::tracing::warn;
use dioxus::prelude::*;
use kingme_profile::{Flaw, Trouble};

use super::{App, use_app};
use crate::platform;

const CONFIRMATION_MS: u64 = 3_000;

#[derive(Default)]
pub(super) struct Notices {
    waiting: Vec<String>,
    /// A full disk fails at every move, and is reported at the first.
    reported_failures: Vec<ErrorKind>,
}

impl Notices {
    pub fn add(&mut self, text: String) {
        if !self.waiting.contains(&text) {
            self.waiting.push(text);
        }
    }

    pub fn report(&mut self, trouble: &Trouble) {
        warn!("storage: {trouble:?}");
        let flaw = |flaw: &Flaw| if matches!(flaw, Flaw::Newer(_)) { "newer" } else { "damaged" };
        let text = match trouble {
            Trouble::SettingsSetAside(cause) => t!("notice-settings-set-aside", flaw = flaw(cause)),
            Trouble::GameSetAside(cause) => t!("notice-game-set-aside", flaw = flaw(cause)),
            Trouble::ProgressSetAside(cause) => t!("notice-progress-set-aside", flaw = flaw(cause)),
            Trouble::Forked => t!("notice-forked"),
            Trouble::Unavailable(error) if self.reported_failures.contains(&error.kind()) => return,
            Trouble::Unavailable(error) => {
                self.reported_failures.push(error.kind());
                match error.kind() {
                    ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!("notice-storage-full"),
                    ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                        t!("notice-storage-blocked")
                    }
                    _ => t!("notice-storage-failed", cause = error.to_string()),
                }
            }
        };
        self.add(text);
    }
}

impl App {
    /// Says what went wrong, until it is dismissed.
    pub(super) fn complain(mut self, text: String) {
        self.notices.write().add(text);
    }

    /// Says that something worked, for a moment.
    pub(super) fn confirm(mut self, text: String) {
        self.notices.write().add(text.clone());
        self.spawn(async move {
            platform::sleep(CONFIRMATION_MS).await;
            self.notices.write().waiting.retain(|waiting| *waiting != text);
        });
    }
}

#[component]
pub(super) fn NoticeBar() -> Element {
    let mut notices = use_app().notices;
    let first = notices.read().waiting.first().cloned();
    rsx! {
        div { class: "notices", role: "alert",
            if let Some(text) = first {
                div { class: "notice",
                    p { "{text}" }
                    button {
                        class: "link",
                        onclick: move |_| notices.write().waiting.retain(|waiting| *waiting != text),
                        {t!("dismiss")}
                    }
                }
            }
        }
    }
}
