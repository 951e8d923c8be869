//! Runs a [`Session`]: feeds it commands and carries out its effects.

use dioxus::prelude::*;
use kingme_profile::{Animation, Choices, SavedGame, Settings};
use kingme_school::Step;
use kingme_worker::{Answer, News, Work};

use super::{App, Screen};
use crate::board::Scene;
use crate::drill::Nudge;
use crate::honours;
use crate::platform::{self, Order};
use crate::play::{Command, Effect, GameView, Preferences, Session};
use crate::study::Action;
use text::slug;

impl App {
    pub fn start_game(self, choices: Choices) {
        self.begin(SavedGame::new(choices, platform::random_seed()));
    }

    /// Starts a game from the position that [`Screen::PlayOn`] was opened for.
    pub fn start_from_position(self, mut choices: Choices) {
        let Some((game, fen)) = self.start.cloned() else { return };
        (choices.game, choices.handicap, choices.ballot, choices.unrated) =
            (game, None, false, true);
        let mut game = SavedGame::new(choices, platform::random_seed());
        game.record.start = fen;
        self.begin(game);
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
        if let Some(game) = self.current_game() {
            self.begin(Step::of(&game).map_or_else(|| game.rematch(), Step::game));
        }
    }

    /// The game that is being played, as it stands.
    pub fn current_game(self) -> Option<SavedGame> {
        self.session.peek().as_ref().map(|session| session.game().clone())
    }

    /// What the game screen shows, if a game is open.
    pub fn game_view(self) -> Option<(GameView, Scene)> {
        let session = self.session.read();
        let session = session.as_ref()?;
        let mut view = session.view(platform::now());
        if let Some(name) = honours::player_name(&self.settings.read()).filter(|_| !view.shared) {
            for seat in [&mut view.bottom, &mut view.top].into_iter().filter(|seat| seat.is_person)
            {
                seat.name.clone_from(&name);
            }
        }
        Some((view, session.scene()))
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

    /// Tells the game, the analysis board and the drill whether they can be seen, and closes each once
    /// the player has left it. They share the engine, so those that stop are told first.
    pub(super) fn update_presence(mut self) {
        let in_background = *self.hidden.read() || *self.suspended.read();
        let shown = Some(self.navigation.peek().screen()).filter(|_| !in_background);
        let hidden = [Screen::Study, Screen::Drill, Screen::Game]
            .into_iter()
            .filter(|&board| Some(board) != shown);
        for board in hidden.chain(shown) {
            let away = Some(board) != shown;
            match board {
                Screen::Study => self.act(Action::Away(away)),
                Screen::Drill => self.nudge(Nudge::Away(away)),
                Screen::Game => self.send(Command::Away(away)),
                _ => {}
            }
        }
        if !self.navigation.peek().holds(Screen::Drill) {
            self.drill.set(None);
        }
        if !self.navigation.peek().holds(Screen::Study) {
            self.study.set(None);
        }
        if !self.navigation.peek().holds(Screen::Game) {
            self.session.set(None);
            self.refresh();
        }
        self.update_link();
    }

    pub(super) fn begin(mut self, game: SavedGame) {
        self.send(Command::Away(true));
        match Session::open(game, self.preferences(), platform::random_seed()) {
            Ok(session) => {
                if !session.game().is_shared() {
                    self.engine.write().warm_up();
                }
                let is_step = Step::of(session.game()).is_some();
                self.session.set(Some(session));
                self.show_only(if is_step {
                    &[Screen::Learn, Screen::Campaign, Screen::Game]
                } else {
                    &[Screen::Game]
                });
                self.end_tutorial_offer();
            }
            Err(error) => self.complain(t!("notice-cannot-open", cause = error.to_string())),
        }
    }

    pub(super) fn preferences(self) -> Preferences {
        let settings = self.settings.peek();
        let hop_ms = match settings.animation {
            _ if *self.reduced_motion.peek() => 0,
            Animation::Instant => 0,
            Animation::Fast => 150,
            Animation::Normal => 200,
            Animation::Slow => 250,
        };
        let Settings { turn_board, show_depth, coach, .. } = *settings;
        Preferences { hop_ms, turn_board, show_depth, coach }
    }

    pub(super) fn carry_out(mut self, effect: Effect) {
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
                let recalled = (job.work == Work::Search)
                    .then(|| self.profile.read().recall(&job.request))
                    .flatten();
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
            Effect::Reviewed => self.keep_mistakes(),
            Effect::Tell(request) => self.drive_link(|link, now| link.send(&request, now)),
            Effect::StopThinking => self.engine.write().cancel(),
            Effect::Explain(remark) if self.settings.peek().explained.contains(&remark) => {}
            Effect::Explain(remark) => {
                self.change_settings(|settings| settings.explained.push(remark));
                let remark = slug(remark);
                self.notices.write().add(t!("remark-{remark}"));
            }
            Effect::EngineFailed(cause) => self.complain(t!("notice-engine-failed", cause = cause)),
            Effect::Refused(cause) => self.complain(t!("notice-move-refused", cause = cause)),
        }
    }
}
