use kingme_game::{DECLARATION, History};
use rand::prelude::*;

use super::tree::{Budget, Footprint, Stopped, Tree, Window};
use super::{HashTable, MAX_PLY, Searchable};
use crate::level::Strength;
use crate::{Limits, Monitor, Report, Score};

/// Under a time limit, an only move is searched just deep enough to report a fair score.
const ONLY_MOVE_DEPTH: u8 = 4;

/// A forced end is trusted once the search has gone this far past it, since reductions can hide
/// a quicker one.
const PLIES_PAST_THE_END: i32 = 4;

struct RootMove<M> {
    mv: M,
    whim: i32,
}

/// Searches ever deeper until a limit stops it. The first iteration always finishes, so there is
/// always a move to report.
pub(crate) fn search<G: Searchable>(
    history: &History<G>,
    strength: Strength,
    limits: Limits,
    seed: u64,
    table: &mut HashTable,
    monitor: &mut dyn Monitor,
) -> Report {
    let position = history.current();
    if position.can_declare() {
        return Report {
            depth: 1,
            nodes: 1,
            score: -Score::lost_at(1),
            line: vec![DECLARATION.into()],
        };
    }
    let extra_depth = position.extra_depth().min(strength.ending);
    // Endings are won by small steps, which a full-sized whim would drown.
    let whim = strength.whim / (1 + i32::from(extra_depth));
    let mut moves = root_moves(position, whim, seed);
    if moves.is_empty() {
        return Report { score: position.score_without_moves(0), ..Report::default() };
    }
    let only_move = (moves.len() == 1 && limits.time_ms.is_some()).then_some(ONLY_MOVE_DEPTH);
    let level_depth = strength.depth.saturating_add(extra_depth);
    let deepest = [limits.depth, only_move].into_iter().flatten().fold(level_depth, u8::min);
    let budget = Budget {
        nodes: strength.nodes.min(limits.nodes.unwrap_or(u64::MAX)),
        time_ms: limits.time_ms.unwrap_or(u64::MAX),
    };

    table.age();
    let line = history.earlier().iter().chain([position]).map(Footprint::of).collect();
    let mut tree = Tree::new(line, table, monitor);
    let mut report = Report::default();
    for depth in 1..=deepest.clamp(1, MAX_PLY) {
        tree.root_depth = depth;
        let finished = iterate(&mut tree, position, &mut moves, depth, &mut report.score).is_ok();
        report.nodes = tree.nodes;
        report.line = expected_line(position, moves[0].mv, depth, tree.table);
        if !finished {
            break;
        }
        report.depth = depth;
        tree.monitor.progress(&report);
        tree.budget = Some(budget);

        let end = report.score.plies_to_end();
        let settled = end.is_some_and(|plies| plies.abs() + PLIES_PAST_THE_END <= depth.into());
        let late = limits.deepen_ms.is_some_and(|time| tree.monitor.elapsed_ms() >= time);
        if settled || late || tree.monitor.is_cancelled() {
            break;
        }
    }
    report
}

fn root_moves<G: Searchable>(position: &G, whim: i32, seed: u64) -> Vec<RootMove<G::Move>> {
    // Named, because `SmallRng` differs between 32 and 64 bits and a seed should not.
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed ^ position.key());
    let mut moves = position.legal_moves();
    moves.shuffle(&mut rng);
    moves.into_iter().map(|mv| RootMove { mv, whim: rng.random_range(0..=whim) }).collect()
}

/// Searches each move to `depth`, keeping the best at the front and its score in `best_score`.
/// Both are sound even if the search stops half way, because the previous best is tried first.
fn iterate<G: Searchable>(
    tree: &mut Tree<G>,
    position: &G,
    moves: &mut [RootMove<G::Move>],
    depth: u8,
    best_score: &mut Score,
) -> Result<(), Stopped> {
    // A whim never outweighs the distance to a forced end.
    let with_whim =
        |score: Score, whim: i32| if score.is_decisive() { score } else { score + whim };
    let mut to_beat = -Score::INFINITE;
    for index in 0..moves.len() {
        let RootMove { mv, whim } = moves[index];
        let window = Window { alpha: with_whim(to_beat, -whim), beta: Score::INFINITE };
        let late = G::SELECTION.is_some() && depth >= 4 && index >= 4 && position.gain(mv) <= 0;
        let reduction = (index > 0).then_some(late.into());
        let score = tree.score_move(&position.play(mv), depth - 1, 1, window, reduction)?;
        if score > window.alpha {
            (to_beat, *best_score) = (with_whim(score, whim), score);
            moves[..=index].rotate_right(1);
        }
    }
    Ok(())
}

/// The best move, followed by what the hash table expects.
fn expected_line<G: Searchable>(
    root: &G,
    best: G::Move,
    depth: u8,
    table: &HashTable,
) -> Vec<String> {
    let step = |(position, mv): &(G, G::Move)| {
        let next = position.play(*mv);
        let reply = *next.legal_moves().get(table.get(next.key(), 0)?.best)?;
        Some((next, reply))
    };
    std::iter::successors(Some((root.clone(), best)), step)
        .take(depth.into())
        .map(|(position, mv)| position.move_code(mv))
        .collect()
}
