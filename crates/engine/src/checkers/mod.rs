//! Checkers as the search sees it.

mod evaluation;

use kingme_checkers::bitboard::Direction;
use kingme_checkers::{Move, Position, Rules};
use kingme_game::Game;

use crate::Score;
use crate::level::{Ladder, Strength};
use crate::search::{MAX_PLY, Searchable};

/// A bitboard's squares lie in its low 35 bits.
const BITS: usize = 35;

impl Searchable for Position {
    const LADDER: Ladder = [
        Strength { depth: 1, ending: 1, nodes: 200, whim: 700 },
        Strength { depth: 1, ending: 1, nodes: 400, whim: 330 },
        Strength { depth: 2, ending: 5, nodes: 1_000, whim: 230 },
        Strength { depth: 2, ending: 9, nodes: 3_000, whim: 110 },
        Strength { depth: 4, ending: 9, nodes: 8_000, whim: 60 },
        Strength { depth: MAX_PLY, ending: 9, nodes: 10_000, whim: 12 },
        Strength { depth: MAX_PLY, ending: 9, nodes: 150_000, whim: 4 },
        Strength { depth: MAX_PLY, ending: 9, nodes: u64::MAX, whim: 2 },
    ];

    const MOVE_SLOTS: usize = 2 * BITS * BITS;

    #[inline]
    fn evaluate(&self) -> Score {
        evaluation::evaluate(self)
    }

    #[inline]
    fn generate_forcing(&self, moves: &mut Vec<Move>) -> bool {
        self.generate_jumps(moves);
        let can_step = |direction| self.step_targets(self.side_to_move(), direction) != 0;
        self.rules().must_jump && !moves.is_empty() || !Direction::ALL.into_iter().any(can_step)
    }

    #[inline]
    fn gain(&self, mv: Move) -> i32 {
        if mv.victims() == 0 {
            return self.crowns(mv).into();
        }
        2 * evaluation::count(mv.victims()) + evaluation::count(mv.victims() & self.kings())
    }

    #[inline]
    fn move_slot(&self, mv: Move) -> usize {
        let (from, to) = (mv.from().trailing_zeros() as usize, mv.to().trailing_zeros() as usize);
        (self.side_to_move() as usize * BITS + from) * BITS + to
    }

    fn score_without_moves(&self, ply: u8) -> Score {
        Score::lost_at(ply)
    }

    #[inline]
    fn reversible_plies(&self) -> usize {
        self.quiet_plies().into()
    }

    #[inline]
    fn is_drawn(&self) -> bool {
        self.quiet_plies() >= Rules::DRAWING_QUIET_PLIES
    }

    fn extra_depth(&self) -> u8 {
        match 32 - self.empty().count_ones() {
            ..=4 => 9,
            5..=6 => 3,
            7..=10 => 1,
            _ => 0,
        }
    }
}
