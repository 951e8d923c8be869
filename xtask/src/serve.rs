//! A static file server for trying the web build.

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, anyhow};
use flate2::Compression;
use flate2::write::GzEncoder;
use tiny_http::{Header, Request, Response, Server};

const USUAL_PORT: u16 = 8080;

struct File {
    media_type: String,
    plain: Vec<u8>,
    gzipped: Vec<u8>,
}

/// Serves `site` until interrupted. The files are read once, so no request names a path on disk.
pub fn serve(site: &Path, port: Option<u16>) -> Result<()> {
    let files = load(site)?;
    let listen = |port| {
        Server::http(("127.0.0.1", port))
            .map_err(|error| anyhow!("cannot use port {port}: {error}"))
    };
    let server = port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen)?;
    println!("King Me is at http://{}/ (Ctrl+C stops it)", server.server_addr());
    std::thread::scope(|scope| {
        for request in server.incoming_requests() {
            scope.spawn(|| answer(request, &files));
        }
    });
    Ok(())
}

fn load(site: &Path) -> Result<HashMap<String, File>> {
    let mut files = HashMap::new();
    for name in crate::web::files(site)? {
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
