//! Running other programs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// A command from a line of plain words. Add paths with [`Command::arg`].
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let name = words.next().unwrap_or_default();
    // Resolved here, because Windows would not find `npm.cmd` by itself.
    let mut command = Command::new(which::which(name).unwrap_or_else(|_| name.into()));
    command.args(words);
    forget_own_package(&mut command);
    command
}

pub fn cargo(arguments: &str) -> Command {
    command(&format!("cargo {arguments}"))
}

/// `cargo run` describes xtask in variables that some build scripts watch. Passed on, they would
/// make builds started from here and from a shell invalidate each other.
pub fn forget_own_package(command: &mut Command) {
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            command.env_remove(name);
        }
    }
}

pub trait Run {
    /// Runs to success, showing the output.
    fn run(&mut self) -> Result<()>;
    /// Runs to success, returning the standard output.
    fn read(&mut self) -> Result<String>;
    /// Runs silently.
    fn succeeds(&mut self) -> bool;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status =
            self.status().with_context(|| format!("could not start {}", describe(self)))?;
        ensure!(status.success(), "{} failed", describe(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("could not start {}", describe(self)))?;
        ensure!(output.status.success(), "{} failed", describe(self));
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    fn succeeds(&mut self) -> bool {
        self.stdin(Stdio::null()).output().is_ok_and(|output| output.status.success())
    }
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words =
        std::iter::once(program).chain(command.get_args()).map(|word| word.to_string_lossy());
    format!("`{}`", words.collect::<Vec<_>>().join(" "))
}

/// Says what is about to happen.
pub fn announce(step: &str) {
    eprintln!("==> {step}");
}

/// Where Cargo puts what it builds.
pub fn target_folder() -> Result<PathBuf> {
    Ok(cargo_metadata::MetadataCommand::new().no_deps().exec()?.target_directory.into())
}

/// Where tools that are not the system's are kept between checkouts.
pub fn cache_folder() -> Result<PathBuf> {
    let folders =
        directories::ProjectDirs::from("", "", "kingme").context("there is no home folder")?;
    Ok(folders.cache_dir().into())
}

/// Makes an empty folder, in place of any that is there.
pub fn fresh_folder(folder: PathBuf) -> Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// The path of every file below `folder`, as a URL would give it, in order.
pub fn files(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            names.push(entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/"));
        }
    }
    Ok(names)
}
