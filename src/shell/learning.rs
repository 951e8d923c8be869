//! Runs a [`Drill`], and keeps the player's progress.

use std::rc::Rc;

use dioxus::prelude::*;
use kingme_engine::Level;
use kingme_game::Side;
use kingme_games::GameId;
use kingme_profile::{Moment, Opponent, Profile, Progress, SoundSet};
use kingme_school::{Puzzle, Step, Topic, TutorialStep, mistakes_in};

use super::{App, Screen};
use crate::board::Scene;
use crate::drill::{Drill, DrillView, Nudge};
use crate::platform::{self, Order};
use crate::play::{Cue, Effect};

impl App {
    /// It is read on leaving Home, so that the first screen does not wait for it.
    pub fn progress(self) -> Rc<Progress> {
        self.progress.cloned().unwrap_or_default()
    }

    pub fn moment(self) -> Moment {
        Moment { at_ms: platform::date(), minutes_east: self.minutes_east() }
    }

    pub fn open_drill(mut self, topic: Topic) {
        self.nudge(Nudge::Away(true));
        if !matches!(topic, Topic::Tutorial(_)) {
            self.engine.write().warm_up();
        }
        match Drill::open(topic, self.preferences().hop_ms, platform::random_seed()) {
            Ok(drill) => {
                self.drill.set(Some(drill));
                self.open(Screen::Drill);
            }
            Err(error) => self.complain(t!("notice-cannot-open", cause = error.to_string())),
        }
    }

    pub fn open_tutorial(self, game: GameId) {
        self.end_tutorial_offer();
        if let Some(step) = TutorialStep::all(game).first() {
            self.open_drill(Topic::Tutorial(step));
        }
    }

    pub fn end_tutorial_offer(self) {
        if !self.settings.peek().tutorial_offered {
            self.change_settings(|settings| settings.tutorial_offered = true);
        }
    }

    pub fn open_puzzle(self, game: GameId) {
        if let Some(puzzle) = Puzzle::next(game, &self.progress(), platform::random_seed()) {
            self.open_drill(Topic::Puzzle(puzzle));
        }
    }

    /// What would follow `topic`.
    pub fn topic_after(self, topic: &Topic) -> Option<Topic> {
        topic.next(&self.progress(), self.moment().day(), platform::random_seed())
    }

    pub fn drill_view(self) -> Option<(DrillView, Scene)> {
        let (progress, now) = (self.progress(), self.moment());
        self.drill.read().as_ref().map(|drill| (drill.view(&progress, now), drill.scene()))
    }

    pub fn nudge(mut self, nudge: Nudge) {
        let handled = (self.drill.write().as_mut())
            .map(|drill| (drill.handle(nudge, platform::now()), drill.next_wake()));
        let Some((effects, wake_at)) = handled else { return };
        self.drill_wake_at.set(wake_at);
        for effect in effects {
            if effect != Effect::Save {
                self.carry_out(effect);
            } else if let Some(drill) = self.drill.peek().as_ref() {
                let now = self.moment();
                self.change_progress(&|progress| drill.note(progress, now));
            }
        }
    }

    /// Starts a rated game against `level`, which Play then keeps to.
    pub fn challenge(self, game: GameId, level: Level) {
        let mut choices = self.settings.peek().choices_for(game);
        (choices.opponent, choices.level) = (Opponent::Computer, level);
        (choices.handicap, choices.unrated) = (None, false);
        self.change_settings(|settings| settings.choose(choices));
        self.start_game(choices);
    }

    /// Starts the gentlest game there is, with nothing at stake.
    pub fn play_first_game(self, game: GameId) {
        let mut choices = self.settings.peek().choices_for(game);
        (choices.game, choices.opponent) = (game, Opponent::Computer);
        choices.level = Level::all().next().unwrap_or_default();
        self.change_settings(|settings| settings.choose(choices));
        (choices.side, choices.unrated) = (Some(Side::First), true);
        self.start_game(choices);
    }

    /// Goes on with a step's unfinished game, or starts one.
    pub fn play_step(self, step: &Step) {
        let unfinished = self.unfinished().into_iter().find(|game| Step::of(game) == Some(step));
        match unfinished {
            Some(game) => self.resume(&game.id),
            None => self.begin(step.game()),
        }
    }

    pub fn choose_sounds(self, set: SoundSet) {
        self.change_settings(|settings| settings.sounds = set);
        self.device.order(&Order::SoundSet(set));
        self.carry_out(Effect::Cue(Cue::Crown));
    }

    /// Makes puzzles of the mistakes that a review has found in a game of the player's.
    pub(super) fn keep_mistakes(self) {
        let found =
            self.study.peek().as_ref().and_then(|study| {
                Some(mistakes_in(&study.game().0.saved_game()?, study.findings()))
            });
        let Some(found) = found.filter(|found| !found.is_empty()) else { return };
        let known = self.progress().mistakes().count();
        self.change_progress(&|progress| {
            for (fen, mistake) in &found {
                progress.add_mistake(fen.clone(), mistake.clone());
            }
        });
        if let added @ 1.. = self.progress().mistakes().count().saturating_sub(known) {
            self.confirm(t!("notice-mistakes-kept", count = added));
        }
    }

    pub(super) fn refresh_progress(self) {
        self.with_profile(Profile::refresh_progress);
    }

    pub(super) fn change_progress(self, change: &dyn Fn(&mut Progress)) {
        self.with_profile(|profile| profile.change_progress(change));
    }
}
