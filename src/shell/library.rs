//! The list of games, and the errands behind it.

use dioxus::prelude::*;
use futures_util::StreamExt;
use kingme_engine::Level;
use kingme_profile::{Filter, Kept, Listing};
use kingme_worker::{Errand, Reply};

use super::{App, Screen, Sheet};
use crate::{games, platform};

/// Enough to fill a tablet. Each thumbnail takes time to draw.
const FIRST_PAGE: usize = 12;
const PAGE: usize = 36;

/// How long Home is left to itself before the list is read ahead.
const READ_AHEAD_MS: u64 = 600;

/// The state of the library's screen.
#[derive(Clone, Default)]
pub struct Shelves {
    pub filter: Filter,
    /// How many more games have been asked for than the first page has.
    further: usize,
    pub listing: Option<Result<Listing, String>>,
    /// The games that can still be put back, latest last.
    pub deleted: Vec<Kept>,
}

impl App {
    pub fn shelves(self) -> Shelves {
        self.shelves.cloned()
    }

    pub fn change_filter(mut self, change: impl FnOnce(&mut Filter)) {
        self.shelves.with_mut(|shelves| {
            change(&mut shelves.filter);
            shelves.further = 0;
        });
        self.spawn(self.list());
    }

    pub fn list_more(mut self) {
        self.shelves.write().further += PAGE;
        self.spawn(self.list());
    }

    /// Resumes a game if it can be, and otherwise opens it on the analysis board.
    pub fn open_game(self, id: String) {
        self.with_game(id, |app, kept| {
            if kept.is_unfinished() { app.resume_kept(&kept) } else { app.study(kept, true) }
        });
    }

    /// Opens the sheet of what can be done with a game.
    pub fn open_card(self, id: String) {
        self.with_game(id, |app, kept| app.open_sheet_about(Sheet::Card, kept.tree(), kept));
    }

    /// The library may have a later sitting than the profile has, from a backup.
    pub fn resume_kept(self, kept: &Kept) {
        self.refresh();
        let is_here = self
            .unfinished
            .peek()
            .iter()
            .any(|game| game.id == kept.id && game.updated_ms >= kept.date_ms);
        if is_here {
            self.resume(&kept.id);
        } else if let Some(game) = kept.saved_game() {
            self.with_profile(|profile| profile.discard(&kept.id));
            self.begin(game);
        }
    }

    pub fn rename(self, id: String, name: String) {
        self.spawn(async move {
            self.insist(Errand::Rename(id, name)).await;
            self.list().await;
        });
    }

    pub fn delete(mut self, id: String) {
        self.spawn(async move {
            if let Some(Reply::Game(kept)) = self.insist(Errand::Delete(id)).await {
                self.with_profile(|profile| profile.discard(&kept.id));
                self.list_unfinished();
                self.shelves.write().deleted.push(*kept);
            }
            self.list().await;
        });
    }

    pub fn undo_delete(mut self) {
        let Some(kept) = self.shelves.write().deleted.pop() else { return };
        self.spawn(async move {
            if self.insist(Errand::Put(kept.clone().into())).await.is_none() {
                self.shelves.write().deleted.push(kept);
            }
            self.list().await;
        });
    }

    /// Brings the list up to date as it comes into view. At Home, moves games out of the profile,
    /// and reads the first page ahead so that the list opens with it.
    pub(super) fn update_shelves(mut self) {
        let screen = self.navigation.peek().screen();
        if !self.navigation.peek().holds(Screen::Library) {
            self.shelves.set(Shelves::default());
        }
        if screen == Screen::Library {
            self.spawn(async move {
                let handed = self.hand_over().await;
                self.list().await;
                if let (Err(cause), Some(Ok(_))) = (handed, &self.shelves.peek().listing) {
                    self.complain(t!("notice-library-failed", cause = cause));
                }
            });
        } else if screen == Screen::Home {
            let wait = if self.profile.read().has_backlog() { 0 } else { READ_AHEAD_MS };
            self.spawn(async move {
                platform::sleep(wait).await;
                let is_home = || self.navigation.peek().screen() == Screen::Home;
                // If it fails, they stay where they are, and the list says why when it is opened.
                if (wait == 0 || is_home()) && self.hand_over().await.is_ok() && is_home() {
                    self.list().await;
                }
            });
        }
    }

    /// Gives the library a copy of every game in the profile.
    pub(super) async fn hand_over(self) -> Result<(), String> {
        let mut has_more = true;
        while has_more {
            let mut games = Vec::new();
            self.with_profile(|profile| games = profile.outbox());
            self.ask(Errand::Keep(
                games.iter().map(|game| (game.id.clone(), game.clone())).collect(),
            ))
            .await?;
            // One that has been resumed meanwhile has to stay.
            let open = self.session.peek().as_ref().map(|session| session.game().id.clone());
            games.retain(|game| Some(&game.id) != open.as_ref());
            self.with_profile(|profile| has_more = profile.handed_over(&games));
        }
        self.list_unfinished();
        Ok(())
    }

    async fn list(mut self) {
        let (mut filter, further) =
            self.shelves.with_peek(|shelves| (shelves.filter.clone(), shelves.further));
        filter.opponents =
            [t!("pass-and-play")].into_iter().chain(Level::all().map(games::level_name)).collect();
        let listing = match self.ask(Errand::List(filter, FIRST_PAGE + further)).await {
            Ok(Reply::Listed(listing)) => Some(Ok(listing)),
            other => other.err().map(Err),
        };
        self.shelves.write().listing = listing;
    }

    fn with_game(self, id: String, work: impl FnOnce(Self, Kept) + 'static) {
        let screen = self.navigation.peek().screen();
        self.spawn(async move {
            match self.ask(Errand::Open(id)).await {
                _ if self.navigation.peek().screen() != screen => {}
                Ok(Reply::Game(kept)) => work(self, *kept),
                other => {
                    self.complain(t!(
                        "notice-cannot-open",
                        cause = other.err().unwrap_or_default()
                    ));
                }
            }
        });
    }

    /// Has an errand done, and tells the player if it fails.
    pub(super) async fn insist(self, errand: Errand) -> Option<Reply> {
        self.ask(errand)
            .await
            .map_err(|cause| self.complain(t!("notice-library-failed", cause = cause)))
            .ok()
    }

    /// Puts an errand in the queue at once, whether or not its result is awaited.
    pub(super) fn ask(mut self, errand: Errand) -> impl Future<Output = Result<Reply, String>> {
        let (sender, mut replies) = futures_channel::mpsc::unbounded();
        let sent = self.library.write().send(errand, sender);
        async move {
            sent.map_err(|error| error.to_string())?;
            loop {
                match replies.next().await.ok_or_else(|| t!("library-stopped"))? {
                    Reply::Progress(percent) => self.show_import_progress(percent),
                    Reply::Failed(cause) => return Err(cause),
                    reply => return Ok(reply),
                }
            }
        }
    }
}
