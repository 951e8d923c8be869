//! The app's state, and the wiring between the models, the screens and the platform.

mod app;
mod navigation;
mod notices;
mod playing;
mod root;

pub use self::app::{App, use_app};
pub use self::navigation::{Screen, Sheet};
pub use self::root::Root;
