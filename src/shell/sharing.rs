//! Games that go out: as text, a file, a link or a backup.

use dioxus::prelude::*;
use kingme_profile::{Kept, Progress};
use kingme_records::Tree;
use kingme_worker::{Errand, Reply};

use super::{App, Sheet};
use crate::honours;
use crate::labels::{self, Day};
use crate::platform::{self, Order};

#[derive(Clone, Copy)]
pub enum Export {
    Share,
    Copy,
    File,
    Link,
}

impl App {
    /// The game that the open sheet is about.
    pub fn subject(self) -> Option<Kept> {
        self.subject.read().as_ref().map(|(kept, _)| kept.clone())
    }

    pub(super) fn open_sheet_about(mut self, sheet: Sheet, tree: Tree, kept: Kept) {
        self.subject.set(Some((kept, tree)));
        self.open_sheet(sheet);
    }

    /// Offers the ways to share the game that is being played.
    pub fn share_game(self) {
        if let Some(kept) = self.current_game().map(Kept::played) {
            self.open_sheet_about(Sheet::Share, kept.tree(), kept);
        }
    }

    /// Where links lead: the setting, or else where this app was served from.
    pub fn web_address(self) -> Option<String> {
        let chosen = self.settings.read().web_address.trim().to_owned();
        match chosen {
            _ if chosen.is_empty() => {
                Some(self.place.read().address.clone()).filter(|own| !own.is_empty())
            }
            _ if chosen.contains("://") => Some(chosen),
            _ => Some(format!("https://{chosen}")),
        }
    }

    pub fn export(self, how: Export) {
        let Some((kept, tree)) = self.subject.cloned() else { return };
        let tree = self.label(&kept, tree);
        let order = match how {
            Export::Share => Order::Share(tree.to_text()),
            Export::Copy => Order::Copy(tree.to_text()),
            Export::Link => Order::Share(tree.to_link(&self.web_address().unwrap_or_default())),
            Export::File => {
                let day = Day::of(kept.date_ms, self.minutes_east()).in_figures('-');
                Order::SaveFile {
                    name: format!("{}-{day}.{}", tree.game().family(), tree.extension()),
                    text: tree.to_text(),
                }
            }
        };
        self.device.order(&order);
    }

    pub(super) fn label(self, kept: &Kept, tree: Tree) -> Tree {
        let player = honours::player_name(&self.settings.peek()).unwrap_or_else(|| t!("player"));
        labels::for_export(kept, tree, &player, self.minutes_east())
    }

    pub fn copy(self, text: String) {
        self.device.order(&Order::Copy(text));
    }

    pub fn back_up(self) {
        self.spawn(async move {
            let backup = async {
                self.hand_over().await?;
                self.refresh_progress();
                let owned = (self.settings(), Progress::clone(&self.progress()));
                self.ask(Errand::BackUp(owned.into())).await
            };
            match backup.await {
                Ok(Reply::Backup(text)) => {
                    let day = Day::of(platform::date(), self.minutes_east()).in_figures('-');
                    self.device.order(&Order::SaveFile {
                        name: format!("kingme-backup-{day}.jsonl"),
                        text,
                    });
                }
                other => {
                    self.complain(t!("notice-not-saved", cause = other.err().unwrap_or_default()));
                }
            }
        });
    }
}
