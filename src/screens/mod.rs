//! One component for each screen. They hold layout, and leave the logic to the models.

mod game;
mod home;
mod new_game;
mod rules;
mod settings;
mod setup;
mod unfinished;

pub use self::game::Game;
pub use self::home::Home;
pub use self::new_game::NewGame;
pub use self::rules::Rules;
pub use self::settings::Settings;
pub use self::unfinished::Unfinished;
