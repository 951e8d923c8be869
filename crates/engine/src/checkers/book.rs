//! The opening book of American checkers.
//!
//! Each line of the file has the moves that lead to a position, a tab, and the sound moves there,
//! each with its score after an `=`.

use std::collections::HashMap;
use std::sync::LazyLock;

use kingme_checkers::{Move, Position, Rules};
use kingme_game::Game;

use crate::Score;

const FILE: &str = include_str!("../../../../assets/checkers/book.tsv");

static BOOK: LazyLock<HashMap<u64, Vec<(Move, Score)>>> =
    LazyLock::new(|| FILE.lines().filter_map(entry).collect());

pub(super) fn choices(position: &Position) -> &'static [(Move, Score)] {
    let known = (position.rules() == Rules::AMERICAN).then(|| BOOK.get(&position.key()));
    known.flatten().map_or(&[], Vec::as_slice)
}

fn entry(line: &str) -> Option<(u64, Vec<(Move, Score)>)> {
    let (path, choices) = line.split_once('\t')?;
    let play = |position: Position, code| Some(position.play(position.parse_move(code).ok()?));
    let position = path.split_whitespace().try_fold(Position::start(Rules::AMERICAN), play)?;
    let choice = |word: &str| {
        let (code, score) = word.split_once('=')?;
        Some((position.parse_move(code).ok()?, Score(score.parse().ok()?)))
    };
    Some((position.key(), choices.split(' ').map(choice).collect::<Option<_>>()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_legal_and_other_rules_have_no_book() {
        assert_eq!(BOOK.len(), FILE.lines().count());
        assert!(choices(&Position::start(Rules::AMERICAN)).len() > 2);
        for rules in [Rules::new(false, false), Rules::new(true, true), Rules::new(false, true)] {
            assert_eq!(choices(&Position::start(rules)), []);
        }
    }
}
