//! What a player owns, and how it is stored. `docs/storage.md` describes the files.

mod file_store;
mod format;
mod library;
mod profile;
mod progress;
mod recall;
mod saved_game;
mod settings;
mod store;

pub use file_store::FileStore;
pub use format::Flaw;
pub use library::{
    Archive, Card, Entry, FileArchive, Filter, Imported, Kept, Library, LibraryError, Listing,
    Shelf,
};
pub use profile::{Profile, Trouble};
pub use progress::{
    Attempt, Feat, GameResult, Mistake, Moment, Points, Progress, Rating, ladder_rating,
};
pub use saved_game::{SavedGame, Seat, Stakes};
pub use settings::{Animation, Choices, Opponent, PieceStyle, Settings, SoundSet, Theme, Visit};
pub use store::Store;
