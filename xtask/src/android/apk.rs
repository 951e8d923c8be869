//! Turns the host's sources and the library into an unsigned APK.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::tools::Tools;
use crate::shell::{Run, command, files};

const SOURCES: &str = "android/app/src/main";

/// One of the values that `gradle.properties` holds for both ways of building.
pub fn setting(name: &str) -> Result<String> {
    let (text, prefix) =
        (fs::read_to_string("android/gradle.properties")?, format!("kingme.{name}="));
    let value = text.lines().find_map(|line| line.strip_prefix(&prefix));
    value.map(Into::into).with_context(|| format!("android/gradle.properties lacks {prefix}"))
}

/// Works in `parts`, which already holds `lib`.
pub fn assemble(tools: &Tools, parts: &Path) -> Result<PathBuf> {
    let (packed, aligned) = (parts.join("packed.apk"), parts.join("aligned.apk"));
    compile_host(tools, parts)?;
    link_resources(tools, parts, &packed)?;
    let libraries = files(&parts.join("lib"))?.into_iter().map(|name| format!("lib/{name}"));
    command("aapt add")
        .arg(&packed)
        .arg("classes.dex")
        .args(libraries)
        .current_dir(parts)
        .read()?;
    command("zipalign 4").arg(packed).arg(&aligned).run()?;
    Ok(aligned)
}

fn compile_host(tools: &Tools, parts: &Path) -> Result<()> {
    let (java, classes) = (Path::new(SOURCES).join("java"), parts.join("classes"));
    fs::create_dir_all(&classes)?;
    fs::copy(&tools.classes, parts.join("android.jar"))?;
    command(
        "javac --release 8 -encoding utf-8 -Werror -Xlint:all,-options,-classfile,-path -classpath",
    )
    .args([&tools.classes, Path::new("-d"), &classes])
    .args(files(&java)?.iter().map(|name| java.join(name)))
    .run()?;
    command("java -classpath")
        .arg(&tools.dx)
        .args(["com.android.dx.command.Main", "--dex", "--output=classes.dex", "classes"])
        .current_dir(parts)
        .run()
}

fn link_resources(tools: &Tools, parts: &Path, apk: &Path) -> Result<()> {
    let (manifest, compiled) = (parts.join("AndroidManifest.xml"), parts.join("resources.zip"));
    // Gradle adds the package itself, and refuses a manifest that names one.
    let opening = format!("<manifest package=\"{}\" ", setting("applicationId")?);
    let text = fs::read_to_string(format!("{SOURCES}/AndroidManifest.xml"))?;
    fs::write(&manifest, text.replacen("<manifest ", &opening, 1))?;

    command(&format!("aapt2 compile --dir {SOURCES}/res -o")).arg(&compiled).run()?;
    let version = env!("CARGO_PKG_VERSION");
    let code = version
        .split('.')
        .try_fold(0, |code, part| part.parse().map(|part: u32| code * 1000 + part))?;
    let (oldest, target) = (setting("minSdk")?, setting("targetSdk")?);
    command(&format!("aapt2 link --min-sdk-version {oldest} --target-sdk-version {target}"))
        .args(["--version-name", version, "--version-code", &code.to_string(), "-I"])
        .args([
            &tools.resources,
            Path::new("--manifest"),
            &manifest,
            Path::new("-o"),
            apk,
            &compiled,
        ])
        .run()
}
