use kingme_game::Side;

use crate::bitboard::{Direction, each};
use crate::{Move, Position};

/// Takes the generator's moves. Steps come a direction at a time, so counting them is cheap.
pub(crate) trait Sink {
    fn steps(&mut self, direction: Direction, targets: u64);
    fn jump(&mut self, jump: Move);
}

impl Sink for Vec<Move> {
    #[inline]
    fn steps(&mut self, direction: Direction, targets: u64) {
        for to in each(targets) {
            self.push(Move::step(direction.origin(to), to));
        }
    }

    #[inline]
    fn jump(&mut self, jump: Move) {
        self.push(jump);
    }
}

impl Sink for u64 {
    #[inline]
    fn steps(&mut self, _: Direction, targets: u64) {
        *self += Self::from(targets.count_ones());
    }

    #[inline]
    fn jump(&mut self, _: Move) {
        *self += 1;
    }
}

impl Position {
    /// Appends every whole jump open to the side to move.
    #[inline]
    pub fn generate_jumps(&self, moves: &mut Vec<Move>) {
        self.jumps_of(self.jumpers(self.side), moves);
    }

    /// The pieces of `side` that could jump if it were that side's turn.
    #[inline]
    pub fn jumpers(&self, side: Side) -> u64 {
        let (own, enemy, empty) = (self.pieces(side), self.pieces(!side), self.empty());
        let backward = if self.rules.men_jump_backward { own } else { own & self.kings };
        let can_jump = |way: Direction| way.origin(enemy & way.origin(empty));
        let (down, up) = if side == Side::First { (own, backward) } else { (backward, own) };
        down & (can_jump(Direction::DownLeft) | can_jump(Direction::DownRight))
            | up & (can_jump(Direction::UpLeft) | can_jump(Direction::UpRight))
    }

    /// The empty squares that `side`'s pieces reach by one step in `direction`.
    #[inline]
    pub fn step_targets(&self, side: Side, direction: Direction) -> u64 {
        let own = self.pieces(side);
        let able = if direction.is_forward_for(side) { own } else { own & self.kings };
        direction.step(able) & self.empty()
    }

    #[expect(clippy::inline_always, reason = "a call would cost as much as counting the steps")]
    #[inline(always)]
    pub(crate) fn generate_all(&self, sink: &mut impl Sink) {
        let jumpers = self.jumpers(self.side);
        if jumpers != 0 {
            self.jumps_of(jumpers, sink);
            if self.rules.must_jump {
                return;
            }
        }
        // Written out, so that each direction's shifts are constants.
        let mut steps = |direction| sink.steps(direction, self.step_targets(self.side, direction));
        steps(Direction::DownLeft);
        steps(Direction::DownRight);
        steps(Direction::UpLeft);
        steps(Direction::UpRight);
    }

    #[inline(never)]
    fn jumps_of(&self, jumpers: u64, sink: &mut impl Sink) {
        for from in each(jumpers) {
            let any_way = self.rules.men_jump_backward || from & self.kings != 0;
            let free_if = |allowed: bool| if allowed { self.empty() | from } else { 0 };
            let down = self.side == Side::First;
            let jumper =
                Jumper { below: free_if(any_way || down), above: free_if(any_way || !down) };
            jumper.hop(
                Move::step(from, from),
                self.theirs,
                jumper.landings(from, self.theirs),
                sink,
            );
        }
    }
}

/// Where a piece may land by a hop down the board, and by one up it. A man is crowned only
/// afterwards, so one that cannot jump backward stops on the far row.
#[derive(Clone, Copy)]
struct Jumper {
    below: u64,
    above: u64,
}

impl Jumper {
    #[inline]
    fn landings(self, at: u64, targets: u64) -> u64 {
        let down = (at << 4 & targets) << 4 | (at << 5 & targets) << 5;
        let up = (at >> 4 & targets) >> 4 | (at >> 5 & targets) >> 5;
        down & self.below | up & self.above
    }

    /// Reports each way to finish `jump` through one of `landings`. Victims stay on the board
    /// meanwhile, which changes nothing: no hop can land on one of their rows.
    #[expect(clippy::inline_always, reason = "most jumps are one hop, and need no call")]
    #[inline(always)]
    fn hop(self, jump: Move, targets: u64, landings: u64, sink: &mut impl Sink) {
        for landing in each(landings) {
            let longer = jump.with_hop(landing);
            match self.landings(landing, targets & !longer.victims()) {
                0 => sink.jump(longer),
                further => self.hop_on(longer, targets, further, sink),
            }
        }
    }

    #[inline(never)]
    fn hop_on(self, jump: Move, targets: u64, landings: u64, sink: &mut impl Sink) {
        self.hop(jump, targets, landings, sink);
    }
}
