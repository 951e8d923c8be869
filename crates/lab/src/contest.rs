//! One game between two settings of the engine, and the tally of many.

use std::fmt;

use kingme_engine::Score;
use kingme_engine::lab::{Player, Searchable};
use kingme_game::{Game, History, PerSide, Side};
use rand::prelude::*;

/// A game that lasts longer than this is called a draw.
pub const MOST_PLIES: usize = 400;

/// A generator that gives the same numbers on every machine.
pub fn seeded(seed: u64) -> impl Rng {
    rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// A game that has begun with random moves.
pub fn random_opening<G: Game>(start: &G, plies: usize, seed: u64) -> History<G> {
    let (mut history, mut rng) = (History::new(start.clone()), seeded(seed));
    for _ in 0..plies {
        if let Some(&mv) = history.current().legal_moves().choose(&mut rng) {
            history.push(mv);
        }
    }
    history
}

/// The first side's score in half points.
pub fn half_points(winner: Option<Side>) -> u8 {
    match winner {
        Some(Side::First) => 2,
        Some(Side::Second) => 0,
        None => 1,
    }
}

/// Plays on until the game ends, or `watch` stops it by returning false. That is shown each
/// position with the move chosen and its score. Returns the winner.
pub fn play_out<G: Searchable>(
    history: &mut History<G>,
    players: &mut PerSide<Player>,
    seed: u64,
    mut watch: impl FnMut(&G, G::Move, Score) -> bool,
) -> Option<Side> {
    while history.earlier().len() < MOST_PLIES {
        let position = history.current();
        if let Some(outcome) = position.outcome(history.earlier()) {
            return outcome.winner;
        }
        if position.can_declare() {
            return Some(position.side_to_move());
        }
        let found = players[position.side_to_move()].choose(history, seed)?;
        if !watch(position, found.best, found.score) {
            break;
        }
        history.push(found.best);
    }
    None
}

/// One player's results from openings that were each played with both colours.
#[derive(Default)]
pub struct Tally {
    /// Losses, draws and wins.
    games: [u32; 3],
    pairs: Vec<f64>,
}

impl Tally {
    /// Takes the winners with the player first, and then second.
    pub fn add(&mut self, [as_first, as_second]: [Option<Side>; 2]) {
        let points = [half_points(as_first), 2 - half_points(as_second)];
        for half_points in points {
            self.games[usize::from(half_points)] += 1;
        }
        self.pairs.push(f64::from(points[0] + points[1]) / 4.0);
    }

    fn pair_count(&self) -> f64 {
        f64::from(self.games.iter().sum::<u32>() / 2)
    }

    fn share(&self) -> f64 {
        self.pairs.iter().sum::<f64>() / self.pair_count()
    }

    /// The difference in rating that would give this share of the points.
    pub fn elo(&self) -> f64 {
        400.0 * (self.share() / (1.0 - self.share())).log10()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([lost, drawn, won], share) = (self.games, self.share());
        let squares: f64 = self.pairs.iter().map(|pair| (pair - share).powi(2)).sum();
        let margin = 196.0 * squares.sqrt() / self.pair_count();
        let (percent, elo) = (100.0 * share, self.elo());
        write!(formatter, "{percent:.1} % ±{margin:.1} (+{won} ={drawn} -{lost}), {elo:+.0} Elo")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tally_counts_from_the_players_side_in_both_colours() {
        let mut tally = Tally::default();
        tally.add([Some(Side::First), Some(Side::Second)]);
        tally.add([Some(Side::First), Some(Side::First)]);
        assert_eq!(tally.to_string(), "75.0 % ±34.6 (+3 =0 -1), +191 Elo");
    }
}
