//! Runs a [`Study`] and an [`Editor`].

use dioxus::prelude::*;
use kingme_games::GameId;
use kingme_profile::Kept;
use kingme_records::Tree;
use kingme_worker::{Errand, Reply};

use super::{App, Screen, Sheet};
use crate::board::Scene;
use crate::platform;
use crate::play::Effect;
use crate::study::{Action, Editor, Panel, Study, StudyView};

impl App {
    /// Opens a game on the analysis board. `is_stored` says that it is in the library.
    pub fn study(mut self, kept: Kept, is_stored: bool) {
        self.act(Action::Away(true));
        match Study::open(kept, is_stored, self.preferences().hop_ms, platform::random_seed()) {
            Ok(study) => {
                self.study.set(Some(study));
                self.open(Screen::Study);
            }
            Err(error) => self.complain(t!("notice-cannot-open", cause = error.to_string())),
        }
    }

    pub fn review(self, kept: Kept, is_stored: bool) {
        self.study(kept, is_stored);
        self.act(Action::Show(Panel::Review));
    }

    /// Reviews the game that has just ended, with any variations from an earlier look at it.
    pub fn review_game(self) {
        let Some(game) = self.current_game() else { return };
        let kept = Kept::played(game.clone());
        drop(self.ask(Errand::Keep(vec![(game.id.clone(), game)])));
        let stored = self.ask(Errand::Open(kept.id.clone()));
        self.spawn(async move {
            match stored.await {
                _ if self.navigation.peek().screen() != Screen::Game => {}
                Ok(Reply::Game(stored)) => self.review(*stored, true),
                // A review needs no storage.
                _ => self.review(kept, false),
            }
        });
    }

    pub fn study_view(self) -> Option<(StudyView, Scene)> {
        self.study.read().as_ref().map(|study| (study.view(), study.scene()))
    }

    pub fn act(mut self, action: Action) {
        let handled = self
            .study
            .write()
            .as_mut()
            .map(|study| (study.handle(action, platform::now()), study.next_wake()));
        let Some((effects, wake_at)) = handled else { return };
        self.study_wake_at.set(wake_at);
        for effect in effects {
            if effect != Effect::Save {
                self.carry_out(effect);
            } else if let Some((kept, tree)) = self.studied() {
                self.spawn(async move {
                    drop(self.insist(Errand::Annotate(kept.id, tree.into())).await);
                });
            }
        }
    }

    /// Adds what is on the analysis board to the library, as a game of its own.
    pub fn store_study(mut self) {
        let Some((kept, tree)) = self.studied() else { return };
        let kept = Kept::written(self.label(&kept, tree), platform::date());
        self.spawn(async move {
            let is_known = self.ask(Errand::Open(kept.id.clone())).await.is_ok();
            if is_known || self.insist(Errand::Put(kept.clone().into())).await.is_some() {
                self.confirm(t!("notice-stored", known = is_known.to_string()));
                // The library's copy may have variations that this one would write over.
                if let Some(study) = self.study.write().as_mut().filter(|_| !is_known) {
                    study.store_as(kept);
                }
            }
        });
    }

    pub fn share_study(self) {
        if let Some((kept, tree)) = self.studied() {
            self.open_sheet_about(Sheet::Share, tree, kept);
        }
    }

    /// The game and the position on the analysis board.
    pub fn studied_position(self) -> Option<(GameId, String)> {
        self.study.peek().as_ref().map(|study| (study.game().1.game(), study.fen()))
    }

    pub fn play_on(mut self, game: GameId, fen: String) {
        self.start.set(Some((game, fen)));
        self.open(Screen::PlayOn);
    }

    /// The position that [`Screen::PlayOn`] is for.
    pub fn start_position(self) -> Option<(GameId, String)> {
        self.start.cloned()
    }

    pub fn analyse(self, game: GameId, fen: String) {
        self.study(Kept::written(Tree::new(game, fen), platform::date()), false);
    }

    pub fn open_editor(mut self, game: GameId, fen: String) {
        self.editor.set(Editor::new(game, fen).ok());
        self.open(Screen::Editor);
    }

    pub fn editor(self) -> Option<Editor> {
        self.editor.cloned()
    }

    pub fn edit(mut self, change: impl FnOnce(&mut Editor)) {
        if let Some(editor) = self.editor.write().as_mut() {
            change(editor);
        }
    }

    fn studied(self) -> Option<(Kept, Tree)> {
        self.study.peek().as_ref().map(|study| (study.game().0.clone(), study.game().1.clone()))
    }
}
