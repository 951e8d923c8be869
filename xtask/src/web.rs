//! The web build.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{Run, announce};
use crate::toolchain::{self, Toolchain};

/// Marks where the page, which the native apps share, takes `web/head.html`.
const BROWSER_ONLY: &str = "<!-- browser only -->";

/// Builds the site, and returns its folder.
pub fn build() -> Result<PathBuf> {
    let toolchain = Toolchain::for_target(toolchain::WEB)?;
    announce("Building the web app");
    toolchain.cargo("build", "--profile web --package kingme --bin kingme")?.run()?;

    let site = PathBuf::from("dist/web");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    Bindgen::new()
        .input_path(toolchain.products("web").join("kingme.wasm"))
        .web(true)?
        .typescript(false)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&site)
        .context("wasm-bindgen failed: is wasm-bindgen-cli-support at wasm-bindgen's version?")?;

    let page = fs::read_to_string("web/index.html")?;
    fs::write(
        site.join("index.html"),
        page.replace(BROWSER_ONLY, &fs::read_to_string("web/head.html")?),
    )?;
    for file in ["start.js", "icon.svg"] {
        fs::copy(format!("web/{file}"), site.join(file))?;
    }
    announce(&format!("Wrote {}", site.display()));
    Ok(site)
}

/// The path of every file below `folder`, as a URL would give it, in order.
pub fn files(folder: &std::path::Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            names.push(entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(names)
}
