//! Iterative-deepening alpha-beta, generic over the game.

pub(crate) mod exchange;
mod hash_table;
mod ordering;
mod quiescence;
mod root;
mod selection;
mod tree;

pub(crate) use hash_table::HashTable;
use kingme_game::Game;
pub(crate) use root::search;
pub(crate) use selection::Selection;

use crate::Score;
use crate::level::Ladder;

/// The longest line that the search follows.
pub(crate) const MAX_PLY: u8 = 120;

/// What the search needs to know of a game beyond its rules.
pub(crate) trait Searchable: Game {
    /// The limits of each level.
    const LADDER: Ladder;

    /// One more than the largest [`move_slot`](Self::move_slot).
    const MOVE_SLOTS: usize;

    /// How boldly to prune, if the game allows it at all.
    const SELECTION: Option<Selection> = None;

    /// Whether a side loses by repeating a position with a check on every move.
    const PERPETUAL_CHECK_LOSES: bool = false;

    /// Judges a position without looking ahead.
    fn evaluate(&self) -> Score;

    /// Appends the moves that must be followed past the horizon. Returns whether the side to move
    /// is obliged to play one of them.
    fn generate_forcing(&self, moves: &mut Vec<Self::Move>) -> bool;

    /// Roughly what a move wins at once: zero for a quiet one, and less if it loses the exchange.
    fn gain(&self, mv: Self::Move) -> i32;

    /// Whether a quiet move's piece can stand where it goes.
    fn is_safe(&self, _mv: Self::Move) -> bool {
        true
    }

    /// Whether the side to move is in check.
    fn is_in_check(&self) -> bool {
        false
    }

    /// The position after a pass, where passing would be no better than moving.
    fn pass(&self) -> Option<Self> {
        None
    }

    /// A small number that stands for "the same move" in other positions.
    fn move_slot(&self, mv: Self::Move) -> usize;

    /// The result for a side with no legal move, `ply` plies from the root.
    fn score_without_moves(&self, ply: u8) -> Score;

    /// How many plies back this position could have stood before.
    fn reversible_plies(&self) -> usize;

    /// Whether a rule other than repetition draws the game, given that there is a legal move.
    fn is_drawn(&self) -> bool;

    /// The plies that a level of limited depth may add because the board has emptied.
    fn extra_depth(&self) -> u8;
}
