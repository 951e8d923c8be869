use std::io;
use std::path::PathBuf;

pub use dioxus::desktop as renderer;
use dioxus::desktop::{Config, LogicalSize, WindowBuilder};

/// A window in the shape of a phone.
pub fn config() -> Config {
    let window = WindowBuilder::new()
        .with_title(t!("app-name"))
        .with_inner_size(LogicalSize::new(390, 780))
        .with_min_inner_size(LogicalSize::new(320, 320));
    Config::new().with_window(window).with_menu(None)
}

pub fn data_folder() -> io::Result<PathBuf> {
    let chosen = std::env::var_os("KINGME_DATA_DIR").filter(|folder| !folder.is_empty());
    chosen.map_or_else(super::standard_data_folder, |folder| Ok(folder.into()))
}
