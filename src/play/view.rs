//! What the game screen says, around the board.

use kingme_game::{Piece, Side};
use kingme_games::GameId;
use kingme_school::Step;
use kingme_table::Millis;

use super::Session;
use super::words::{Words, announce};
use crate::{games, honours};

#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    pub game: GameId,
    pub title: String,
    /// The opening, or what a step of the campaign asks for.
    pub detail: Option<String>,
    pub top: SeatView,
    pub bottom: SeatView,
    /// Two people share the device.
    pub shared: bool,
    /// The top player sits opposite, so their part of the screen is upside down.
    pub face_to_face: bool,
    pub paused: bool,
    /// Who made the first move, and each move's text.
    pub moves: (Side, Vec<String>),
    /// The last move in words, for a screen reader.
    pub announcement: String,
    /// The same, of what someone has just said.
    pub saying: String,
    pub result: Option<ResultView>,
    pub online: Option<OnlineView>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OnlineView {
    pub is_watching: bool,
    pub can_rematch: bool,
}

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts about a seat")]
pub struct SeatView {
    pub side: Side,
    pub is_person: bool,
    pub name: String,
    pub status: String,
    /// The pieces that it has taken, greatest first, in a game that shows them.
    pub trophies: Vec<Piece>,
    /// How far ahead it is in material.
    pub lead: i32,
    pub to_move: bool,
    pub clock: Option<ClockView>,
    pub prompt: Option<(Tone, String)>,
    pub question: Option<Question>,
    pub can_undo: bool,
    pub can_declare: bool,
    pub in_play: bool,
}

/// A clock's reading at one moment, from which the screen counts on by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClockView {
    /// The reading while it is stopped. A running clock keeps none, so that time alone changes no view.
    pub left: Millis,
    /// When it will reach zero, if it is running.
    pub zero_at: Option<Millis>,
    /// The reading from which time is low.
    pub low: Millis,
    /// The last part of the reading, which is shown apart: the byoyomi.
    pub period: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Calm,
    Urgent,
}

/// The buttons that answer a prompt.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub yes: Option<String>,
    pub no: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ResultView {
    pub verdict: Verdict,
    pub headline: String,
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Won,
    Lost,
    Drawn,
}

impl Session {
    pub fn view(&self, now: Millis) -> GameView {
        let record = &self.game.record;
        let step = Step::of(&self.game);
        let words = Words { session: self, diagram: self.table.position().diagram() };
        let (bottom, shared, played) = (self.bottom(), self.game.is_shared(), self.table.played());
        GameView {
            game: record.game,
            title: step
                .map_or_else(|| games::title(record.game, &record.start), honours::step_title),
            detail: step.map(honours::step_goal).or_else(|| record.opening_name().map(Into::into)),
            top: words.seat(!bottom, now),
            bottom: words.seat(bottom, now),
            shared,
            face_to_face: shared && !self.preferences.turn_board,
            paused: self.paused,
            moves: (
                played.first().map_or(Side::First, |plan| plan.piece.side),
                played.iter().map(|plan| plan.notation.clone()).collect(),
            ),
            announcement: match played.last() {
                _ if self.turn.restored => t!("announce-undo"),
                Some(plan) => announce(record.game, &words.diagram, plan),
                None => String::new(),
            },
            saying: Side::BOTH
                .into_iter()
                .find_map(|side| Some(format!("{}: {}", words.called(side), words.saying(side)?)))
                .unwrap_or_default(),
            online: self.room().map(|room| OnlineView {
                is_watching: room.you.is_none(),
                can_rematch: !words.is_cut()
                    && room
                        .you
                        .and_then(|side| room.players[side].as_ref())
                        .is_some_and(|own| !own.rematch),
            }),
            result: self
                .table
                .outcome()
                .filter(|_| self.concluded)
                .map(|outcome| words.result(outcome)),
        }
    }
}
