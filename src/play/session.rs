use kingme_coach::Grade;
use kingme_engine::{Report, Request};
use kingme_game::{Custom, DECLARATION, Side};
use kingme_profile::{SavedGame, Seat};
use kingme_table::{Entry, Gesture, Millis, Offer, OfferKind, RecordError, Table, TimeControl};

use super::computer::{Computer, DrawAnswer, Heard, Purpose, judge_draw};
use super::helping::Help;
use super::remote::Remote;
use super::{Command, Cue, Effect, Hint, Misses, Preferences, Stage};
use crate::games;

/// A game on the screen.
pub struct Session {
    pub(super) game: SavedGame,
    pub(super) table: Table,
    pub(super) entry: Entry,
    pub(super) stage: Stage,
    pub(super) computer: Computer,
    pub(super) remote: Option<Remote>,
    pub(super) preferences: Preferences,
    pub(super) turn: Turn,
    /// The help that the player is being asked about. The question outlasts the computer's move.
    pub(super) costly_help: Option<Help>,
    pub(super) paused: bool,
    away: bool,
    /// Whether the result has been revealed. It waits for the last move to land.
    pub(super) concluded: bool,
    pub(super) effects: Vec<Effect>,
}

/// What lasts only until the position changes.
#[derive(Default)]
pub(super) struct Turn {
    pub note: Option<Note>,
    pub hint: Hint,
    pub coaching: Coaching,
    pub resigning: Option<Side>,
    /// This turn came about by an undo.
    pub restored: bool,
    pub misses: Misses,
    /// The computer's move, while it waits for the one before to finish sliding.
    reply: Option<String>,
    warned_of_time: bool,
}

/// The coach's look at the move just made. The computer and the clocks wait for it.
#[derive(Default, PartialEq)]
pub(super) enum Coaching {
    #[default]
    None,
    Checking,
    Warning(String),
}

/// The answer to an offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Note {
    Declined(Offer),
    ComputerDeclined(DrawAnswer),
}

impl Session {
    /// Sets a game up, out of sight: send [`Command::Away`] with `false` to begin.
    pub fn open(game: SavedGame, preferences: Preferences, seed: u64) -> Result<Self, RecordError> {
        let table = Table::open(game.record.clone())?;
        let stage = Stage::new(games::has_custom(game.record.game, Custom::Crowning));
        let mut session = Self {
            game,
            table,
            entry: Entry::default(),
            stage,
            computer: Computer::new(seed),
            remote: None,
            preferences,
            turn: Turn::default(),
            paused: false,
            costly_help: None,
            away: true,
            concluded: false,
            effects: vec![Effect::Save],
        };
        session.begin_turn();
        Ok(session)
    }

    /// The game as it should be stored. Saving may rename it.
    pub fn game_mut(&mut self) -> &mut SavedGame {
        &mut self.game
    }

