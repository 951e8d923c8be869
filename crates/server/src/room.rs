//! A game and its two seats. It knows nothing of connections or of the database.

use kingme_game::{PerSide, Side};
use kingme_protocol::{self as protocol, Action, Player, Refusal, Terms};
use kingme_table::{Millis, Offer, Ply, Record, RecordError, Table, TimeControl};
use serde::{Deserialize, Serialize};

use crate::limits::{self, HOUR, MINUTE, SECOND};
use crate::store::Identity;

// How long the clock waits for an absent player: at the start, and after the server has been down.
const FIRST_WAIT: Millis = 5 * MINUTE;
const RESTART_WAIT: Millis = 30 * SECOND;

/// In a rated game with no clock, staying away this long on one's turn resigns.
const DESERTION: Millis = 5 * MINUTE;

// How long a room lasts with nothing done in it.
const UNJOINED_LIFE: Millis = 24 * HOUR;
const UNFINISHED_LIFE: Millis = 7 * 24 * HOUR;
const FINISHED_LIFE: Millis = 24 * HOUR;

pub struct Room {
    pub facts: Facts,
    table: Table,
    /// Since when each side has been away, if it is.
    away: PerSide<Option<Millis>>,
    /// Until then the clock waits for both sides to be here.
    held_until: Option<Millis>,
    /// How many moves have stood since the room was last stored and sent.
    kept: usize,
}

/// What is stored of a room, beside its table.
#[derive(Clone, Serialize, Deserialize)]
pub struct Facts {
    pub game_id: String,
    pub rated: bool,
    pub seats: PerSide<Option<Seat>>,
    turn: u64,
    first_turn: u64,
    /// The offers made this turn.
    offered: Vec<Offer>,
    active_at: Millis,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Seat {
    pub identity: Identity,
    pub name: String,
    pub rating: Option<i32>,
    pub new_rating: Option<i32>,
    pub rematch: bool,
}

/// A room as it is stored. The moves are stored apart, so that each is written once.
#[derive(Serialize, Deserialize)]
pub struct Stored {
    facts: Facts,
    record: Record,
    offer: Option<Offer>,
    running_since: Option<Millis>,
}

impl Room {
    pub fn new(
        Terms { game, clock }: Terms,
        game_id: String,
        rated: bool,
        now: Millis,
    ) -> Result<Self, RecordError> {
        let (seats, turn, first_turn, offered) = Default::default();
        let facts = Facts { game_id, rated, seats, turn, first_turn, offered, active_at: now };
        Ok(Self::with(facts, Table::open(Record::new(game, clock))?, now))
    }

    /// `now` goes on from the last time that the server noted, so its downtime costs nobody.
    pub fn restore(stored: Stored, moves: Vec<Ply>, now: Millis) -> Result<Self, RecordError> {
        let Stored { facts, mut record, offer, running_since } = stored;
        record.moves = moves;
        record.turn_spent_ms += running_since.map_or(0, |since| now.saturating_sub(since));
        let mut room = Self::with(facts, Table::open(record)?, now);
        if let Some(offer) = offer {
            room.table.propose(offer);
        }
        room.held_until = Some(now + if room.kept == 0 { FIRST_WAIT } else { RESTART_WAIT });
        Ok(room)
    }

    fn with(facts: Facts, table: Table, now: Millis) -> Self {
        let away = PerSide::from_fn(|_| Some(now));
        Self { facts, kept: table.played().len(), table, away, held_until: None }
    }

    pub fn record(&self) -> &Record {
        self.table.record()
    }

    pub fn terms(&self) -> Terms {
        Terms { game: self.record().game, clock: self.record().clock }
    }

    pub fn has_begun(&self) -> bool {
        self.facts.seats.first.is_some() && self.facts.seats.second.is_some()
    }

    pub fn is_running(&self) -> bool {
        self.table.is_running()
    }

    pub fn side_of(&self, identity: &Identity) -> Option<Side> {
        let is_theirs = |seat: &Seat| seat.identity == *identity;
        Side::BOTH.into_iter().find(|&side| self.facts.seats[side].as_ref().is_some_and(is_theirs))
    }

    /// Takes `wanted`, or else the other seat.
    pub fn seat(&mut self, seat: Seat, wanted: Side, now: Millis) -> Result<(), Refusal> {
        let free = [wanted, !wanted].into_iter().find(|&side| self.facts.seats[side].is_none());
        self.facts.seats[free.ok_or(Refusal::RoomFull)?] = Some(seat);
        (self.held_until, self.facts.active_at) = (Some(now + FIRST_WAIT), now);
        Ok(())
    }

