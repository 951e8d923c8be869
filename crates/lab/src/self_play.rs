//! Positions to learn from, a line each: the position, then its score and the game's result in
//! half points, both for the side to move.

use std::io::{Write, stdout};
use std::ops::Range;

use anyhow::Result;
use kingme_engine::Level;
use kingme_game::{PerSide, Side};
use kingme_games::GameId;

use crate::contest::Contest;

/// Each game is written whole as it ends, so a run that is stopped can go on from a later seed.
pub fn run(game: GameId, seeds: Range<u64>, nodes: u64) -> Result<()> {
    // Its small whim varies the play, and its small hash table is quick to clear.
    let level = Level::try_from(6)?;
    for seed in seeds {
        let opening = 6 + usize::try_from(seed % 6)?;
        let contest = Contest { game, levels: PerSide::from_fn(|_| level), nodes, opening, seed };
        let mut seen = Vec::new();
        let result = contest.play(|position, report| {
            if position.duty().is_none() && report.score.plies_to_end().is_none() {
                seen.push((position.fen(), position.side_to_move(), report.clone()));
            }
        })?;
        let mut text = Vec::new();
        for (fen, side, report) in seen {
            let best = game.history(&fen)?.play(&report.line[0])?;
            if best.captures.is_empty() && best.promotion.is_none() {
                let result = if side == Side::First { result } else { 2 - result };
                writeln!(text, "{fen}\t{}\t{result}", report.score.hundredths())?;
            }
        }
        stdout().write_all(&text)?;
        if seed % 500 == 0 {
            eprintln!("seed {seed}");
        }
    }
    Ok(())
}
