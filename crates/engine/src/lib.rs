//! The computer opponent: one search for every game, eight levels, and each game's evaluation.
//!
//! Ask an [`Engine`] with a [`Request`]. Both that and the [`Report`] can be serialised, so the
//! engine can sit on a thread, in a Web Worker or behind a pipe.

mod checkers;
mod chess;
mod engine;
mod level;
mod limits;
#[doc(hidden)]
pub mod linear;
mod score;
mod search;
mod shogi;

pub use engine::{Engine, Monitor, Report, Request, RequestError};
pub use level::{Level, UnknownLevel};
pub use limits::Limits;
pub use score::Score;
