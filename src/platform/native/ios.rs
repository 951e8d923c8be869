use std::io;
use std::path::PathBuf;

use dioxus::mobile::Config;

pub fn config() -> Config {
    Config::new()
}

pub fn data_folder() -> io::Result<PathBuf> {
    super::standard_data_folder()
}
