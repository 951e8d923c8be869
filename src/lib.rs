//! King Me, the app: one component tree for phones, the desktop and the web.

#[macro_use]
extern crate kingme_text as text;

mod board;
mod drill;
mod games;
mod honours;
mod labels;
mod online;
mod platform;
mod play;
mod screens;
mod shell;
mod study;
mod widgets;

/// Opens the app. Outside a browser, it returns when the app closes.
pub fn run() {
    platform::launch(shell::Root);
}
