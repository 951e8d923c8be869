//! The Android app, built with no SDK from the sources that Gradle uses.

mod apk;
mod library;
mod signing;
mod tools;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::shell::{announce, fresh_folder, target_folder};

/// Builds and signs the APK, and returns the folder of its parts, which the checks read.
pub fn build() -> Result<PathBuf> {
    let key = signing::Key::from_environment()?;
    let tools = tools::Tools::require()?;
    let parts = fresh_folder(target_folder()?.join("android"))?;
    library::build(&library::PHONE, &parts.join("lib"))?;

    announce("Packaging the Android app");
    let unsigned = apk::assemble(&tools, &parts)?;
    fs::create_dir_all("dist")?;
    key.sign(&unsigned, "dist/kingme.apk")?;
    announce("Wrote dist/kingme.apk");
    Ok(parts)
}

/// Builds the part that Gradle cannot.
pub fn build_libraries(folder: &Path) -> Result<()> {
    [library::PHONE, library::EMULATOR].iter().try_for_each(|abi| library::build(abi, folder))
}
