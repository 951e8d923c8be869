//! What `cargo xtask test` and `cargo xtask bench` run, quickest first.

use anyhow::Result;

use crate::shell::{Run, announce, cargo, command, target_folder};
use crate::toolchain::{self, Toolchain};
use crate::{android, ios, licences, system, web};

pub fn run(quick: bool) -> Result<()> {
    system::require(system::WINDOW)?;
    if !(cargo("fmt --version").succeeds() && cargo("clippy --version").succeeds()) {
        announce("Installing rustfmt and clippy (rustup component add)");
        command("rustup component add rustfmt clippy").run()?;
    }
    announce("Formatting");
    cargo("fmt --all --check").run()?;
    announce("Clippy");
    cargo("clippy --locked --workspace --all-targets -- -D warnings").run()?;
    announce("Rust tests");
    cargo("test --locked --workspace").run()?;
    if quick {
        return Ok(());
    }

    announce("Licences");
    licences::check()?;
    system::require_node_packages()?;
    announce("Scripts and styles: formatting, lint and types");
    command("npm run --silent check").run()?;
    for target in [toolchain::WEB, toolchain::ANDROID, toolchain::IOS] {
        let toolchain = Toolchain::for_target(target)?;
        announce(&format!("Clippy for {target}"));
        let packages = if target == toolchain::WEB { web::PACKAGES } else { "--package kingme" };
        toolchain
            .cargo("clippy", &format!("{packages} --package kingme-phone -- -D warnings"))?
            .run()?;
    }

    phone_packages()?;

    system::require(system::VIRTUAL_SCREEN)?;
    web::build()?;
    cargo("build --locked --workspace --bins").run()?;
    announce("End-to-end tests");
    command("npx playwright test").env("KINGME_BINARIES", target_folder()?.join("debug")).run()
}

fn phone_packages() -> Result<()> {
    if !system::has("apt-get") {
        announce("Skipping the phones' packages, whose tools come from Debian");
        return Ok(());
    }
    system::require(system::INSPECTORS)?;
    let parts = android::build()?;
    ios::build(toolchain::IOS)?;
    announce("The phones' packages");
    let tests =
        ["android", "android-contract", "ios"].map(|name| format!("tests/packages/{name}.js"));
    command("node --test").args(tests).env("KINGME_ANDROID_PARTS", parts).run()
}

pub fn bench() -> Result<()> {
    system::require_node_packages()?;
    web::build()?;
    cargo("build --locked --release --package kingme-cli").run()?;
    announce("Measuring. Keep the machine otherwise idle.");
    command("node tests/bench/run.js")
        .env("KINGME_BINARIES", target_folder()?.join("release"))
        .env("KINGME_XTASK", std::env::current_exe()?)
        .run()
}
