//! Positions to learn from, a line each: the position, then the share of the points that the side
//! to move could expect from it.

use std::io::{Write, stdout};
use std::ops::Range;

use anyhow::Result;
use kingme_engine::Level;
use kingme_game::{PerSide, Side};
use kingme_games::GameId;

use crate::contest::Contest;
use crate::fit::{logistic, scale};

/// How much of a position's label comes from the next position's, and the rest from its own search.
/// The result alone is too noisy for the games that two cores can play.
const HINDSIGHT: f32 = 0.9;

/// Each game is written whole as it ends, so a run that is stopped can go on from a later seed.
pub fn run(game: GameId, seeds: Range<u64>, nodes: u64) -> Result<()> {
    // Its small whim varies the play, and its small hash table is quick to clear.
    let level = Level::try_from(6)?;
    for seed in seeds {
        let opening = 6 + usize::try_from(seed % 6)?;
        let contest = Contest { game, levels: PerSide::from_fn(|_| level), nodes, opening, seed };
        let mut seen = Vec::new();
        let half_points =
            contest.play(|position, report| seen.push((position.fen(), report.clone())))?;
        let (mut first_side_label, mut text) = (f32::from(half_points) / 2.0, Vec::new());
        for (fen, report) in seen.into_iter().rev() {
            let mut position = game.history(&fen)?;
            let (mover, in_check) = (position.side_to_move(), position.duty().is_some());
            let turned = |share: f32| if mover == Side::First { share } else { 1.0 - share };
            let searched =
                logistic(f32::from(i16::try_from(report.score.hundredths())?) / scale(game));
            first_side_label = HINDSIGHT * first_side_label + (1.0 - HINDSIGHT) * turned(searched);
            let quiet = position
                .play(&report.line[0])
                .is_ok_and(|best| best.captures.is_empty() && best.promotion.is_none());
            if quiet && !in_check && report.score.plies_to_end().is_none() {
                writeln!(text, "{fen}\t{:.3}", turned(first_side_label))?;
            }
        }
        stdout().write_all(&text)?;
        if seed % 500 == 0 {
            eprintln!("seed {seed}");
        }
    }
    Ok(())
}
