//! A static file server for trying the web build.

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::Router;
use axum::body::Bytes;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

const USUAL_PORT: u16 = 8080;

struct File {
    media_type: String,
    plain: Bytes,
    gzipped: Bytes,
}

/// Serves `site` until interrupted, to this machine alone unless `lan` is set. The files are read
/// once, so no request names a path on disk.
pub fn serve(site: &Path, port: Option<u16>, lan: bool) -> Result<()> {
    let files = load(site)?;
    let (bound, shown) = if lan {
        (Ipv4Addr::UNSPECIFIED, lan_address()?)
    } else {
        (Ipv4Addr::LOCALHOST, Ipv4Addr::LOCALHOST)
    };
    let listen =
        |port| TcpListener::bind((bound, port)).with_context(|| format!("cannot use port {port}"));
    let listener = port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen)?;
    listener.set_nonblocking(true)?;
    let port = listener.local_addr()?.port();
    let address = format!("http://{shown}:{port}/");
    println!("King Me is at {address} (Ctrl+C stops it)");
    if lan {
        // White on black whatever the terminal's colours, with the code's dark parts left unlit.
        let code = QrCode::new(address)?
            .render()
            .dark_color(Dense1x2::Light)
            .light_color(Dense1x2::Dark)
            .build();
        for line in code.lines() {
            println!("\x1b[97;40m{line}\x1b[0m");
        }
        println!(
            "Scan this on a phone on the same Wi-Fi. Installing it there needs HTTPS: see docs/install.md."
        );
    }
    let routes = Router::new().fallback(answer).with_state(Arc::new(files));
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await?)
    })
}

/// Prefers the range that home routers use, since the others often belong to containers or a VPN.
fn lan_address() -> Result<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs()?;
    let addresses =
        interfaces.iter().filter(|interface| !interface.is_loopback()).filter_map(|interface| {
            match interface.ip() {
                IpAddr::V4(address) => Some(address),
                IpAddr::V6(_) => None,
            }
        });
    let rank = |address: &Ipv4Addr| {
        (!address.is_private(), address.octets()[0] != 192, address.octets()[0] != 10)
    };
    addresses.min_by_key(rank).context("this machine is on no network")
}

fn load(site: &Path) -> Result<HashMap<String, File>> {
    let mut files = HashMap::new();
    for name in crate::shell::files(site)? {
        let plain = fs::read(site.join(&name))?;
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&plain)?;
        let media_type = mime_guess::from_path(&name).first_or_octet_stream().to_string();
        let file = File { media_type, plain: plain.into(), gzipped: encoder.finish()?.into() };
        files.insert(format!("/{name}"), file);
    }
    Ok(files)
}

async fn answer(State(files): State<Arc<HashMap<String, File>>>, request: Request) -> Response {
    let path = request.uri().path();
    let Some(file) = files.get(if path == "/" { "/index.html" } else { path }) else {
        return (StatusCode::NOT_FOUND, "Not found").into_response();
    };
    let accepted = request.headers().get(header::ACCEPT_ENCODING);
    let takes_gzip =
        accepted.is_some_and(|value| value.to_str().is_ok_and(|all| all.contains("gzip")));
    let (body, encoding) =
        if takes_gzip { (&file.gzipped, "gzip") } else { (&file.plain, "identity") };
    let headers = [
        (header::CONTENT_TYPE, file.media_type.as_str()),
        (header::CONTENT_ENCODING, encoding),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, body.clone()).into_response()
}
