//! What the search leaves out, or looks at less closely.

use super::ordering::Candidate;
use super::tree::{Stopped, Tree, Window};
use super::{MAX_PLY, Searchable};
use crate::Score;

/// The pruning that suits a game with many moves, in which passing would seldom help. Checkers is
/// not one: its sacrifices are forced, and having to move often loses.
#[derive(Clone, Copy)]
pub(crate) struct Selection {
    /// How far one ply is likely to move the evaluation.
    pub margin: i32,
    /// The quiet moves that are always tried near the horizon.
    pub quiet_moves: usize,
    /// The most plies followed past the horizon.
    pub capture_plies: u8,
}

/// Within this many plies of the horizon, the evaluation is trusted to prune.
const SHALLOW: u8 = 6;

/// How deeply to search a move.
pub(super) enum Effort {
    Skip,
    Search { depth: u8, reduction: u8 },
}

/// What the moves of one node have in common.
pub(super) struct Node {
    pub depth: u8,
    pub ply: u8,
    pub move_count: usize,
    /// Its evaluation, in a selective search, unless it is in check.
    pub standing: Option<Score>,
}

impl<G: Searchable> Tree<'_, G> {
    /// A score at or above beta, if the position is so good that its moves need no search.
    pub(super) fn cut_early(
        &mut self,
        position: &G,
        node: &Node,
        window: Window,
    ) -> Result<Option<Score>, Stopped> {
        let (Some(selection), Some(standing)) = (G::SELECTION, node.standing) else {
            return Ok(None);
        };
        if !window.is_scout() || window.beta.is_decisive() || standing < window.beta {
            return Ok(None);
        }
        if node.depth <= SHALLOW
            && standing - selection.margin * i32::from(node.depth) >= window.beta
        {
            return Ok(Some(standing));
        }
        let Some(passed) = (node.depth >= 3 && self.passed_at != Some(node.ply - 1))
            .then(|| position.pass())
            .flatten()
        else {
            return Ok(None);
        };
        let outer = self.passed_at.replace(node.ply);
        let depth = node.depth.saturating_sub(4 + node.depth / 4);
        let score = self.score_move(&passed, depth, node.ply + 1, window, None)?;
        self.passed_at = outer;
        Ok((score >= window.beta).then_some(if score.is_decisive() { window.beta } else { score }))
    }

    /// Judges the move that leads to `child`, after `tried` others of which the best scored `best`.
    pub(super) fn effort(
        &self,
        (position, child): (&G, &G),
        node: &Node,
        candidate: &Candidate<G::Move>,
        (tried, best): (usize, Score),
        window: Window,
    ) -> Effort {
        let Node { depth, ply, move_count, standing } = *node;
        let quiet = candidate.gain <= 0;
        let Some(selection) = G::SELECTION else {
            // A forced reply costs no depth: it adds nothing to the width of the tree.
            let reduction =
                if quiet && window.is_scout() { gentle_reduction(depth, tried) } else { 0 };
            return Effort::Search { depth: depth - u8::from(move_count > 1), reduction };
        };
        let is_safe = || {
            if candidate.gain == 0 { position.is_safe(candidate.mv) } else { candidate.gain > 0 }
        };
        let checks = child.is_in_check();
        if checks && is_safe() {
            // Long runs of checks would otherwise swallow the whole search.
            let extended = ply < self.root_depth.saturating_mul(2);
            return Effort::Search { depth: depth - u8::from(!extended), reduction: 0 };
        }
        if quiet && depth <= SHALLOW && best > Score::lost_at(MAX_PLY) && !checks {
            let reach = selection.margin * (i32::from(depth) + 1);
            let late = tried >= selection.quiet_moves + usize::from(depth * depth) * 2;
            if standing.is_some_and(|score| late || score + reach <= window.alpha)
                || depth <= 3 && !is_safe()
            {
                return Effort::Skip;
            }
        }
        let reduction = if quiet && depth >= 2 && tried >= 2 {
            let steep =
                u8::try_from((1 + depth.ilog2()) * (1 + tried.ilog2()) / 5).unwrap_or(u8::MAX);
            steep.saturating_sub(
                u8::from(!window.is_scout()) + u8::from(candidate.has_good_record()),
            )
        } else {
            0
        };
        Effort::Search { depth: depth - 1, reduction }
    }
}

/// The plies taken off a quiet move that comes late in the order, in a game of few moves.
fn gentle_reduction(depth: u8, tried: usize) -> u8 {
    match (depth, tried) {
        (..3, _) | (_, ..2) => 0,
        (6.., 5..) => 2,
        _ => 1,
    }
}
