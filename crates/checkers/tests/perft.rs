//! The move generator against known leaf counts.

use kingme_checkers::{Position, Rules};
use kingme_game::{Game, perft};

#[test]
fn leaf_counts_match_the_known_figures() {
    let rows: Vec<_> =
        include_str!("perft.tsv").lines().filter(|row| !row.starts_with('#')).collect();
    assert!(rows.len() >= 40);
    for row in rows {
        let [id, fen, counts] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let rules = Rules::new(!id.ends_with("optional"), id.starts_with("house"));
        let position = Position::start(rules).with_fen(fen).unwrap();
        for (depth, count) in (1..).zip(counts.split(' ')) {
            assert_eq!(perft(&position, depth).to_string(), count, "{id} {fen} depth {depth}");
        }
    }
}
