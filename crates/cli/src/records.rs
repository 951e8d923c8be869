//! `read` and `review`.

use std::fs::File;
use std::io::{BufWriter, Read, Write, stdout};
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail};
use kingme_coach::Review;
use kingme_engine::{Database, Engine, Monitor, Request};
use kingme_records::{MOST_BYTES, Source, Tree, Unreadable};
use serde_json::json;

fn with_source<T>(path: &Path, work: impl FnOnce(&Source) -> Result<T>) -> Result<T> {
    let named = |cause: &dyn std::fmt::Display| anyhow!("cannot read {}: {cause}", path.display());
    let (file, mut bytes) = (File::open(path).map_err(|error| named(&error))?, Vec::new());
    if file.metadata().is_ok_and(|about| about.len() > MOST_BYTES as u64) {
        return Err(named(&Unreadable::TooLarge));
    }
    // A pipe has no length to go by.
    file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| named(&error))?;
    work(&Source::open(&bytes).map_err(|error| named(&error))?)
}

pub fn read(path: &Path) -> Result<()> {
    let mut out = BufWriter::new(stdout().lock());
    with_source(path, |source| {
        for (number, reading) in (1..).zip(source.games()) {
            let tree = reading.tree.as_ref();
            let line = json!({
                "game": tree.map(Tree::game),
                "plies": tree.map_or(0, |tree| tree.main_line().len()),
                "fen": tree.map(Tree::final_fen).transpose()?,
                "error": reading.fault.map(|fault| format!("game {number}: {fault}")),
            });
            writeln!(out, "{line}")?;
        }
        Ok(out.flush()?)
    })
}

pub fn review(path: &Path) -> Result<()> {
    let reading = with_source(path, |source| source.games().next().context(Unreadable::NoGame))?;
    if let Some(tree) = &reading.tree {
        let (game, moves) = (tree.game(), tree.codes(&tree.main_line()));
        let mut engine = Engine::default();
        engine.set_database(Database::built_in()?.into());
        let mut review = Review::new(&Request::new(game, tree.start().into(), moves), 0);
        let (clock, mut lines) = (Clock(Instant::now()), Vec::new());
        while let Some(finding) = review.step(&mut engine, &clock)? {
            lines.push(json!({
                "ply": finding.ply,
                "move": finding.played.first(),
                "verdict": finding.grade,
                "better": finding.better.first(),
                "why": finding.sentence(game),
            }));
        }
        lines.iter().rev().try_for_each(|line| writeln!(stdout(), "{line}"))?;
    }
    if let Some(fault) = reading.fault {
        bail!("game 1: {fault}");
    }
    Ok(())
}

struct Clock(Instant);

impl Monitor for Clock {
    fn elapsed_ms(&self) -> u64 {
        self.0.elapsed().as_millis().try_into().unwrap_or(u64::MAX)
    }
}
