//! Public game files, with their right readings. They are not ours to ship, so these tests do
//! nothing without the folder: `KINGME_RECORDS`, or else `shared/data/records` beside the project.

use std::fs;
use std::path::PathBuf;

use kingme_records::Reading;

use crate::{outline, readings, tree};

fn folder() -> Option<PathBuf> {
    let beside = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/records");
    let folder = PathBuf::from(std::env::var("KINGME_RECORDS").unwrap_or(beside.into()));
    folder.exists().then_some(folder).or_else(|| {
        eprintln!("skipped: there are no public game files");
        None
    })
}

/// Each row of a table, with what is read from the file that it names.
fn rows(table: &str) -> Vec<(Vec<String>, Vec<Reading>)> {
    let Some(folder) = folder() else { return Vec::new() };
    let table = fs::read_to_string(folder.join(table)).unwrap();
    let rows =
        table.lines().skip(1).map(|line| line.split('\t').map(String::from).collect::<Vec<_>>());
    rows.map(|row| (row.clone(), readings(fs::read(folder.join(&row[0])).unwrap()))).collect()
}

fn plies(reading: &Reading) -> usize {
    reading.tree.as_ref().map_or(0, |tree| tree.main_line().len())
}

#[test]
fn checkers_files_read_as_expected() {
    for (row, games) in rows("expected-pdn.tsv") {
        let faults: Vec<_> = games.iter().filter_map(|game| game.fault.as_ref()).collect();
        let counts = [games.len(), games.len() - faults.len(), games.iter().map(plies).sum()];
        assert_eq!(counts.map(|count| count.to_string()), row[1..], "{}: {faults:?}", row[0]);
    }
}

#[test]
fn chess_and_shogi_files_read_as_expected() {
    for (row, games) in rows("expected-chess-shogi.tsv") {
        let faults: Vec<_> = games.iter().filter_map(|game| game.fault.as_ref()).collect();
        if row[0].ends_with("null-move.pgn") {
            assert!(faults[0].cause.contains("null move"));
            continue;
        }
        assert!(faults.is_empty(), "{}: {faults:?}", row[0]);
        assert_eq!(
            [games.len().to_string(), plies(&games[0]).to_string()],
            row[1..3],
            "{}",
            row[0]
        );
        let fen = games[0].tree.as_ref().unwrap().final_fen().unwrap();
        assert!(fen.starts_with(&row[3]), "{}: {fen}", row[0]);
    }
}

#[test]
fn every_game_survives_a_round_trip() {
    for (row, games) in ["expected-pdn.tsv", "expected-chess-shogi.tsv"].into_iter().flat_map(rows)
    {
        for game in games.into_iter().filter_map(|game| game.tree) {
            assert_eq!(outline(&tree(game.to_text())), outline(&game), "{}", row[0]);
        }
    }
}

#[test]
fn other_variants_are_refused() {
    let files = folder().map(|folder| fs::read_dir(folder.join("pdn/other-variants")).unwrap());
    for path in files.into_iter().flatten().map(|entry| entry.unwrap().path()) {
        for Reading { tree, fault, .. } in readings(fs::read(&path).unwrap()) {
            let is_named =
                fault.as_ref().is_some_and(|fault| fault.cause.contains("does not play"));
            assert!(tree.is_none() && is_named, "{}: {fault:?}", path.display());
        }
    }
}
