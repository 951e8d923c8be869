//! `kingme-lab`: makes the engine's weights, and measures its levels. See docs/engine.md.

mod contest;
mod fit;
mod ladder;
mod self_play;

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Parser;
use kingme_games::GameId;

/// Every command repeats exactly, given the same seed and the same weights.
#[derive(Parser)]
#[command(name = "kingme-lab")]
enum Cli {
    /// Play the engine against itself, and print its quiet positions with their labels
    SelfPlay {
        #[arg(long)]
        game: GameId,
        #[arg(long)]
        games: u64,
        /// The search for each move
        #[arg(long)]
        nodes: u64,
        /// The first game's seed. Each later game takes the next number.
        #[arg(long)]
        seed: u64,
    },
    /// Fit the evaluation's weights to positions from self-play, and print them
    Fit {
        #[arg(long)]
        game: GameId,
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Play each level against the one below
    Ladder {
        #[arg(long)]
        game: GameId,
        /// The openings, each played with both colours
        #[arg(long, default_value_t = 50)]
        openings: u64,
        /// What level 8 may search, since only time limits it in play
        #[arg(long, default_value_t = 250_000)]
        top_nodes: u64,
        /// The higher level of each match [default: 2 to 8]
        levels: Vec<u8>,
    },
}

fn main() -> Result<()> {
    match Cli::parse() {
        Cli::SelfPlay { game, games, nodes, seed } => {
            self_play::run(game, seed..seed.saturating_add(games), nodes)
        }
        Cli::Fit { game: GameId::Chess, files } => {
            fit::run::<kingme_chess::Position>(&files, fit::scale(GameId::Chess))
        }
        Cli::Fit { game: GameId::Shogi, files } => {
            fit::run::<kingme_shogi::Position>(&files, fit::scale(GameId::Shogi))
        }
        Cli::Fit { game, .. } => bail!("{game} has no weights to fit"),
        Cli::Ladder { game, openings, top_nodes, levels } => {
            ladder::run(game, openings, top_nodes, levels)
        }
    }
}
