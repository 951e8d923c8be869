//! One component for each screen. They hold layout, and leave the logic to the models.

mod campaign;
mod connection;
mod drill;
mod editor;
mod game;
mod home;
mod import;
mod learn;
mod library;
mod lobby;
mod looks;
mod new_game;
mod profile;
mod rules;
mod settings;
mod setup;
mod share;
mod study;

pub use self::campaign::Campaign;
pub use self::connection::Connection;
pub use self::drill::Drill;
pub use self::editor::Editor;
pub use self::game::Game;
pub use self::home::Home;
pub use self::import::Import;
pub use self::learn::{Learn, Lessons};
pub use self::library::Library;
pub use self::lobby::Lobby;
pub use self::new_game::{NewGame, PlayOn};
pub use self::profile::Profile;
pub use self::rules::Rules;
pub use self::settings::Settings;
pub use self::share::ShareSheet;
pub use self::study::Study;
