//! What happens along one of the engine's lines.

use kingme_engine::{Line, Request, Score};
use kingme_game::{Description, Duty, Plan, Side};
use kingme_games::GameId;
use serde::{Deserialize, Serialize};

/// Further down a line, the engine is less sure and a person would not look.
const HORIZON: usize = 12;

/// A combination has to start this soon to be the point of a move.
const FUSE: usize = 6;

/// How a side is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Standing {
    Lost,
    Worse,
    Level,
    Better,
    Won,
}

impl Standing {
    /// From the share of the points that the side can expect.
    pub fn of(share: f32) -> Self {
        match share {
            ..0.22 => Self::Lost,
            ..0.38 => Self::Worse,
            ..=0.62 => Self::Level,
            ..=0.78 => Self::Better,
            _ => Self::Won,
        }
    }
}

/// What a side takes and gives in one exchange.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Haul {
    /// The kinds that it takes, greatest first.
    pub taken: Vec<String>,
    /// The kinds that it gives up. Except in a game that counts pieces, like cancels like.
    pub given: Vec<String>,
}

/// A line, as the side that starts it sees it.
pub(crate) struct Course {
    pub game: GameId,
    pub side: Side,
    pub score: Score,
    pub plans: Vec<Plan>,
    /// How many moves there were to choose from.
    pub choices: usize,
}

impl Course {
    /// Plays a line out from a request's position. It is never left in the middle of an exchange.
    pub fn new(request: &Request, line: &Line) -> Option<Self> {
        let mut history = request.game.problem(&request.start).ok()?;
        for code in &request.moves {
            history.play_on(code).ok()?;
        }
        let (side, choices) = (history.side_to_move(), history.choices());
        let moves = line.moves.iter().take(HORIZON);
        let mut plans: Vec<_> = moves.map_while(|code| history.play_on(code).ok()).collect();
        while history.duty() == Some(Duty::Capture) {
            let longest = history.plans().into_iter().max_by_key(|plan| plan.captures.len());
            let Some(plan) = longest.and_then(|plan| history.play_on(&plan.code).ok()) else {
                break;
            };
            plans.push(plan);
        }
        let replies = history.plans();
        let can_take_back = |last: &Plan| {
            let lands = last.cells().pop();
            replies
                .iter()
                .flat_map(|reply| &reply.captures)
                .any(|capture| Some(capture.cell) == lands)
        };
        if plans.last().is_some_and(|last| !last.captures.is_empty() && can_take_back(last)) {
            let quiet = plans.iter().rposition(|plan| plan.captures.is_empty());
            plans.truncate(quiet.map_or(1, |quiet| quiet + 1));
        }
        plans.first()?;
        Some(Self { game: request.game, side, score: line.score, plans, choices })
    }

    pub fn description(&self) -> &'static Description {
        self.game.description()
    }

    pub fn standing(&self) -> Standing {
        Standing::of(self.score.share(self.game))
    }

    /// The moves until this side wins, or with a minus sign until it loses, if the end is in sight.
    pub fn moves_to_end(&self) -> Option<i32> {
        self.score.plies_to_end().map(|plies| plies.midpoint(plies.signum()))
    }

    fn balance_of(&self, plans: &[Plan]) -> i32 {
        let worth = |capture: &kingme_game::Capture| {
            self.description().worth(capture.piece.kind)
                * if capture.piece.side == self.side { -1 } else { 1 }
        };
        plans.iter().flat_map(|plan| &plan.captures).map(worth).sum()
    }

    /// The worth of what this side has taken by the end, less that of what it has lost.
    pub fn balance(&self) -> i32 {
        self.balance_of(&self.plans)
    }

    /// The first exchange, if it goes the way that `sign` says and the line never makes up for it.
    pub fn haul(&self, sign: i32) -> Option<Haul> {
        let is_quiet = |plan: &Plan| plan.captures.is_empty();
        let first = self.plans.iter().take(FUSE).position(|plan| !is_quiet(plan))?;
        // A lull of one move does not end it: a shot often has a quiet move in the middle.
        let lull = (first..=self.plans.len())
            .find(|&ply| self.plans.iter().skip(ply).take(2).all(is_quiet))?;
        let exchange = &self.plans[..lull];
        if self.balance_of(exchange).signum() != sign || self.balance().signum() != sign {
            return None;
        }
        let victims = |side| {
            let captures = exchange.iter().flat_map(|plan| &plan.captures);
            let mut kinds: Vec<_> = captures
                .filter(|capture| capture.piece.side == side)
                .map(|capture| capture.piece.kind)
                .collect();
            kinds.sort_by_key(|kind| -self.description().worth(kind));
            kinds
        };
        let (mut taken, mut given) = (victims(!self.side), victims(self.side));
        if !self.counts_pieces() {
            taken.retain(|kind| {
                let worth = |kind| self.description().worth(kind);
                let like = given.iter().position(|other| worth(other) == worth(kind));
                like.map(|like| given.remove(like)).is_none()
            });
        }
        let owned = |kinds: Vec<&str>| kinds.into_iter().map(Into::into).collect();
        Some(Haul { taken: owned(taken), given: owned(given) })
    }

    /// Whether players of this game speak of how many pieces, and not of which.
    pub fn counts_pieces(&self) -> bool {
        self.description().spoils == kingme_game::Spoils::Counted
    }

    /// Whether a piece of `side` is crowned within `plies`, in a game where that is an event.
    pub fn crowns(&self, side: Side, plies: usize) -> bool {
        let is_event = self.description().customs.contains(&kingme_game::Custom::Crowning);
        is_event
            && self
                .plans
                .iter()
                .take(plies)
                .any(|plan| plan.piece.side == side && plan.promotion.is_some())
    }

    /// The moves that show the point: to the end of the game if that is near, or else of the action.
    pub fn codes(&self) -> Vec<String> {
        let is_event = |plan: &Plan| !plan.captures.is_empty() || plan.promotion.is_some();
        let last_event = self.plans.iter().rposition(is_event).map_or(0, |ply| ply + 1);
        let shown =
            if self.moves_to_end().is_some() { self.plans.len() } else { last_event.max(4) };
        self.plans.iter().take(shown).map(|plan| plan.code.clone()).collect()
    }
}