    pub fn game(&self) -> &SavedGame {
        &self.game
    }

    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.preferences = preferences;
    }

    /// Whether the game is under way and in sight.
    pub fn is_live(&self) -> bool {
        !self.paused && !self.away && self.table.outcome().is_none()
    }

    /// Whether a piece is selected or part of the way through a move.
    pub fn is_holding_piece(&self) -> bool {
        !self.entry.path().is_empty()
    }

    pub fn handle(&mut self, command: Command, now: Millis) -> Vec<Effect> {
        if self.remote.is_some() {
            self.obey_online(command, now);
        } else {
            self.table.check_flag(now);
            self.obey(command, now);
        }
        self.settle(now);
        // Until it ends an online game is the server's to keep, and no analysis can reach it.
        if self.room().is_some_and(|room| room.outcome.is_none() || room.you.is_none()) {
            self.effects.retain(|effect| *effect != Effect::Save);
        }
        std::mem::take(&mut self.effects)
    }

    pub(super) fn obey(&mut self, command: Command, now: Millis) {
        match command {
            Command::Away(away) => {
                self.away = away;
                self.interrupt(now);
            }
            Command::Pause(paused) => {
                self.paused = paused;
                self.interrupt(now);
            }
            Command::Flip => {
                self.game.near = !self.game.near;
                self.stage.clear();
                self.effects.push(Effect::Save);
            }
            Command::Wake => {}
            _ if !self.is_live() => {}
            Command::Gesture(gesture) => self.enter(gesture, now),
            Command::BackOut => self.stage.back_out(&mut self.entry),
            Command::Undo(side) => self.ask_for(Help::Undo(side), now),
            Command::Hint => self.ask_for(Help::Hint, now),
            Command::Declare if self.person_to_move().is_some() => self.table.declare(now),
            Command::Declare | Command::Rematch | Command::Server(_) => {}
            Command::OfferDraw(by) => self.propose(Offer { by, kind: OfferKind::Draw }),
            Command::Resign(side) => self.turn.resigning = Some(side),
            Command::Reply(side, yes) => self.reply(side, yes, now),
            Command::Engine(answer) => match self.computer.hear(answer) {
                Some(Heard::Report(purpose, request, report)) => {
                    self.use_report(purpose, &request, &report, now);
                    self.effects.push(Effect::Remember(request, report));
                }
                Some(Heard::Verdict(finding)) => {
                    let blunder = finding.filter(|finding| finding.grade == Grade::Blunder);
                    let reason =
                        blunder.and_then(|finding| finding.sentence(self.game.record.game));
                    self.turn.coaching = reason.map_or(Coaching::None, Coaching::Warning);
                    if self.turn.coaching != Coaching::None {
                        self.note_aid();
                    }
                }
                Some(Heard::Failure(cause)) => self.engine_failed(cause),
                None => {}
            },
        }
    }

    /// When something will next happen by itself. An idle, untimed game has no such time.
    pub fn next_wake(&self, now: Millis) -> Option<Millis> {
        let left = self.table.turn().filter(|_| self.table.is_running());
        let alarm = left
            .and_then(|side| self.table.time_left(side, now))
            .filter(|&left| left > 0)
            .map(|left| {
                let warning = left.checked_sub(self.low_time()).filter(|&wait| wait > 0);
                now.saturating_add(warning.unwrap_or(left))
            });
        let fading = self.remote.as_ref().and_then(|remote| Some(remote.saying?.2));
        alarm.into_iter().chain(fading).chain(self.stage.next_wake()).min()
    }

    /// The clock reading from which time counts as low.
    pub(super) fn low_time(&self) -> Millis {
        let clock = self.table.record().clock;
        let allowance = Some(clock.period()).filter(|&period| period > 0).or(clock.initial());
        (allowance.unwrap_or_default() / 3).min(10_000)
    }

    pub(super) fn is_watching(&self) -> bool {
        self.room().is_some_and(|room| room.you.is_none())
    }

    pub(super) fn person_to_move(&self) -> Option<Side> {
        self.table.turn().filter(|&side| self.game.seats[side] == Seat::Person)
    }

    /// Brings the clocks, the engine and the saved game in line with what has just happened.
    fn settle(&mut self, now: Millis) {
        self.stage.advance(now);
        let ready = self.is_live() && !self.stage.is_busy();
        match self.turn.reply.take_if(|_| ready) {
            Some(code) if code == DECLARATION => self.table.declare(now),
            Some(code) => match self.table.play(&code, now) {
                Ok(plan) => {
                    self.stage.play(&plan, self.preferences.hop_ms, now);
                    self.end_turn(&plan);
                }
                Err(error) => self.engine_failed(error.to_string()),
            },
            None => {}
        }
        let timed = self.table.record().clock != TimeControl::Untimed;
        let waits = self.turn.reply.is_some() || self.turn.coaching != Coaching::None;
        let runs = self.room().map_or(timed && self.is_live() && !waits, |room| room.running);
        self.table.set_running(runs, now);
        self.warn_of_time(now);
        self.conclude(now);
        self.effects.extend(self.computer.direct(self.wanted_job(), &self.table, now));
        self.effects.extend(self.stage.take_due_cues(now).map(Effect::Cue));
        if self.game.record != *self.table.record() {
            self.game.record = self.table.record().clone();
            self.effects.push(Effect::Save);
        }
    }

    fn wanted_job(&self) -> Option<Purpose> {
        let side = self.table.turn().filter(|_| self.is_live() && self.remote.is_none())?;
        let asked = self.table.offer().map(|offer| !offer.by);
        match (asked.filter(|&asked| self.game.seats[asked] != Seat::Person), self.game.seats[side])
        {
            (Some(computer), _) => Some(Purpose::JudgeDraw(computer)),
            _ if self.turn.coaching == Coaching::Checking => Some(Purpose::Coach),
            _ if self.turn.coaching != Coaching::None => None,
            (None, Seat::Engine { level, style }) => {
                self.turn.reply.is_none().then_some(Purpose::Move(level, style))
            }
            (None, _) => (self.turn.hint == Hint::Wanted).then_some(Purpose::Hint),
        }
    }

    fn warn_of_time(&mut self, now: Millis) {
        let left = self.person_to_move().and_then(|side| self.table.time_left(side, now));
        if self.is_live()
            && !self.turn.warned_of_time
            && left.is_some_and(|left| left <= self.low_time())
        {
            self.turn.warned_of_time = true;
            self.stage.cue(Cue::LowTime, now);
        }
    }

    fn conclude(&mut self, now: Millis) {
        let outcome = self.room().map_or(self.table.outcome(), |room| room.outcome);
        let Some(outcome) = outcome.filter(|_| !self.concluded) else { return };
        (self.entry, self.turn, self.costly_help, self.paused) = Default::default();
        if !self.stage.is_busy() {
            self.concluded = true;
            let cue = match outcome.winner.map(|winner| self.game.seats[winner]) {
                Some(Seat::Person) => Cue::Win,
                Some(_) if !self.is_watching() => Cue::Loss,
                _ => Cue::Draw,
            };
            self.stage.cue(cue, now);
        }
    }

    fn interrupt(&mut self, now: Millis) {
        self.entry.apply(Gesture::Cancel);
        self.stage.clear();
        if self.is_live() && self.person_to_move().is_none() {
            self.stage.rest(now);
        }
    }

    pub(super) fn begin_turn(&mut self) {
        let plans = self.person_to_move().map(|_| self.table.position().plans());
        (self.entry, self.turn) = (Entry::new(plans.unwrap_or_default()), Turn::default());
    }

    pub(super) fn restore_turn(&mut self) {
        self.stage.clear();
        self.begin_turn();
        (self.turn.restored, self.computer.depth) = (true, None);
    }

    pub(super) fn propose(&mut self, offer: Offer) {
        self.turn.note = None;
        self.turn.misses.forgive();
        self.table.propose(offer);
    }

    fn reply(&mut self, side: Side, yes: bool, now: Millis) {
        if self.turn.resigning.take_if(|resigning| *resigning == side).is_some() {
            if yes {
                self.table.resign(side, now);
            }
        } else if let Coaching::Warning(_) = self.turn.coaching {
            (self.turn.coaching, self.costly_help) = Default::default();
            if yes {
                self.give(Help::Undo(side), now);
            }
        } else if let Some(help) = self.costly_help.take() {
            if yes {
                self.give(help, now);
            }
        } else if let Some(offer) = self.table.offer() {
            let plies = self.table.played().len();
            self.table.answer(side, yes, now);
            if self.table.played().len() < plies {
                self.restore_turn();
            } else if !yes && offer.by != side {
                self.turn.note = Some(Note::Declined(offer));
            }
        }
    }

    fn use_report(&mut self, purpose: Purpose, request: &Request, report: &Report, now: Millis) {
        let best = report.line.first();
        match purpose {
            Purpose::Move(..) => self.turn.reply = Some(best.cloned().unwrap_or_default()),
            Purpose::Hint => {
                self.turn.hint = Hint::from_search(self.entry.plans(), request, report);
            }
            Purpose::Coach => {}
            Purpose::JudgeDraw(computer) => {
                let answer = judge_draw(report, computer, &self.table);
                self.table.answer(computer, answer == DrawAnswer::Accept, now);
                self.turn.note = Some(Note::ComputerDeclined(answer));
            }
        }
    }

    /// Pausing stops the clocks, and resuming asks the engine again.
    fn engine_failed(&mut self, cause: String) {
        (self.paused, self.turn.hint) = (true, Hint::None);
        self.effects.push(Effect::EngineFailed(cause));
    }
}
