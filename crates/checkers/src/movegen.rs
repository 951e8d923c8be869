use kingme_game::Side;

use crate::bitboard::{Direction, each};
use crate::{Move, Position};

impl Position {
    /// Appends every whole jump open to the side to move.
    #[inline]
    pub fn generate_jumps(&self, moves: &mut Vec<Move>) {
        for from in each(self.jumpers(self.side)) {
            let any_way = self.rules.men_jump_backward || from & self.kings != 0;
            self.extend_jump(Move::step(from, from), any_way, moves);
        }
    }

    /// The pieces of `side` that could jump if it were that side's turn.
    #[inline]
    pub fn jumpers(&self, side: Side) -> u64 {
        let (own, enemy, empty) = (self.pieces(side), self.pieces(!side), self.empty());
        let backward = if self.rules.men_jump_backward { own } else { own & self.kings };
        Direction::ALL.into_iter().fold(0, |jumpers, direction| {
            let able = if direction.is_forward_for(side) { own } else { backward };
            let back = direction.reverse();
            jumpers | able & back.step(enemy & back.step(empty))
        })
    }

    /// The empty squares that `side`'s pieces reach by one step in `direction`.
    #[inline]
    pub fn step_targets(&self, side: Side, direction: Direction) -> u64 {
        let own = self.pieces(side);
        let able = if direction.is_forward_for(side) { own } else { own & self.kings };
        direction.step(able) & self.empty()
    }

    #[inline]
    pub(crate) fn generate_all(&self, moves: &mut Vec<Move>) {
        let before = moves.len();
        self.generate_jumps(moves);
        if self.rules.must_jump && moves.len() > before {
            return;
        }
        for direction in Direction::ALL {
            for to in each(self.step_targets(self.side, direction)) {
                moves.push(Move::step(direction.reverse().step(to), to));
            }
        }
    }

    /// Appends each way to finish `jump`. A man is crowned only afterwards, so one that cannot
    /// jump backward stops on the far row.
    fn extend_jump(&self, jump: Move, any_way: bool, moves: &mut Vec<Move>) {
        // Victims stay on the board meanwhile: no hop can land on one of their rows.
        let (targets, free) = (self.theirs & !jump.victims(), self.empty() | jump.from());
        let mut finished = true;
        for direction in Direction::ALL {
            let victim = direction.step(jump.to()) & targets;
            let landing = direction.step(victim) & free;
            if landing != 0 && (any_way || direction.is_forward_for(self.side)) {
                finished = false;
                self.extend_jump(jump.with_hop(direction, victim, landing), any_way, moves);
            }
        }
        if finished {
            moves.push(jump);
        }
    }
}
