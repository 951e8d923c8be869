//! Puts a game's state into words.

use kingme_game::{Diagram, Outcome, PerSide, Piece, Plan, Side, Spoils};
use kingme_games::GameId;
use kingme_profile::{SavedGame, Seat};
use kingme_table::{Millis, OfferKind};

use super::computer::{DrawAnswer, Purpose};
use super::helping::Help;
use super::session::{Coaching, Note};
use super::{ClockView, Question, ResultView, SeatView, Session, Tone, Verdict, duty_prompt};
use crate::{games, honours};
use text::{slug, summary};

/// What the player of a seat is called, from across the table.
pub fn seat_name(game: &SavedGame, side: Side, person: impl FnOnce() -> String) -> String {
    match game.seats[side] {
        Seat::Engine { level, .. } => games::level_name(level),
        Seat::Remote => honours::guest_name(&game.opponent),
        Seat::Person => person(),
    }
}

/// A move in words, for a screen reader.
pub fn announce(game: GameId, diagram: &Diagram, plan: &Plan) -> String {
    let cells = plan.cells();
    let mut names = cells.iter().filter_map(|&cell| Some(diagram.square(cell)?.name.as_str()));
    let family = game.family();
    let how = match (plan.is_drop(), plan.escort, plan.captures.first()) {
        (true, ..) => "drop",
        (_, Some(_), _) => "escort",
        (.., Some(_)) => "capture",
        _ => "move",
    };
    let moved = t!(
        "{family}-announce",
        how = how,
        colour = games::side_name(game, plan.piece.side),
        kind = games::kind_name(plan.piece.kind),
        from = if plan.is_drop() { "" } else { names.next().unwrap_or_default() },
        to = names.collect::<Vec<_>>().join(", "),
        captures = plan.captures.len(),
        victim = plan
            .captures
            .first()
            .map(|capture| games::kind_name(capture.piece.kind))
            .unwrap_or_default(),
    );
    let promoted =
        plan.promotion.map(|kind| t!("{family}-announce-promotion", kind = games::kind_name(kind)));
    [moved].into_iter().chain(promoted).collect::<Vec<_>>().join(" ")
}

pub(super) struct Words<'a> {
    pub session: &'a Session,
    pub diagram: Diagram,
}

