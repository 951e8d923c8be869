//! Laws that every game obeys, checked along seeded random games.
#![cfg(test)]

use std::collections::HashSet;

use kingme_game::{AnyHistory, Game};
use kingme_games::{GameId, with_start};
use rand::prelude::*;

const GAMES_EACH: u64 = 12;
const MOST_PLIES: usize = 160;

/// Plays the random games, calling `check` before each move. Returns each game's moves and end.
fn random_games(
    mut check: impl FnMut(GameId, &mut dyn AnyHistory, &str),
) -> Vec<(GameId, Vec<String>, Box<dyn AnyHistory>)> {
    let mut games = Vec::new();
    for (game, seed) in GameId::all().flat_map(|game| (0..GAMES_EACH).map(move |seed| (game, seed)))
    {
        let mut rng = SmallRng::seed_from_u64(seed);
        let (mut history, mut codes) = (game.history(&game.start_fen()).unwrap(), Vec::new());
        while let Some(plan) = history.plans().choose(&mut rng).filter(|_| codes.len() < MOST_PLIES)
        {
            check(game, history.as_mut(), &plan.code);
            assert_eq!(&history.play(&plan.code).unwrap(), plan, "a code names its own move");
            codes.push(plan.code.clone());
        }
        games.push((game, codes, history));
    }
    games
}

#[test]
fn undo_restores_the_position_and_its_moves() {
    random_games(|_, history, code| {
        let before = (history.fen(), history.plans());
        history.play(code).unwrap();
        assert_ne!(history.fen(), before.0);
        history.undo();
        assert_eq!((history.fen(), history.plans()), before);
    });
}

#[test]
fn replaying_the_codes_reaches_the_same_end() {
    for (game, codes, end) in random_games(|_, _, _| {}) {
        let mut replay = game.history(&game.start_fen()).unwrap();
        for code in &codes {
            replay.play(code).unwrap();
        }
        assert_eq!((replay.fen(), replay.outcome()), (end.fen(), end.outcome()));
    }
}

#[test]
fn a_position_survives_being_written_and_read() {
    random_games(|game, history, _| {
        let copy = game.history(&history.fen()).unwrap();
        assert_eq!((copy.fen(), copy.diagram()), (history.fen(), history.diagram()));
        assert_eq!(copy.plans().len(), history.plans().len());
    });
}

#[test]
fn every_move_has_a_code_and_a_path_of_its_own() {
    random_games(|_, history, _| {
        let plans = history.plans();
        assert_eq!(plans.iter().map(|plan| &plan.code).collect::<HashSet<_>>().len(), plans.len());
        for plan in &plans {
            assert_eq!(plans.iter().filter(|other| other.path.starts_with(&plan.path)).count(), 1);
        }
    });
}

#[test]
fn a_plan_tells_exactly_what_changes_on_the_board() {
    random_games(|_, history, code| {
        let mut expected = history.diagram();
        let plan = history.play(code).unwrap();
        for capture in &plan.captures {
            assert_eq!(expected.put(capture.cell, None), Some(capture.piece));
        }
        let cells = plan.cells();
        assert_eq!(expected.piece_at(plan.path[0]), Some(plan.piece));
        expected.put(cells[0], None);
        if let Some((from, to)) = plan.escort {
            let rook = expected.put(from, None);
            expected.put(to, rook);
        }
        assert_eq!(expected.put(cells[cells.len() - 1], Some(plan.arrival())), None);
        assert_eq!(history.diagram().squares, expected.squares);
        history.undo();
    });
}

#[test]
fn damaged_text_is_refused_or_read_as_something_playable() {
    let mut rng = SmallRng::seed_from_u64(7);
    let mut damage = |text: &str| {
        let mut letters: Vec<char> = text.chars().collect();
        let at = rng.random_range(0..letters.len());
        letters[at] = *"0189KkBWwPp+*/:,-x é".chars().collect::<Vec<_>>().choose(&mut rng).unwrap();
        letters.into_iter().collect::<String>()
    };
    let mut refused = 0;
    random_games(|game, history, code| {
        with_start!(game, |start| match start.with_fen(&damage(&history.fen())) {
            Ok(position) => {
                assert_eq!(start.with_fen(&position.fen()).unwrap().key(), position.key());
                if let Ok(mv) = position.parse_move(&damage(code)) {
                    assert!(position.legal_moves().contains(&mv));
                }
            }
            Err(_) => refused += 1,
        });
    });
    assert!(refused > 100);
}

#[test]
fn every_lesson_and_handicap_is_a_position_with_the_moves_that_it_means_to_show() {
    for game in GameId::all() {
        for lesson in game.description().lessons {
            let plans = game.history(lesson.fen).unwrap().plans();
            let shown = |prefix| plans.iter().any(|plan| plan.code.starts_with(prefix));
            assert!(lesson.moves.is_none_or(shown), "{game}: {}", lesson.topic);
        }
        for handicap in game.handicaps() {
            assert_eq!(game.history(handicap.fen()).unwrap().fen(), handicap.fen());
        }
    }
}
