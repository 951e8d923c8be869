//! The web build.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{Run, announce, files, fresh_folder};
use crate::toolchain::{self, Toolchain};

/// Marks where the page, which the native apps share, takes `web/head.html`.
const BROWSER_ONLY: &str = "<!-- browser only -->";

/// Stands for the folder of the code, which is named after the whole site's contents so that no
/// cache can mix two versions.
const VERSION: &str = "VERSION";

/// `dx serve --web` builds only the page's program, and finds the workers here by `Dioxus.toml`.
const WORKERS: &str = "dist/dx/wasm";

/// The page's program, and its workers'.
pub const PACKAGES: &str =
    "--package kingme --package kingme-worker --features kingme-worker/browser";

/// Builds the site, and returns its folder.
pub fn build() -> Result<PathBuf> {
    let toolchain = Toolchain::for_target(toolchain::WEB)?;
    announce("Building the web app");
    toolchain.cargo("build", &format!("--profile web --bins {PACKAGES}"))?.run()?;

    let site = fresh_folder("dist/web".into())?;
    let (programs, code) = (toolchain.products("web"), site.join(VERSION));
    bind(&programs.join("kingme.wasm"), &code)?;
    for file in ["start.js", "offline.js"] {
        fs::copy(Path::new("web").join(file), code.join(file))?;
    }
    copy_files(&write_workers(&programs)?, &code)?;
    copy_files(Path::new("web/public"), &site)?;

    let page = fs::read_to_string("web/index.html")?
        .replace(BROWSER_ONLY, &fs::read_to_string("web/head.html")?);
    let version = fingerprint(&site, &page)?;
    fs::rename(code, site.join(&version))?;
    let kept = [vec!["./".to_owned()], files(&site)?].concat();
    let worker = fs::read_to_string("web/service-worker.js")?;
    let worker = format!("const BUILD = {{ version: {version:?}, files: {kept:?} }};\n{worker}");
    fs::write(site.join("service-worker.js"), worker)?;
    fs::write(site.join("index.html"), page.replace(VERSION, &version))?;
    announce(&format!("Wrote {}", site.display()));
    Ok(site)
}

/// Gathers what the page's workers load, and returns its folder.
fn write_workers(programs: &Path) -> Result<PathBuf> {
    let folder = fresh_folder(WORKERS.into())?;
    bind(&programs.join("kingme-worker.wasm"), &folder)?;
    for file in ["worker.js", "archive.js"] {
        fs::copy(Path::new("web").join(file), folder.join(file))?;
    }
    fs::copy("assets/checkers/endings.bin", folder.join("endings.bin"))?;
    Ok(folder)
}

fn bind(program: &Path, folder: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(program)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
        .context("wasm-bindgen failed: is wasm-bindgen-cli-support at wasm-bindgen's version?")
}

fn copy_files(from: &Path, to: &Path) -> Result<()> {
    for file in files(from)? {
        fs::copy(from.join(&file), to.join(file))?;
    }
    Ok(())
}

fn fingerprint(site: &Path, page: &str) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    hasher.write(page.as_bytes());
    for file in files(site)? {
        hasher.write(&fs::read(site.join(file))?);
    }
    Ok(format!("app-{:016x}", hasher.finish()))
}
