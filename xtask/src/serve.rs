//! A static file server for trying the web build.

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::net::{IpAddr, Ipv4Addr};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use flate2::Compression;
use flate2::write::GzEncoder;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tiny_http::{Header, Request, Response, Server};

const USUAL_PORT: u16 = 8080;

struct File {
    media_type: String,
    plain: Vec<u8>,
    gzipped: Vec<u8>,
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
    let listen = |port| {
        Server::http((bound, port)).map_err(|error| anyhow!("cannot use port {port}: {error}"))
    };
    let server = port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen)?;
    let port = server.server_addr().to_ip().context("the server has no port")?.port();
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
    std::thread::scope(|scope| {
        for request in server.incoming_requests() {
            scope.spawn(|| answer(request, &files));
        }
    });
    Ok(())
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
        files.insert(format!("/{name}"), File { media_type, plain, gzipped: encoder.finish()? });
    }
    Ok(files)
}

fn answer(request: Request, files: &HashMap<String, File>) {
    let path = request.url().split('?').next().unwrap_or_default();
    let takes_gzip = (request.headers().iter()).any(|header| {
        header.field.equiv("Accept-Encoding") && header.value.as_str().contains("gzip")
    });
    let response = match files.get(if path == "/" { "/index.html" } else { path }) {
        None => Response::from_string("Not found").with_status_code(404),
        Some(file) => {
            let (body, encoding) =
                if takes_gzip { (&file.gzipped, "gzip") } else { (&file.plain, "identity") };
            [
                ("Content-Type", file.media_type.as_str()),
                ("Content-Encoding", encoding),
                ("Cache-Control", "no-cache"),
            ]
            .into_iter()
            .filter_map(|(name, value)| Header::from_bytes(name, value).ok())
            .fold(Response::from_data(body.clone()), Response::with_header)
        }
    };
    // A browser may hang up at any time.
    request.respond(response).ok();
}
