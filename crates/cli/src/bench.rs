//! A fixed set of searches. The node count changes only when the search does.

use std::io::{Write, stdout};
use std::time::Instant;

use anyhow::Result;
use kingme_engine::{Engine, Request, Untimed};

/// The game, the position and the depth of each search.
const SEARCHES: [(&str, &str, u8); 8] = [
    ("american", "B:W21-32:B1-12", 18),
    ("american", "B:W17,19,21,23,24,25,27,28,29,30,32:B1,2,3,5,6,8,9,10,11,12,15", 18),
    ("american", "W:W13,18,21,22,27,28,30,32:B1,3,6,7,9,11,12,20", 20),
    ("american", "B:WK10,20,K27:BK18,K19,12,3", 20),
    ("house", "B:W21-32:B1-12", 16),
    ("american-optional", "B:W21-32:B1-12", 14),
    ("chess", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq", 12),
    ("shogi", "ln1g3nl/1r1sk1gs1/p1pppp1p1/6p2/9/2P6/PP1PPPP2/1SG4R1/LN2KGSNL b B3Pbp", 9),
];

pub fn run() -> Result<()> {
    let started = Instant::now();
    let mut nodes = 0;
    for (game, fen, depth) in SEARCHES {
        let mut request = Request::new(game.parse()?, fen.into(), Vec::new());
        request.limits.depth = Some(depth);
        nodes += Engine::default().think(&request, &mut Untimed)?.nodes;
    }
    let per_second = u128::from(nodes) * 1_000_000 / started.elapsed().as_micros().max(1);
    Ok(writeln!(stdout(), "{nodes} nodes {per_second} nps")?)
}
