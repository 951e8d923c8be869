//! The rules and notation of checkers.
//!
//! ```
//! use kingme_checkers::{Position, Rules};
//! use kingme_game::Game;
//!
//! let start = Position::start(Rules::AMERICAN);
//! let after = start.play(start.parse_move("11-15")?);
//! assert_eq!(after.legal_moves().len(), 7);
//! # Ok::<(), kingme_game::MoveError>(())
//! ```

pub mod bitboard;
mod description;
mod fen;
mod game;
mod movegen;
mod moves;
mod notation;
mod picture;
mod position;
mod rules;

pub use moves::Move;
pub use position::Position;
pub use rules::Rules;
