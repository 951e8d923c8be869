//! The app's state, and the wiring between the models, the screens and the platform.

mod app;
mod connecting;
mod importing;
mod learning;
mod library;
mod navigation;
mod notices;
mod playing;
mod root;
mod sharing;
mod studying;

pub use self::app::{App, use_app};
pub use self::importing::Import;
pub use self::navigation::{Screen, Sheet};
pub use self::root::Root;
pub use self::sharing::Export;
