//! The static library that the Xcode project links.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::shell::{Run, announce};
use crate::toolchain::Toolchain;

pub const TARGETS: [&str; 3] = [crate::toolchain::IOS, "aarch64-apple-ios-sim", "x86_64-apple-ios"];

pub fn build(target: &str) -> Result<()> {
    let toolchain = Toolchain::for_target(target)?;
    announce(&format!("Building for {target}"));
    // rustc also lists what the library must be linked with, which the checks compare with Xcode's.
    let products = toolchain.products("release");
    toolchain
        .cargo("rustc", "--release --package kingme-phone --crate-type staticlib --")?
        .arg(format!("--print=native-static-libs={}", products.join("needs.txt").display()))
        .run()?;
    let folder = Path::new("dist/ios").join(target);
    fs::create_dir_all(&folder)?;
    fs::copy(products.join("libkingme_phone.a"), folder.join("libkingme.a"))?;
    fs::copy(products.join("needs.txt"), folder.join("needs.txt"))?;
    announce(&format!("Wrote {}", folder.join("libkingme.a").display()));
    Ok(())
}
