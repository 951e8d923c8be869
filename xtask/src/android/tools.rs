//! The parts of Android's SDK that Debian packages, though not all in one release.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::shell::{Run, announce, cache_folder, command, fresh_folder};
use crate::system::{self, DEBIAN_KEYS};

/// Each is only unpacked, into the cache, so nothing from another release is installed.
const PACKAGES: [(&str, &str); 3] = [
    ("libandroid-23-java", "bullseye"),
    ("dalvik-exchange", "bullseye"),
    ("android-framework-res", "trixie"),
];

pub struct Tools {
    /// The framework's classes at API 23.
    pub classes: PathBuf,
    /// The framework's resources at API 34.
    pub resources: PathBuf,
    /// The compiler from class files to dex.
    pub dx: PathBuf,
}

impl Tools {
    pub fn require() -> Result<Self> {
        system::require(system::ANDROID)?;
        let root = cache_folder()?.join("android-tools");
        if !root.exists() {
            download(&root).context(
                "could not get Android's tools; Android Studio can build android/ instead",
            )?;
        }
        Ok(Self {
            classes: root.join("usr/share/java/com.android.android-23.jar"),
            resources: root.join("usr/share/android-framework-res/framework-res.apk"),
            dx: root.join("usr/share/java/com.android.dx.jar"),
        })
    }
}

fn download(root: &Path) -> Result<()> {
    let names = PACKAGES.map(|(name, release)| format!("{name}/{release}"));
    announce(&format!("Unpacking Debian's {} in {}", names.join(", "), root.display()));
    let work = fresh_folder(root.with_extension("partial"))?;
    fs::create_dir_all(work.join("lists/partial"))?;
    let mirror = mirror()?;
    let mut sources = PACKAGES
        .map(|(_, release)| format!("deb [signed-by={DEBIAN_KEYS}] {mirror} {release} main\n"))
        .to_vec();
    sources.dedup();
    fs::write(work.join("sources.list"), sources.concat())?;

    private_apt("update", &work).run()?;
    private_apt("download", &work).args(names).run()?;
    for entry in fs::read_dir(&work)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "deb") {
            command("dpkg --extract").arg(path).arg(work.join("root")).run()?;
        }
    }
    fs::rename(work.join("root"), root)?;
    Ok(fs::remove_dir_all(work)?)
}

fn mirror() -> Result<String> {
    if let Ok(mirror) = env::var("DEBIAN_MIRROR") {
        return Ok(mirror);
    }
    let mut query = command("apt-get indextargets --format $(REPO_URI)");
    let known = query.args(["Origin: Debian", "Label: Debian"]).read()?;
    let first = known.lines().next().map(Into::into);
    first.context("apt knows no Debian mirror: run `apt-get update`, or set DEBIAN_MIRROR to one")
}

/// apt with lists of its own, so that the system's are untouched.
fn private_apt(action: &str, work: &Path) -> Command {
    let mut apt = command("apt-get -qq -o Dir::Etc::SourceParts=- -o APT::Sandbox::User=root");
    for (option, path) in
        [("Etc::SourceList", "sources.list"), ("State::Lists", "lists"), ("Cache", ".")]
    {
        apt.arg(format!("-oDir::{option}={}", work.join(path).display()));
    }
    apt.arg(action).current_dir(work);
    apt
}
