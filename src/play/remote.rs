//! A game that a server referees. The player's own move shows at once, and all else is the server's word.

use kingme_game::{Plan, Side};
use kingme_profile::SavedGame;
use kingme_protocol::{Action, Phrase, Request, Room};
use kingme_table::{Millis, OfferKind, Ply, RecordError, Table};

use super::session::Note;
use super::{Command, Effect, Preferences, Session};

const SAYING_MS: Millis = 5_000;

/// What the server's side of a game comes to.
#[derive(Clone, Debug, PartialEq)]
pub enum Word {
    Room(Box<Room>),
    /// The latest request changed nothing.
    Refused,
    Said(Side, Phrase),
    /// The connection is lost. The next [`Word::Room`] says that it is back.
    Cut,
}

pub(super) struct Remote {
    /// As the server last told of it, at `heard_at`.
    pub room: Room,
    heard_at: Millis,
    moves: Vec<Ply>,
    /// The player's move, until the server has answered it.
    pending: Option<String>,
    pub is_cut: bool,
    /// The latest thing said, and when it fades.
    pub saying: Option<(Side, Phrase, Millis)>,
}

impl Session {
    /// Sets up the game in a room, out of sight, from a message with all of its moves.
    pub fn join(room: Room, preferences: Preferences, now: Millis) -> Result<Self, RecordError> {
        let opponent =
            room.you.and_then(|side| room.players[!side].clone()).unwrap_or_default().name;
        let game = SavedGame::online(&room.game_id, room.record(&[]), room.you, opponent);
        let (moves, mut session) = (game.record.moves.clone(), Self::open(game, preferences, 0)?);
        session.remote =
            Some(Remote { room, heard_at: now, moves, pending: None, is_cut: false, saying: None });
        session.rebuild(now)?;
        Ok(session)
    }

    /// The room, if the game is in one.
    pub fn room(&self) -> Option<&Room> {
        self.remote.as_ref().map(|remote| &remote.room)
    }

    pub(super) fn obey_online(&mut self, command: Command, now: Millis) {
        let Some(remote) = &mut self.remote else { return };
        remote.saying.take_if(|&mut (.., until)| until <= now);
        match command {
            Command::Server(Word::Room(room)) => self.hear_room(*room, now),
            Command::Server(Word::Refused) if remote.pending.take().is_some() => {
                self.rebuild(now).ok();
                self.restore_turn();
            }
            Command::Server(Word::Said(side, phrase)) => {
                remote.saying = Some((side, phrase, now + SAYING_MS));
            }
            Command::Server(Word::Cut) => remote.is_cut = true,
            Command::Rematch => self.tell(Action::Rematch),
            Command::Declare => self.tell(Action::Declare),
            Command::OfferDraw(_) => self.tell(Action::Offer(OfferKind::Draw)),
            Command::Undo(_) if self.entry.hops() > 0 => self.stage.back_out(&mut self.entry),
            Command::Undo(_) => self.tell(Action::Offer(OfferKind::Takeback)),
            Command::Reply(side, yes) => {
                let action = match (self.turn.resigning.take(), remote.room.offer) {
                    (Some(_), _) => yes.then_some(Action::Resign),
                    (None, Some(offer)) if yes => Some(Action::Accept(offer.kind)),
                    (None, offer) => offer.map(|offer| Action::Decline(offer.kind)),
                };
                // One that is withdrawn must not be taken for declined.
                remote.room.offer.take_if(|offer| {
                    offer.by == side && !matches!(action, None | Some(Action::Resign))
                });
                if let Some(action) = action {
                    self.tell(action);
                }
            }
            // Only the server may say that time has run out.
            Command::Gesture(_)
                if self.table.time_left(self.table.position().side_to_move(), now) == Some(0) => {}
            Command::Server(Word::Refused)
            | Command::Hint
            | Command::Pause(_)
            | Command::Engine(_) => {}
            command => self.obey(command, now),
        }
    }

    /// Sends the move that the player has just made, if there is a server to send it to.
    pub(super) fn send_move(&mut self, plan: &Plan) {
        if let Some(remote) = &mut self.remote {
            remote.pending = Some(plan.code.clone());
            self.tell(Action::Move(plan.code.clone()));
        }
    }

    fn tell(&mut self, action: Action) {
        let Some(remote) = self.remote.as_ref().filter(|remote| !remote.is_cut) else { return };
        // Whatever follows a move is about the turn after it.
        let is_ahead = remote.pending.is_some() && matches!(action, Action::Offer(_));
        let turn = remote.room.turn.saturating_add(is_ahead.into());
        self.effects.push(Effect::Tell(Request::Act { turn, action }));
    }

    fn hear_room(&mut self, room: Room, now: Millis) {
        let shown: Vec<String> = self.table.record().codes().map(Into::into).collect();
        let Some(remote) = &mut self.remote else { return };
        let is_same_turn = room.turn == remote.room.turn && room.outcome.is_none();
        let declined = remote
            .room
            .offer
            .filter(|offer| is_same_turn && room.offer.is_none() && Some(offer.by) == room.you);
        remote.pending.take_if(|_| !is_same_turn);
        let unsent = remote.pending.clone().filter(|_| remote.is_cut);
        (remote.moves, remote.heard_at, remote.is_cut) =
            (room.record(&remote.moves).moves, now, false);
        // The table may have had the same ending already, from the player's own move.
        self.effects
            .extend(room.outcome.filter(|_| remote.room.outcome.is_none()).map(|_| Effect::Save));
        remote.room = room;
        if let Err(error) = self.rebuild(now) {
            return self.effects.push(Effect::Refused(error.to_string()));
        }
        let played = self.table.played();
        let shared =
            shown.iter().zip(played).take_while(|(code, plan)| **code == plan.code).count();
        match played[shared..].last().cloned() {
            _ if shared < shown.len() => self.restore_turn(),
            Some(plan) => {
                self.stage.play(&plan, self.preferences.hop_ms, now);
                // The player may be half-way to resigning.
                let resigning = self.turn.resigning;
                self.end_turn(&plan);
                self.turn.resigning = resigning;
            }
            None => self.turn.note = declined.map(Note::Declined).or(self.turn.note),
        }
        if let Some(code) = unsent {
            self.tell(Action::Move(code));
        }
    }

    /// Sets the table as the server last had it, with any move that it has yet to answer.
    fn rebuild(&mut self, now: Millis) -> Result<(), RecordError> {
        let Some(Remote { room, heard_at, moves, pending, .. }) = &self.remote else {
            return Ok(());
        };
        let mut record = room.record(&[]);
        record.moves.clone_from(moves);
        self.table = Table::open(record)?;
        self.table.set_running(room.running, *heard_at);
        if let Some(offer) = room.offer {
            self.table.propose(offer);
        }
        if let Some(code) = pending {
            self.table.play(code, now).ok();
        }
        Ok(())
    }
}
