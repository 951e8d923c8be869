//! King Me, the app: one component tree for phones, the desktop and the web.

#[macro_use]
mod text;

mod board;
mod games;
mod platform;
mod play;
mod screens;
mod shell;
mod widgets;

/// Opens the app. Outside a browser, it returns when the app closes.
pub fn run() {
    platform::launch(shell::Root);
}
