//! What every game has in common: two sides, an outcome, a picture and the [`Game`] trait.

mod diagram;
mod error;
mod history;
mod outcome;
mod plan;
mod side;

pub use diagram::{Cell, Diagram, Piece, Square};
pub use error::{MoveError, PositionError};
pub use history::{AnyHistory, History};
pub use outcome::{Outcome, Reason};
pub use plan::{Capture, Duty, Plan, Remark, Spot};
pub use side::{PerSide, Side};

/// A position in a game for two, together with the rules that govern it.
///
/// Positions are immutable values: [`play`](Game::play) returns a new one.
pub trait Game: Clone + 'static {
    /// A move, meaningful in the position that produced it.
    type Move: Copy + Eq;

    /// Reads a position under the same rules as this one.
    fn with_fen(&self, fen: &str) -> Result<Self, PositionError>;

    /// The text that [`with_fen`](Game::with_fen) reads.
    fn fen(&self) -> String;

    /// Whose turn it is.
    fn side_to_move(&self) -> Side;

    /// Appends every legal move, always in the same order. Draw rules are not consulted.
    fn generate_moves(&self, moves: &mut Vec<Self::Move>);

    /// The position after a move, which must be legal here.
    fn play(&self, mv: Self::Move) -> Self;

    /// A hash that is equal for positions which count as repetitions of each other.
    fn key(&self) -> u64;

    /// How the game has ended, if it has. `earlier` holds the positions before this one.
    fn outcome(&self, earlier: &[Self]) -> Option<Outcome>;

    /// The move as it is stored and exchanged with other programs.
    fn move_code(&self, mv: Self::Move) -> String;

    /// Finds the legal move that `code` names.
    fn parse_move(&self, code: &str) -> Result<Self::Move, MoveError>;

    /// The position as a board draws it.
    fn diagram(&self) -> Diagram;

    /// The move as a player enters it and sees it.
    fn plan(&self, mv: Self::Move) -> Plan;

    /// What the rules demand of this turn, when that rules out other moves.
    fn duty(&self) -> Option<Duty>;

    /// Every legal move.
    fn legal_moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.generate_moves(&mut moves);
        moves
    }
}

/// Counts the lines of exactly `depth` plies, the usual proof of a move generator.
pub fn perft<G: Game>(position: &G, depth: u8) -> u64 {
    fn count<G: Game>(position: &G, depth: u8, stack: &mut Vec<G::Move>) -> u64 {
        let first = stack.len();
        position.generate_moves(stack);
        let moves = first..stack.len();
        let lines = match depth {
            1 => moves.len() as u64,
            _ => moves.map(|index| count(&position.play(stack[index]), depth - 1, stack)).sum(),
        };
        stack.truncate(first);
        lines
    }
    if depth == 0 { 1 } else { count(position, depth, &mut Vec::new()) }
}
