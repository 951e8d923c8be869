//! One game being played: its moves, clocks, undo and offers, and entering a move by touch.
//!
//! Nothing here reads the time. Callers pass it in, as milliseconds from any fixed moment.

mod clock;
mod entry;
mod record;
mod table;

pub use clock::{Millis, TimeControl};
pub use entry::{Entered, Entry, Gesture};
pub use record::{Ply, Record, RecordError};
pub use table::{Offer, OfferKind, Table};
