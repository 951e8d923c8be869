//! The endgame database, against published counts and against itself.
#![cfg(test)]

use kingme_checkers::{Position, Rules};
use kingme_engine::lab::index::{Index, materials};
use kingme_engine::{Database, Verdict};
use kingme_game::{Game, Side};
use rand::prelude::*;

const FILE: &[u8] = include_bytes!("../../../assets/checkers/endings.bin");

fn probe(rules: Rules, fen: &str) -> Option<Verdict> {
    Database::built_in().unwrap().probe(&Position::start(rules).with_fen(fen).unwrap())
}

/// Each row has the mover's men and kings, the other side's, and the wins, losses and draws, from a
/// separate solver.
#[test]
fn two_to_four_pieces_have_the_known_counts() {
    let (database, index) = (Database::built_in().unwrap(), Index::default());
    let rows = include_str!("ending-counts.txt").lines();
    assert_eq!(
        rows.clone().count(),
        materials().filter(|each| each.iter().sum::<u32>() < 5).count()
    );
    for row in rows {
        let numbers: Vec<u32> = row.split(' ').map(|word| word.parse().unwrap()).collect();
        let (material, mut counts) = (numbers[..4].try_into().unwrap(), [0; 3]);
        for layout in index.range(material).filter_map(|number| index.layout(material, number)) {
            counts[database.probe(&layout.position(Rules::AMERICAN)).unwrap() as usize] += 1;
        }
        let [losses, draws, wins] = counts;
        assert_eq!([wins, losses, draws], numbers[4..], "{material:?}");
    }
}

#[test]
fn sampled_five_piece_verdicts_follow_from_their_successors() {
    let (database, index) = (Database::built_in().unwrap(), Index::default());
    let (mut rng, mut seen) = (SmallRng::seed_from_u64(5), [0; 3]);
    for material in materials().filter(|material| material.iter().sum::<u32>() == 5) {
        let numbers = (0..4_000).map(|_| rng.random_range(index.range(material)));
        for layout in numbers.filter_map(|number| index.layout(material, number)) {
            let position = layout.position(Rules::AMERICAN);
            if position.jumpers(Side::First) != 0 {
                continue;
            }
            let after = |mv| database.probe(&position.play(mv)).unwrap().turned();
            let derived =
                position.legal_moves().into_iter().map(after).max().unwrap_or(Verdict::Loss);
            assert_eq!(database.probe(&position), Some(derived), "{}", position.fen());
            seen[derived as usize] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 2_000), "{seen:?}");
}

#[test]
fn it_knows_nothing_of_more_pieces_or_other_rules() {
    assert_eq!(probe(Rules::AMERICAN, "B:WK32:BK1,K4"), Some(Verdict::Win));
    assert_eq!(probe(Rules::AMERICAN, "W:WK32:BK1,K4"), Some(Verdict::Loss));
    assert_eq!(probe(Rules::AMERICAN, "B:WK32,K31,K30:BK1,K2,K4"), None);
    for rules in [Rules::new(false, false), Rules::new(true, true), Rules::new(false, true)] {
        assert_eq!(probe(rules, "B:WK32:BK1,K4"), None);
    }
}

#[test]
fn a_file_that_is_cut_changed_or_foreign_is_refused() {
    let refusal = |file: Vec<u8>| Database::read(file).err().map(|error| error.to_string());
    let mut changed = FILE.to_vec();
    changed[100_000] ^= 1;
    for file in [changed, FILE[..FILE.len() - 1].to_vec(), FILE[..16].to_vec()] {
        assert_eq!(refusal(file).as_deref(), Some("the endgame database is damaged"));
    }
    for file in [Vec::new(), b"<!doctype html><title>Not found</title>".to_vec()] {
        assert!(refusal(file).unwrap().contains("another kind"));
    }
    assert_eq!(refusal(FILE.to_vec()), None);
}
