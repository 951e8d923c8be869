use anyhow::Result;
use kingme_engine::Level;
use kingme_game::PerSide;
use kingme_games::GameId;

use crate::contest::Contest;

pub fn run(game: GameId, openings: u64, nodes: u64, mut levels: Vec<u8>) -> Result<()> {
    if levels.is_empty() {
        levels.extend(2..=Level::TOP.number());
    }
    for number in levels {
        let pairing = PerSide {
            first: Level::try_from(number)?,
            second: Level::try_from(number.saturating_sub(1))?,
        };
        let mut by_half_points = [0u32; 3];
        for seed in 0..openings {
            let play = |levels| Contest { game, levels, nodes, opening: 2, seed }.play(|_, _| {});
            by_half_points[usize::from(play(pairing)?)] += 1;
            by_half_points[usize::from(2 - play(pairing.swapped())?)] += 1;
        }
        let [lost, drawn, won] = by_half_points;
        let score = 50.0 * f64::from(2 * won + drawn) / f64::from(won + drawn + lost);
        println!("{game} level {number} v {}: {score:.1} % (+{won} ={drawn} -{lost})", number - 1);
    }
    Ok(())
}
