//! One game between two settings of the engine.

use anyhow::{Context, Result};
use kingme_engine::{Engine, Level, Monitor, Report, Request};
use kingme_game::{AnyHistory, DECLARATION, PerSide, Side};
use kingme_games::GameId;
use rand::prelude::*;

/// A game that lasts longer than this is called a draw.
const MOST_PLIES: usize = 400;

struct Untimed;

impl Monitor for Untimed {
    fn elapsed_ms(&self) -> u64 {
        0
    }
}

pub struct Contest {
    pub game: GameId,
    pub levels: PerSide<Level>,
    pub nodes: u64,
    /// The plies played at random before the engines take over.
    pub opening: usize,
    pub seed: u64,
}

impl Contest {
    /// Plays the game, showing `watch` each position with what the engine made of it. Returns the
    /// first side's score in half points.
    pub fn play(&self, mut watch: impl FnMut(&dyn AnyHistory, &Report)) -> Result<u8> {
        let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut history = self.game.history(&self.game.start_fen())?;
        let mut request = Request::new(self.game, self.game.start_fen(), Vec::new());
        (request.seed, request.limits.nodes) = (self.seed, Some(self.nodes));
        let mut engines = PerSide::<Engine>::default();
        let half_points = |winner| match winner {
            Some(Side::First) => 2,
            Some(Side::Second) => 0,
            None => 1,
        };
        for ply in 0..MOST_PLIES {
            if let Some(outcome) = history.outcome() {
                return Ok(half_points(outcome.winner));
            }
            let side = history.side_to_move();
            let code = if ply < self.opening {
                history
                    .plans()
                    .choose(&mut rng)
                    .context("a game in progress has a move")?
                    .code
                    .clone()
            } else {
                request.level = self.levels[side];
                let report = engines[side].think(&request, &mut Untimed)?;
                watch(history.as_ref(), &report);
                report.line.into_iter().next().context("the engine found no move")?
            };
            if code == DECLARATION {
                return Ok(half_points(Some(side)));
            }
            history.play(&code)?;
            request.moves.push(code);
        }
        Ok(half_points(None))
    }
}
