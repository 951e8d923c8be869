use kingme_game::{Game, History, MoveError, PositionError};
use kingme_games::{GameId, with_start};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::search::{HashTable, Searchable, search};
use crate::{Level, Limits, Score};

/// A position to think about, with the moves that led to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Request {
    /// The game and its rule set.
    pub game: GameId,
    /// The start position.
    pub start: String,
    /// The moves since, which tell the search what would be a repetition.
    pub moves: Vec<String>,
    /// How well to play.
    pub level: Level,
    /// When to stop.
    pub limits: Limits,
    /// Decides among moves that are about equally good.
    pub seed: u64,
}

impl Request {
    /// The top level's view of a position, with no limits yet.
    pub fn new(game: GameId, start: String, moves: Vec<String>) -> Self {
        Self { game, start, moves, level: Level::TOP, limits: Limits::default(), seed: 0 }
    }

    /// Checks the position and the moves.
    pub fn check(&self) -> Result<(), RequestError> {
        with_start!(self.game, |start| self.replay(&start).map(drop))
    }

    fn replay<G: Game>(&self, start: &G) -> Result<History<G>, RequestError> {
        let mut history = History::new(start.with_fen(&self.start)?);
        for code in &self.moves {
            history.push(history.current().parse_move(code)?);
        }
        Ok(history)
    }
}

/// Why a request has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RequestError {
    /// The start position is not valid.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A move cannot be played.
    #[error(transparent)]
    Move(#[from] MoveError),
}

/// What the search has found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The plies searched.
    pub depth: u8,
    /// The positions visited.
    pub nodes: u64,
    /// The prospects of the side to move.
    pub score: Score,
    /// The best move, then the play expected after it. Empty if there is no legal move.
    /// A side that can win by declaration has [`DECLARATION`](kingme_game::DECLARATION) here.
    pub line: Vec<String>,
}

/// The search's link to the world while it runs.
pub trait Monitor {
    /// The time since the request was made.
    fn elapsed_ms(&self) -> u64;

    /// Whether to stop now and report the best move so far.
    fn is_cancelled(&self) -> bool {
        false
    }

    /// Hears of each finished iteration.
    fn progress(&mut self, _report: &Report) {}
}

/// A searcher, with what it remembers from one move to the next.
#[derive(Default)]
pub struct Engine {
    memory: Option<((GameId, Level), HashTable)>,
}

impl Engine {
    /// Searches until a limit is reached or the monitor cancels.
    pub fn think(
        &mut self,
        request: &Request,
        monitor: &mut dyn Monitor,
    ) -> Result<Report, RequestError> {
        with_start!(request.game, |start| self.think_from(&start, request, monitor))
    }

    fn think_from<G: Searchable>(
        &mut self,
        start: &G,
        request: &Request,
        monitor: &mut dyn Monitor,
    ) -> Result<Report, RequestError> {
        let history = request.replay(start)?;
        let strength = request.level.strength(&G::LADDER);
        // A weak level must not inherit what a strong one found, after a hint for instance.
        let owner = (request.game, request.level);
        self.memory.take_if(|(previous, _)| *previous != owner);
        let (_, table) =
            self.memory.get_or_insert_with(|| (owner, HashTable::for_nodes(strength.nodes)));
        Ok(search(&history, strength, request.limits, request.seed, table, monitor))
    }
}
