//! Games that come from outside: a file, pasted text, a backup or a link.

use dioxus::prelude::*;
use kingme_profile::{Imported, Kept};
use kingme_records::{Reading, Tree};
use kingme_worker::{Errand, Reply};

use super::{App, Screen};
use crate::online::Invitation;
use crate::platform::{self, FileEvent};

/// How the latest import is going.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Import {
    #[default]
    Idle,
    /// It has read this much, in hundredths.
    Running(u8),
    Done(Box<Imported>),
    Failed(String),
}

impl App {
    pub fn import_state(self) -> Import {
        self.import.cloned()
    }

    pub fn open_import(mut self) {
        if !matches!(*self.import.peek(), Import::Running(_)) {
            self.import.set(Import::Idle);
        }
        self.open(Screen::Import);
    }

    pub fn import_text(self, text: String) {
        self.run_import(Errand::ImportText(text, platform::date()));
    }

    pub(super) fn receive(mut self, event: FileEvent) {
        match event {
            FileEvent::Begin => {
                self.import.set(Import::Running(0));
                self.open(Screen::Import);
                // A backup has to be compared with the games as they now stand.
                self.spawn(async move { drop(self.hand_over().await) });
                drop(self.ask(Errand::Expect));
            }
            FileEvent::Part(part) => drop(self.ask(Errand::Receive(part))),
            FileEvent::End => self.run_import(Errand::ImportFile(platform::date())),
            FileEvent::TooLarge(megabytes) => {
                self.import.set(Import::Failed(t!("import-too-large", megabytes = megabytes)));
            }
            FileEvent::Failed(cause) => self.import.set(Import::Failed(cause)),
        }
    }

    pub(super) fn show_import_progress(mut self, percent: u8) {
        self.import.set(Import::Running(percent));
    }

    /// A link's game is shown, and is not kept unless the player asks.
    pub(super) fn follow_link(self, link: &str) {
        if !link.starts_with("#game=") {
            let whole = format!("{}{link}", self.place.read().address);
            return match Invitation::parse(&whole) {
                Some(invitation) => self.accept(&invitation),
                None => self.complain(t!("invitation-bad")),
            };
        }
        let Reading { tree, fault, .. } = Tree::from_link(link);
        if let Some(fault) = fault {
            self.complain(t!("notice-bad-link", cause = fault.to_string()));
        }
        if let Some(tree) = tree {
            self.study(Kept::written(tree, platform::date()), false);
        }
    }

    fn run_import(mut self, errand: Errand) {
        self.import.set(Import::Running(0));
        let reply = self.ask(errand);
        self.spawn(async move {
            let state = match reply.await {
                Ok(Reply::Imported(imported)) => {
                    if let Some(restored) = &imported.settings {
                        self.change_settings(|settings| settings.merge(restored));
                    }
                    if let Some(restored) = &imported.progress {
                        // With nothing to compare it with, what was earned long ago is not announced.
                        self.progress.set(None);
                        self.change_progress(&|progress| progress.merge(restored));
                    }
                    Import::Done(imported)
                }
                other => Import::Failed(other.err().unwrap_or_default()),
            };
            self.import.set(state);
            self.update_shelves();
        });
    }
}
