//! A system web view in a window of our own: the desktop, Android and iOS.

mod engine_thread;

#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_os = "ios", path = "ios.rs")]
#[cfg_attr(not(any(target_os = "android", target_os = "ios")), path = "desktop.rs")]
mod system;

use std::io;

use dioxus::prelude::*;
use kingme_profile::{FileStore, Store};

pub use self::engine_thread::EngineLink;
use super::Page;

const INDEX: &str = include_str!("../../../web/index.html");

/// The splash's colour, so that the window is never white before the page has loaded.
const GROUND: (u8, u8, u8, u8) = (0x1a, 0x1a, 0x1a, 0xff);

pub fn launch(root: fn() -> Element) {
    let config = system::config()
        .with_custom_index(INDEX.into())
        .with_background_color(GROUND)
        .with_disable_context_menu(true);
    LaunchBuilder::new().with_cfg(config).launch(root);
}

pub fn store() -> io::Result<Box<dyn Store>> {
    Ok(Box::new(FileStore::new(system::data_folder()?)))
}

/// Hears how many steps Back can take. Only a browser needs telling.
pub fn set_depth(_page: Page, _depth: usize) {}

#[cfg(not(target_os = "android"))]
fn standard_data_folder() -> io::Result<std::path::PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "kingme");
    Ok(folders.ok_or_else(|| io::Error::other("there is no home folder"))?.data_dir().into())
}