impl Words<'_> {
    pub fn colour(&self, side: Side) -> String {
        games::colour_name(self.diagram.colours[side])
    }

    pub fn seat(&self, side: Side, now: Millis) -> SeatView {
        let Session { table, game, entry, .. } = self.session;
        let (to_move, low) = (table.turn() == Some(side), self.session.low_time());
        let (trophies, lead) = self.material(side);
        let (question, asked) = self.question(side).unzip();
        SeatView {
            side,
            is_person: game.seats[side] == Seat::Person,
            name: match game.seats[side] {
                Seat::Remote => self.called(side),
                _ => seat_name(game, side, || {
                    if game.is_shared() { self.colour(side) } else { t!("you") }
                }),
            },
            status: self.saying(side).unwrap_or_else(|| self.status(side)),
            to_move,
            clock: table.time_left(side, now).map(|left| {
                let zero_at = (to_move && table.is_running()).then(|| now.saturating_add(left));
                ClockView {
                    left: if zero_at.is_some() { 0 } else { left },
                    zero_at,
                    low,
                    period: game.record.clock.period(),
                }
            }),
            trophies,
            lead,
            can_declare: to_move && table.position().can_declare(),
            prompt: asked.map(|text| (Tone::Urgent, text)).or_else(|| self.prompt(side)),
            question,
            can_undo: table.can_undo(side) || to_move && entry.hops() > 0,
            in_play: self.session.is_live() && !self.is_cut(),
        }
    }

    fn taken_by(&self, side: Side) -> impl Iterator<Item = Piece> {
        let captures = self.session.table.played().iter().flat_map(|plan| &plan.captures);
        captures.map(|capture| capture.piece).filter(move |piece| piece.side != side)
    }

    fn material(&self, side: Side) -> (Vec<Piece>, i32) {
        let description = self.session.game.record.game.description();
        if description.spoils != Spoils::Valued {
            return (Vec::new(), 0);
        }
        let mut trophies: Vec<_> = self.taken_by(side).collect();
        trophies
            .sort_by_key(|piece| description.kinds.iter().position(|kind| kind.name == piece.kind));
        let standing = self.diagram.squares.iter().filter_map(|square| square.piece);
        let worth =
            |piece: Piece| description.worth(piece.kind) * if piece.side == side { 1 } else { -1 };
        (trophies, standing.map(worth).sum())
    }

    fn status(&self, side: Side) -> String {
        let Session { table, game, computer, preferences, .. } = self.session;
        let depth = computer.depth.filter(|_| preferences.show_depth);
        let thinking = matches!(computer.purpose(), Some(Purpose::Move(..)));
        let doing = match (table.turn(), game.seats[side]) {
            (None, _) => None,
            (Some(turn), Seat::Remote) => {
                Some(if turn == side { t!("thinking") } else { t!("waiting") })
            }
            (Some(turn), Seat::Person) => {
                Some(if turn == side { t!("your-move") } else { t!("waiting") })
            }
            (Some(turn), Seat::Engine { .. }) => Some(match depth {
                Some(0) => t!("from-book"),
                Some(depth) if thinking => t!("looking-ahead", depth = depth),
                Some(depth) => t!("looked-ahead", depth = depth),
                None if turn == side && self.session.turn.coaching == Coaching::None => {
                    t!("thinking")
                }
                None => t!("waiting"),
            }),
        };
        // After an online game the line is needed for the rating and the rematch.
        let has_room = !game.is_online() || table.outcome().is_none();
        let counted = has_room && game.record.game.description().spoils == Spoils::Counted;
        let took = counted.then(|| t!("took", count = self.taken_by(side).count()));
        let wins = game.wins();
        let tally =
            (game.is_shared() && wins != PerSide::default()).then(|| t!("won", count = wins[side]));
        let rated =
            (game.stakes.is_rated() && game.seats[side] == Seat::Person).then(|| t!("rated"));
        summary(
            self.whereabouts(side)
                .or(doing)
                .into_iter()
                .chain(took)
                .chain(tally)
                .chain(rated)
                .chain(self.rating(side)),
        )
    }

    fn question(&self, side: Side) -> Option<(Question, String)> {
        let Session { table, game, turn, .. } = self.session;
        if turn.resigning == Some(side) {
            return Some((
                Question { yes: Some(t!("resign")), no: t!("keep-playing") },
                t!("ask-resign"),
            ));
        }
        if let (Coaching::Warning(reason), Seat::Person) = (&turn.coaching, game.seats[side]) {
            let question = Question { yes: Some(t!("take-back")), no: t!("play-on") };
            return Some((question, t!("coach-warning", reason = reason.as_str())));
        }
        if let (Some(help), Seat::Person) = (self.session.costly_help, game.seats[side]) {
            let (help, yes) = match help {
                Help::Hint => ("hint", t!("take-hint")),
                Help::Undo(_) => ("undo", t!("take-back")),
            };
            let stake = if game.stakes.rated { "rating" } else { "crown" };
            return Some((
                Question { yes: Some(yes), no: t!("play-on") },
                t!("ask-{stake}", help = help),
            ));
        }
        let offer = table.offer().filter(|_| {
            game.level().is_none() && game.seats[side] == Seat::Person && !self.is_cut()
        })?;
        if offer.by == side {
            let waiting = t!("offer-waiting", who = self.called(!side));
            return Some((Question { yes: None, no: t!("withdraw") }, waiting));
        }
        let text = match offer.kind {
            OfferKind::Draw => t!("ask-draw", who = self.called(offer.by)),
            OfferKind::Takeback => t!("ask-takeback", who = self.called(offer.by)),
        };
        Some((Question { yes: Some(t!("accept")), no: t!("decline") }, text))
    }

    fn prompt(&self, side: Side) -> Option<(Tone, String)> {
        let Session { table, game, entry, turn, stage, concluded, .. } = self.session;
        let (urgent, calm) = (|text| Some((Tone::Urgent, text)), |text| Some((Tone::Calm, text)));
        if let Some(outcome) = table.outcome().filter(|_| *concluded) {
            return calm(self.result(outcome).reason);
        }
        if self.is_cut() {
            return urgent(t!("reconnecting-detail"));
        }
        match turn.note {
            Some(Note::Declined(offer)) if offer.by == side => {
                return calm(t!("declined", who = self.called(!side)));
            }
            Some(Note::ComputerDeclined(DrawAnswer::Ahead)) => {
                return calm(t!("draw-declined-ahead"));
            }
            Some(Note::ComputerDeclined(DrawAnswer::TooEarly)) => {
                return calm(t!("draw-declined-early"));
            }
            _ if table.offer().is_some() && game.level().is_some() => {
                return calm(t!("draw-considering"));
            }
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
            return self.absence();
        }
        let declaring =
            || table.position().can_declare().then(|| (Tone::Urgent, t!("may-declare")));
        (turn.misses.prompt(entry).or_else(|| turn.hint.prompt()))
            .or_else(declaring)
            .or_else(|| duty_prompt(table.position()))
            .or_else(|| self.absence())
    }

    pub fn result(&self, outcome: Outcome) -> ResultView {
        let (game, reason) = (&self.session.game, slug(outcome.reason));
        let Some(winner) = outcome.winner else {
            return ResultView {
                verdict: Verdict::Drawn,
                headline: t!("result-draw"),
                reason: t!("draw-{reason}", family = game.record.game.family()),
            };
        };
        let (verdict, headline) = match game.seats[winner] {
            Seat::Person => (Verdict::Won, t!("result-win")),
            Seat::Remote if self.session.is_watching() => {
                (Verdict::Won, t!("result-watched", who = self.called(winner)))
            }
            Seat::Engine { .. } | Seat::Remote => (Verdict::Lost, t!("result-loss")),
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
