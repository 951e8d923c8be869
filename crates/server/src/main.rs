//! `kingme-server`. `docs/server.md` is its manual.

mod hub;
mod limits;
mod room;
mod site;
mod socket;
mod store;
mod web;

use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;

use crate::hub::Hub;
use crate::limits::Limits;
use crate::site::Site;
use crate::store::Store;

/// Referees games of King Me between two devices, and serves the web app.
#[derive(Parser)]
#[command(name = "kingme-server", version)]
struct Options {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// The folder for the database, which is made if need be
    #[arg(long, value_name = "DIR", required_unless_present = "forgetful")]
    data: Option<PathBuf>,
    /// Keep games and ratings only until the server stops
    #[arg(long, conflicts_with = "data")]
    forgetful: bool,
    /// The web app, as `cargo xtask web` writes it
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Take each player's address from the end of X-Forwarded-For. Only for use behind a proxy.
    #[arg(long)]
    behind_proxy: bool,
    /// Stop when standard input closes, and so with the program that started it
    #[arg(long, hide = true)]
    tethered: bool,
    #[command(flatten)]
    limits: Limits,
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result<()> {
    let Options { listen, limits, .. } = *options;
    let site = options.web.as_deref().map(Site::load).transpose()?.unwrap_or_default();
    let listener =
        TcpListener::bind(listen).with_context(|| format!("cannot listen on {listen}"))?;
    let store = options.data.as_deref().map_or_else(Store::in_memory, Store::open)?;
    let hub = Hub::open(store, limits)?;
    let files = rlimit::increase_nofile_limit(u64::MAX)?;
    if files < limits.max_connections.into() {
        eprintln!(
            "warning: the system allows only {files} open files, so fewer connections than that"
        );
    }
    let address = listener.local_addr()?;
    let (events, inbox) = hub::channel();
    let runtime = tokio::runtime::Runtime::new()?;
    web::start(
        &runtime,
        listener,
        site,
        socket::Door::new(events.clone(), limits, options.behind_proxy),
    )?;
    runtime.spawn(hub::tick(events));
    if options.tethered {
        std::thread::spawn(|| {
            std::io::copy(&mut std::io::stdin(), &mut std::io::sink()).ok();
            std::process::exit(0)
        });
    }
    println!("Listening on {address}");
    // Nobody has been told of what could not be stored, so stopping loses nothing.
    hub.run(inbox).context("the database failed")
}