    /// `game_id` names the next game, if this starts one.
    pub fn act(
        &mut self,
        side: Side,
        turn: u64,
        action: &Action,
        game_id: &str,
        now: Millis,
    ) -> Result<(), Refusal> {
        // A resignation stands even if it crosses the other side's move.
        let earliest =
            if *action == Action::Resign { self.facts.first_turn } else { self.facts.turn };
        let is_over = self.table.outcome().is_some();
        if !self.has_begun()
            || !(earliest..=self.facts.turn).contains(&turn)
            || is_over != (*action == Action::Rematch)
        {
            return Err(Refusal::OutOfTurn);
        }
        let (plies, offer) = (self.table.played().len(), self.table.offer());
        match *action {
            Action::Move(_) | Action::Declare if self.table.turn() != Some(side) => {
                return Err(Refusal::OutOfTurn);
            }
            Action::Move(_) if plies >= limits::PLIES => return Err(Refusal::TooLong),
            Action::Move(ref code) => {
                self.table.play(code, now).map_err(|_| Refusal::Illegal)?;
                self.held_until.take_if(|_| self.away[!side].is_none());
            }
            Action::Declare if !self.table.position().can_declare() => {
                return Err(Refusal::Illegal);
            }
            Action::Declare => self.table.declare(now),
            Action::Resign => self.table.resign(side, now),
            Action::Accept(kind) if offer == Some(Offer { by: !side, kind }) => {
                self.table.answer(side, true, now);
            }
            Action::Offer(kind) => self.propose(Offer { by: side, kind })?,
            Action::Decline(kind) if offer.is_some_and(|offer| offer.kind == kind) => {
                self.table.answer(side, false, now);
            }
            Action::Accept(_) | Action::Decline(_) => return Err(Refusal::OutOfTurn),
            Action::Rematch => self.ask_rematch(side, game_id, now),
        }
        if self.table.played().len() != plies {
            self.kept = self.kept.min(self.table.played().len());
            self.facts.turn += 1;
            self.facts.offered.clear();
        }
        self.facts.active_at = now;
        Ok(())
    }

    fn propose(&mut self, offer: Offer) -> Result<(), Refusal> {
        if self.facts.offered.contains(&offer) {
            return Err(Refusal::AlreadyOffered);
        }
        self.table.propose(offer);
        if self.table.offer() != Some(offer) {
            return Err(Refusal::OutOfTurn);
        }
        self.facts.offered.push(offer);
        Ok(())
    }

    fn ask_rematch(&mut self, side: Side, game_id: &str, now: Millis) {
        if let Some(seat) = &mut self.facts.seats[side] {
            seat.rematch = true;
        }
        let is_agreed = self.facts.seats[!side].as_ref().is_some_and(|seat| seat.rematch);
        let next = is_agreed.then(|| Self::new(self.terms(), game_id.into(), false, now).ok());
        let Some(mut next) = next.flatten() else { return };
        next.facts.seats = PerSide::from_fn(|side| {
            let seat = self.facts.seats[!side].take();
            seat.map(|seat| Seat { rating: None, new_rating: None, rematch: false, ..seat })
        });
        next.facts.first_turn = self.facts.turn + 1;
        next.facts.turn = next.facts.first_turn;
        (next.away, next.held_until) = (self.away.swapped(), Some(now + FIRST_WAIT));
        *self = next;
    }

    /// Returns whether that is news.
    pub fn set_present(&mut self, side: Side, is_present: bool, now: Millis) -> bool {
        let is_news = self.away[side].is_none() != is_present;
        if is_news {
            self.away[side] = (!is_present).then_some(now);
        }
        is_news
    }

    /// Starts the clock, or ends the game, if its time has come. Returns whether anything changed.
    pub fn advance(&mut self, now: Millis) -> bool {
        let Some(side) = self.table.turn().filter(|_| self.has_begun()) else { return false };
        let (is_timed, was_running) =
            (self.record().clock != TimeControl::Untimed, self.is_running());
        self.held_until.take_if(|until| *until <= now || self.away == PerSide::default());
        self.table.set_running(is_timed && self.held_until.is_none(), now);
        self.table.check_flag(now);
        if self.facts.rated
            && !is_timed
            && self.away[side]
                .is_some_and(|since| since.max(self.facts.active_at) + DESERTION <= now)
        {
            self.table.resign(side, now);
        }
        self.table.outcome().is_some() || self.is_running() != was_running
    }

    pub fn has_expired(&self, now: Millis) -> bool {
        let life = match self.table.outcome() {
            _ if !self.has_begun() => UNJOINED_LIFE,
            None => UNFINISHED_LIFE,
            Some(_) => FINISHED_LIFE,
        };
        self.facts.active_at + life <= now
    }

    /// When anything was last done in a game that is over.
    pub fn finished_at(&self) -> Option<Millis> {
        self.table.outcome().map(|_| self.facts.active_at)
    }

    /// The room to store, and how many of the moves stored before still stand.
    pub fn settle(&mut self, now: Millis) -> (Stored, usize) {
        let mut record = self.record().clone();
        record.moves.clear();
        record.turn_spent_ms = self.table.turn_spent(now);
        let stored = Stored {
            facts: self.facts.clone(),
            record,
            offer: self.table.offer(),
            running_since: self.is_running().then_some(now),
        };
        (stored, std::mem::replace(&mut self.kept, self.table.played().len()))
    }

    /// The room for a watcher who knows its first `kept` moves.
    pub fn view(&self, code: &str, kept: usize, now: Millis) -> protocol::Room {
        let Facts { game_id, rated, seats, turn, .. } = &self.facts;
        let player = |side: Side| {
            let Seat { name, rating, new_rating, rematch, .. } = seats[side].clone()?;
            Some(Player { name, rating, new_rating, rematch, present: self.away[side].is_none() })
        };
        protocol::Room {
            code: code.into(),
            game_id: game_id.clone(),
            terms: self.terms(),
            rated: *rated,
            you: None,
            players: PerSide::from_fn(player),
            turn: *turn,
            kept,
            moves: self.record().moves.iter().skip(kept).cloned().collect(),
            spent_ms: self.table.turn_spent(now),
            running: self.is_running(),
            offer: self.table.offer(),
            outcome: self.table.outcome(),
        }
    }
}
