//! Each move generator against counts from other programs.
#![cfg(test)]

use kingme_games::GameId;

fn check(family: &str) {
    let rows = include_str!("perft.tsv").lines().filter(|row| !row.starts_with('#'));
    let rows = rows.map(|row| <[&str; 3]>::try_from(row.split('\t').collect::<Vec<_>>()).unwrap());
    let rows: Vec<_> =
        rows.filter(|[game, ..]| game.parse::<GameId>().unwrap().family() == family).collect();
    assert!(rows.len() > 5);
    for [game, fen, counts] in rows {
        for (depth, count) in (1..).zip(counts.split(' ')) {
            let counted = game.parse::<GameId>().unwrap().perft(fen, depth).unwrap();
            assert_eq!(counted.to_string(), count, "{game} {fen} at depth {depth}");
        }
    }
}

#[test]
fn checkers() {
    check("checkers");
}

#[test]
fn chess() {
    check("chess");
}

#[test]
fn shogi() {
    check("shogi");
}
