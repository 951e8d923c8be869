//! What the game screen says, around the board.

use kingme_game::{Outcome, PerSide, Plan, Side};
use kingme_games::GameId;
use kingme_profile::Seat;
use kingme_table::{Millis, OfferKind};

use super::Session;
use super::computer::{DrawAnswer, Purpose};
use super::session::{Hint, Note};
use crate::games;
use crate::text::{slug, summary};

#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    pub game: GameId,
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
    pub result: Option<ResultView>,
}

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts about a seat")]
pub struct SeatView {
    pub side: Side,
    pub is_person: bool,
    pub name: String,
    pub status: String,
    pub to_move: bool,
    pub clock: Option<ClockView>,
    pub prompt: Option<(Tone, String)>,
    pub question: Option<Question>,
    pub can_undo: bool,
    pub in_play: bool,
}

/// A clock's reading at one moment, from which the screen counts on by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClockView {
    Stopped { left: Millis, low: Millis },
    Running { zero_at: Millis, low: Millis },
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

/// What the player of a seat is called, from across the table.
pub fn seat_name(seat: Seat, person: impl FnOnce() -> String) -> String {
    match seat {
        Seat::Engine { level } => games::level_name(level),
        Seat::Person => person(),
    }
}

impl Session {
    /// The game as text that other programs read.
    pub fn transcript(&self) -> String {
        let name = |side| seat_name(self.game.seats[side], || t!("player"));
        self.table.transcript(&PerSide::from_fn(name))
    }

    pub fn view(&self, now: Millis) -> GameView {
        let colours = self.table.position().diagram().colours;
        let words = Words { session: self, colours };
        let (bottom, shared, played) = (self.bottom(), self.game.is_shared(), self.table.played());
        GameView {
            game: self.game.record.game,
            top: words.seat(!bottom, now),
            bottom: words.seat(bottom, now),
            shared,
            face_to_face: shared && !self.preferences.turn_board,
            paused: self.paused,
            moves: (
                played.first().map_or(Side::First, |plan| plan.piece.side),
                played.iter().map(|plan| plan.code.clone()).collect(),
            ),
            announcement: match played.last() {
                _ if self.turn.restored => t!("announce-undo"),
                Some(plan) => words.announce(plan),
                None => String::new(),
            },
            result: self
                .table
                .outcome()
                .filter(|_| self.concluded)
                .map(|outcome| words.result(outcome)),
        }
    }
}

struct Words<'a> {
    session: &'a Session,
    colours: PerSide<&'static str>,
}

