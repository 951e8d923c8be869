//! Set-up, packaging and checks, run as `cargo xtask`.

mod checks;
mod licences;
mod serve;
mod shell;
mod system;
mod toolchain;
mod web;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::shell::{Run, cargo};

/// Each command first installs what it needs and this machine lacks.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Open the app in a phone-shaped window, or serve it if there is no display
    Play {
        /// Serve the web app, and print its address
        #[arg(long)]
        web: bool,
        /// The port to serve on [default: 8080, or any free one if that is taken]
        #[arg(long)]
        port: Option<u16>,
    },
    /// Run every check and test
    Test {
        /// Only formatting, clippy for this machine, and the Rust tests
        #[arg(long)]
        quick: bool,
    },
    /// Build the web app into dist/web
    Web,
    /// Measure the speed and size of the app and the engine
    Bench,
}

fn main() -> ExitCode {
    match run(&Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: &Task) -> Result<()> {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    match *task {
        Task::Play { web, port } if web || port.is_some() || !has_display() => {
            serve::serve(&web::build()?, port)
        }
        Task::Play { .. } => {
            system::require(system::WINDOW)?;
            cargo("run --locked --release --package kingme").run()
        }
        Task::Test { quick } => checks::run(quick),
        Task::Web => web::build().map(drop),
        Task::Bench => checks::bench(),
    }
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}
