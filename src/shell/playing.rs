//! Runs a [`Session`]: feeds it commands and carries out its effects.

use dioxus::prelude::*;
use kingme_profile::{Animation, Choices, SavedGame};

use super::{App, Screen};
use crate::board::Scene;
use crate::platform::{self, Answer, News, Order};
use crate::play::{Command, Effect, GameView, Preferences, Session};
use crate::text::slug;

impl App {
    pub fn start_game(self, choices: Choices) {
        self.begin(SavedGame::new(choices, platform::random_seed()));
    }

    /// Opens an unfinished game as it now stands in storage.
    pub fn resume(self, id: &str) {
        self.refresh();
        let game = self.unfinished.peek().iter().find(|game| game.id == id).cloned();
        if let Some(game) = game {
            self.begin(game);
        }
    }

    pub fn rematch(self) {
        let next = self.session.peek().as_ref().map(|session| session.game().rematch());
        if let Some(next) = next {
            self.begin(next);
        }
    }

    /// What the game screen shows, if a game is open.
    pub fn game_view(self) -> Option<(GameView, Scene)> {
        self.session.read().as_ref().map(|session| (session.view(platform::now()), session.scene()))
    }

    /// Gives the open game, as text, to [`Order::Share`] or [`Order::Copy`].
    pub fn export(self, order: fn(String) -> Order) {
        let transcript = self.session.peek().as_ref().map(Session::transcript);
        if let Some(text) = transcript {
            self.device.order(&order(text));
        }
    }

    pub fn send(mut self, command: Command) {
        let (now, preferences) = (platform::now(), self.preferences());
        let Some((effects, wake_at)) = self.session.write().as_mut().map(|session| {
            session.set_preferences(preferences);
            (session.handle(command, now), session.next_wake(now))
        }) else {
            return;
        };
        self.wake_at.set(wake_at);
        for effect in effects {
            self.carry_out(effect);
        }
    }

    /// Tells the game whether it can be seen, and closes it once the player has left it.
    pub(super) fn update_presence(mut self) {
        let (screen, holds_game) = self.navigation.with_peek(|at| (at.screen(), at.holds_game()));
        let in_background = *self.hidden.read() || *self.suspended.read();
        self.send(Command::Away(in_background || screen != Screen::Game));
        if !holds_game {
            self.session.set(None);
            self.refresh();
        }
    }

    fn begin(mut self, game: SavedGame) {
        self.send(Command::Away(true));
        match Session::open(game, self.preferences(), platform::random_seed()) {
            Ok(session) => {
                if !session.game().is_shared() {
                    self.engine.write().warm_up();
                }
                self.session.set(Some(session));
                self.show_game();
            }
            Err(error) => {
                self.notices.write().add(t!("notice-cannot-open", cause = error.to_string()));
            }
        }
    }

    fn preferences(self) -> Preferences {
        let settings = self.settings.peek();
        let hop_ms = match settings.animation {
            _ if *self.reduced_motion.peek() => 0,
            Animation::Instant => 0,
            Animation::Fast => 150,
            Animation::Normal => 200,
            Animation::Slow => 250,
        };
        Preferences { hop_ms, turn_board: settings.turn_board, show_depth: settings.show_depth }
    }

    fn carry_out(mut self, effect: Effect) {
        match effect {
            Effect::Save => {
                let mut session = self.session;
                if let Some(session) = session.write().as_mut() {
                    self.with_profile(|profile| profile.save(session.game_mut(), platform::date()));
                }
            }
            Effect::Cue(cue) => {
                let settings = self.settings.peek();
                if settings.sound {
                    self.device.order(&Order::Sound(cue));
                }
                if settings.haptics {
                    self.device.order(&Order::Vibrate(cue));
                }
            }
            Effect::Think(job) => {
                let recalled = self.profile.read().recall(&job.request);
                match recalled {
                    Some(report) => {
                        self.engine
                            .write()
                            .answer(Answer { job: job.id, news: News::Done(report) });
                    }
                    None => self.engine.write().ask(job),
                }
            }
            Effect::Remember(request, report) => self.profile.read().remember(&request, &report),
            Effect::StopThinking => self.engine.write().cancel(),
            Effect::Explain(remark) if self.settings.peek().explained.contains(&remark) => {}
            Effect::Explain(remark) => {
                self.change_settings(|settings| settings.explained.push(remark));
                let remark = slug(remark);
                self.notices.write().add(t!("remark-{remark}"));
            }
            Effect::EngineFailed(cause) => {
                self.notices.write().add(t!("notice-engine-failed", cause = cause));
            }
        }
    }
}