impl Words<'_> {
    fn colour(&self, side: Side) -> String {
        games::colour_name(self.colours[side])
    }

    fn seat(&self, side: Side, now: Millis) -> SeatView {
        let Session { table, game, entry, .. } = self.session;
        let (to_move, low) = (table.turn() == Some(side), self.session.low_time());
        let (question, asked) = self.question(side).unzip();
        SeatView {
            side,
            is_person: game.seats[side] == Seat::Person,
            name: seat_name(game.seats[side], || {
                if game.is_shared() { self.colour(side) } else { t!("you") }
            }),
            status: self.status(side),
            to_move,
            clock: table.time_left(side, now).map(|left| {
                if to_move && table.is_running() {
                    ClockView::Running { zero_at: now.saturating_add(left), low }
                } else {
                    ClockView::Stopped { left, low }
                }
            }),
            prompt: asked.map(|text| (Tone::Urgent, text)).or_else(|| self.prompt(side)),
            question,
            can_undo: table.can_undo(side) || to_move && entry.hops() > 0,
            in_play: self.session.is_live(),
        }
    }

    fn status(&self, side: Side) -> String {
        let Session { table, game, computer, preferences, .. } = self.session;
        let depth = computer.depth.filter(|_| preferences.show_depth);
        let thinking = matches!(computer.purpose(), Some(Purpose::Move(_)));
        let doing = match (table.turn(), game.seats[side]) {
            (None, _) => None,
            (Some(turn), Seat::Person) => {
                Some(if turn == side { t!("your-move") } else { t!("waiting") })
            }
            (Some(turn), Seat::Engine { .. }) => Some(match depth {
                Some(depth) if thinking => t!("looking-ahead", depth = depth),
                Some(depth) => t!("looked-ahead", depth = depth),
                None if turn == side => t!("thinking"),
                None => t!("waiting"),
            }),
        };
        let own_moves = table.played().iter().filter(|plan| plan.piece.side == side);
        let took = t!("took", count = own_moves.map(|plan| plan.captures.len()).sum::<usize>());
        let wins = game.wins();
        let tally =
            (game.is_shared() && wins != PerSide::default()).then(|| t!("won", count = wins[side]));
        summary(doing.into_iter().chain([took]).chain(tally))
    }

    fn question(&self, side: Side) -> Option<(Question, String)> {
        let Session { table, game, turn, .. } = self.session;
        if turn.resigning == Some(side) {
            return Some((
                Question { yes: Some(t!("resign")), no: t!("keep-playing") },
                t!("ask-resign"),
            ));
        }
        let offer = table.offer().filter(|_| game.is_shared())?;
        if offer.by == side {
            let waiting = t!("offer-waiting", colour = self.colour(!side));
            return Some((Question { yes: None, no: t!("withdraw") }, waiting));
        }
        let text = match offer.kind {
            OfferKind::Draw => t!("ask-draw", colour = self.colour(offer.by)),
            OfferKind::Takeback => t!("ask-takeback", colour = self.colour(offer.by)),
        };
        Some((Question { yes: Some(t!("accept")), no: t!("decline") }, text))
    }

    fn prompt(&self, side: Side) -> Option<(Tone, String)> {
        let Session { table, game, entry, turn, stage, concluded, .. } = self.session;
        let (urgent, calm) = (|text| Some((Tone::Urgent, text)), |text| Some((Tone::Calm, text)));
        if let Some(outcome) = table.outcome().filter(|_| *concluded) {
            return calm(self.result(outcome).reason);
        }
        match turn.note {
            Some(Note::Declined(offer)) if offer.by == side => {
                return calm(t!("declined", colour = self.colour(!side)));
            }
            Some(Note::ComputerDeclined(DrawAnswer::Ahead)) => {
                return calm(t!("draw-declined-ahead"));
            }
            Some(Note::ComputerDeclined(DrawAnswer::TooEarly)) => {
                return calm(t!("draw-declined-early"));
            }
            _ if table.offer().is_some() => return calm(t!("draw-considering")),
            _ => {}
        }
        // Without the animation, the word is all there is to see of a crowning.
        let crowned = table.played().last().filter(|plan| plan.promotion.is_some());
        let unanimated = stage.is_busy() && stage.motion().is_none();
        if crowned.is_some_and(|plan| unanimated && (plan.piece.side == side || !game.is_shared()))
        {
            return urgent(t!("crowned"));
        }
        if self.session.person_to_move() != Some(side) {
            return None;
        }
        match (turn.note, &turn.hint) {
            (Some(Note::Neglected(duty)), _) => {
                let duty = slug(duty);
                urgent(t!("duty-{duty}-neglected"))
            }
            (Some(Note::Unfinished), _) => urgent(t!("finish-jump")),
            (Some(Note::Stuck), _) => calm(t!("stuck")),
            _ if entry.is_forked() => urgent(t!("which-way")),
            _ if entry.hops() > 0 => urgent(t!("keep-jumping")),
            (_, Hint::Wanted) => calm(t!("hint-wanted")),
            (_, Hint::Shown(plan)) => calm(t!("hint-shown", move = plan.code.as_str())),
            _ => table.position().duty().map(slug).and_then(|duty| urgent(t!("duty-{duty}"))),
        }
    }

    fn announce(&self, plan: &Plan) -> String {
        let diagram = self.session.table.position().diagram();
        let cells = plan.cells();
        let mut names = cells.iter().filter_map(|&cell| Some(diagram.square(cell)?.name.as_str()));
        let moved = t!(
            "announce-move",
            colour = self.colour(plan.piece.side),
            from = names.next().unwrap_or_default(),
            to = names.collect::<Vec<_>>().join(", "),
            captures = plan.captures.len(),
        );
        if plan.promotion.is_some() { format!("{moved} {}", t!("crowned")) } else { moved }
    }

    fn result(&self, outcome: Outcome) -> ResultView {
        let (game, reason) = (&self.session.game, slug(outcome.reason));
        let Some(winner) = outcome.winner else {
            return ResultView {
                verdict: Verdict::Drawn,
                headline: t!("result-draw"),
                reason: t!("draw-{reason}"),
            };
        };
        let (verdict, headline) = match game.seats[winner] {
            Seat::Person => (Verdict::Won, t!("result-win")),
            Seat::Engine { .. } => (Verdict::Lost, t!("result-loss")),
        };
        let you = |side| !game.is_shared() && game.seats[side] == Seat::Person;
        let who = |side| if you(side) { "you".into() } else { self.colour(side) };
        let reason = format!(
            "{} {}",
            t!("wins", who = who(winner)),
            t!("loss-{reason}", who = who(!winner))
        );
        ResultView { verdict, headline, reason }
    }
}
