//! The search past the horizon.

use super::ordering::bring_best_forward;
use super::tree::{Stopped, Tree, Window};
use super::{MAX_PLY, Searchable};
use crate::Score;

impl<G: Searchable> Tree<'_, G> {
    /// Follows forcing moves, so that no position is judged in mid-exchange. `beyond` counts the
    /// plies already followed.
    pub(super) fn quiesce(
        &mut self,
        position: &G,
        ply: u8,
        beyond: u8,
        mut window: Window,
    ) -> Result<Score, Stopped> {
        self.count_node()?;
        if ply >= MAX_PLY || G::SELECTION.is_some_and(|selection| beyond >= selection.capture_plies)
        {
            return Ok(position.evaluate());
        }
        // Where only a check obliges, standing still can be tried before any move is generated.
        let standing =
            (G::SELECTION.is_some() && !position.is_in_check()).then(|| position.evaluate());
        if let Some(score) = standing.filter(|&score| score >= window.beta) {
            return Ok(score);
        }
        let obliged = position.generate_forcing(&mut self.generated);
        let mut best = match (obliged, self.generated.is_empty()) {
            (true, true) => return Ok(position.score_without_moves(ply)),
            (true, false) => -Score::INFINITE,
            (false, _) => standing.unwrap_or_else(|| position.evaluate()),
        };
        let first = self.stack_generated(position, ply, None);
        for next in first..self.stack.len() {
            if best >= window.beta {
                break;
            }
            window.alpha = window.alpha.max(best);
            bring_best_forward(&mut self.stack[next..]);
            let candidate = self.stack[next];
            if let Some(selection) = G::SELECTION.filter(|_| best > Score::lost_at(MAX_PLY)) {
                let hopeless =
                    |score: Score| score + candidate.gain + 2 * selection.margin <= window.alpha;
                if candidate.gain <= 0 || standing.is_some_and(hopeless) {
                    continue;
                }
            }
            best = best.max(-self.quiesce(
                &position.play(candidate.mv),
                ply + 1,
                beyond + 1,
                window.flipped(),
            )?);
        }
        self.stack.truncate(first);
        Ok(best)
    }
}
