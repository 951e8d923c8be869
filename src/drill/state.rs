use std::collections::VecDeque;

use kingme_game::{Custom, Side};
use kingme_profile::{Moment, Progress};
use kingme_school::{Exercise, Topic};
use kingme_table::{Entered, Entry, Gesture, Millis, Record, RecordError, Table, TimeControl};
use kingme_worker::Job;

use super::Nudge;
use crate::games;
use crate::play::{Cue, Effect, Hint, Misses, Stage};

/// An exercise on the screen.
pub struct Drill {
    pub(super) topic: Topic,
    pub(super) exercise: Exercise,
    pub(super) table: Table,
    pub(super) player: Side,
    pub(super) entry: Entry,
    pub(super) stage: Stage,
    pub(super) misses: Misses,
    pub(super) hint: Hint,
    pub(super) state: State,
    /// Moves that are made for the player to watch, each once the one before has landed.
    pub(super) replies: VecDeque<String>,
    /// The plies that stay when the player tries again.
    pub(super) sound_plies: usize,
    /// Whether there has been a hint or a wrong move.
    pub(super) has_slipped: bool,
    /// What is wrong with a move whose review gave no answer to it, as happens in the database.
    pub(super) unanswered: Option<String>,
    pub(super) job: Option<Job>,
    pub(super) next_id: u64,
    pub(super) effects: Vec<Effect>,
    away: bool,
    hop_ms: Millis,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum State {
    Trying,
    /// The engine is looking at the player's move.
    Judging,
    /// With what went wrong.
    Wrong(String),
    /// The goal is reached, and the last move has yet to land.
    Landing,
    Solved,
}

impl Drill {
    /// Sets an exercise up, out of sight: send [`Nudge::Away`] with `false` to begin.
    pub fn open(topic: Topic, hop_ms: Millis, seed: u64) -> Result<Self, RecordError> {
        let exercise = topic.exercise();
        let mut record = Record::new(exercise.game, TimeControl::Untimed);
        record.start.clone_from(&exercise.fen);
        let table = Table::open(record)?;
        let mut drill = Self {
            player: table.position().side_to_move(),
            entry: Entry::default(),
            stage: Stage::new(games::has_custom(exercise.game, Custom::Crowning)),
            misses: Misses::default(),
            hint: Hint::None,
            state: State::Trying,
            replies: VecDeque::new(),
            sound_plies: 0,
            has_slipped: false,
            unanswered: None,
            job: None,
            next_id: seed,
            effects: Vec::new(),
            away: true,
            topic,
            exercise,
            table,
            hop_ms,
        };
        drill.begin_turn();
        Ok(drill)
    }

    pub fn is_holding_piece(&self) -> bool {
        !self.entry.path().is_empty()
    }

    pub fn next_wake(&self) -> Option<Millis> {
        self.stage.next_wake()
    }

    /// What [`Effect::Save`] asks for. Doing it again changes nothing.
    pub fn note(&self, progress: &mut Progress, now: Moment) {
        if self.has_slipped {
            self.topic.note_slip(progress, now);
        }
        if matches!(self.state, State::Landing | State::Solved) {
            self.topic.note_success(progress, now);
        }
    }

    pub fn handle(&mut self, nudge: Nudge, now: Millis) -> Vec<Effect> {
        match nudge {
            Nudge::Gesture(gesture) => self.enter(gesture, now),
            Nudge::BackOut => self.stage.back_out(&mut self.entry),
            Nudge::Hint if self.is_players_turn() => {
                self.stage.back_out(&mut self.entry);
                self.misses.forgive();
                self.slip();
                self.hint.ask();
                if let (Hint::Wanted, Some(plan)) = (&self.hint, self.known_move()) {
                    self.hint = Hint::Piece(plan.clone(), String::new());
                }
            }
            Nudge::Retry if matches!(self.state, State::Wrong(_)) => self.rewind(self.sound_plies),
            Nudge::Restart => self.rewind(0),
            Nudge::Away(away) => self.away = away,
            Nudge::Engine(answer) => self.hear(answer),
            Nudge::Hint | Nudge::Retry | Nudge::Wake => {}
        }
        self.settle(now);
        std::mem::take(&mut self.effects)
    }

    pub(super) fn is_players_turn(&self) -> bool {
        !self.entry.plans().is_empty()
    }

    pub(super) fn slip(&mut self) {
        if !std::mem::replace(&mut self.has_slipped, true) {
            self.effects.push(Effect::Save);
        }
    }

    fn enter(&mut self, gesture: Gesture, now: Millis) {
        if !self.is_players_turn() {
            return;
        }
        let path = self.entry.path().to_vec();
        match self.stage.enter(&mut self.entry, gesture, self.hop_ms, now) {
            Entered::Move(plan) => {
                self.sound_plies = self.table.played().len();
                if self.table.play(&plan.code, now).is_ok() {
                    self.judge(&plan);
                }
                self.begin_turn();
            }
            Entered::Pending if self.entry.path() == path => {}
            Entered::Pending => self.misses.forgive(),
            Entered::Miss => {
                self.misses.add(self.table.position(), &self.entry, gesture, path.first().copied());
            }
        }
    }

    fn begin_turn(&mut self) {
        let is_open = self.state == State::Trying && self.table.turn() == Some(self.player);
        self.entry = Entry::new(if is_open { self.table.position().plans() } else { Vec::new() });
        (self.misses, self.hint) = Default::default();
    }

    fn rewind(&mut self, plies: usize) {
        let mut record = self.table.record().clone();
        record.moves.truncate(plies);
        record.outcome = None;
        if let Ok(table) = Table::open(record) {
            (self.table, self.state) = (table, State::Trying);
            self.replies.clear();
            self.unanswered = None;
            self.stage.clear();
            self.begin_turn();
        }
    }

    fn settle(&mut self, now: Millis) {
        self.stage.advance(now);
        while !self.away && !self.stage.is_busy() && self.state != State::Solved {
            if let Some(code) = self.replies.pop_front() {
                if let Ok(plan) = self.table.play(&code, now) {
                    self.stage.play(&plan, self.hop_ms, now);
                }
                if self.state == State::Trying {
                    self.judge_end();
                }
                self.begin_turn();
            } else if self.state == State::Landing {
                self.state = State::Solved;
                self.stage.cue(Cue::Win, now);
            } else {
                break;
            }
        }
        self.direct_engine(!self.away);
        self.effects.extend(self.stage.take_due_cues(now).map(Effect::Cue));
    }
}
