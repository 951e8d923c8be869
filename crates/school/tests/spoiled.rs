//! Progress comes from files and backups, so no number in it may stop the app.
#![cfg(test)]

use kingme_games::GameId;
use kingme_profile::{Moment, Progress};
use kingme_school::{Puzzle, achievements, crowns, due_mistakes};

const SAMPLE: &str = include_str!("../../profile/tests/fixtures/v1/progress.json");

#[test]
fn progress_with_any_number_at_an_extreme_can_be_shown_and_added_to() {
    let (game, now) = (GameId::default(), Moment { at_ms: 1_798_153_400_000, minutes_east: 0 });
    let pieces: Vec<_> =
        SAMPLE.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect();
    let extremes =
        [0, 65_535, u32::MAX.into(), i64::MAX.into(), i64::MIN.into(), i128::from(u64::MAX)];
    let mut opened = 0;
    for place in (0..pieces.len()).filter(|&place| pieces[place][0].is_ascii_digit()) {
        for extreme in extremes.map(|extreme| extreme.to_string()) {
            let text =
                [&pieces[..place], &[extreme.as_bytes()], &pieces[place + 1..]].concat().concat();
            let Ok(mut progress) = serde_json::from_slice::<Progress>(&text) else { continue };
            for topic in due_mistakes(&progress.clone(), now.day()) {
                topic.note_success(&mut progress, now);
            }
            let puzzle = Puzzle::next(game, &progress, 0).unwrap();
            progress.attempt(game, puzzle.fen, puzzle.rating, true, now.at_ms);
            progress.solve_daily(now.day(), now);
            assert!((0..4_000).contains(&progress.puzzle_rating(game).value()), "{extreme}");
            assert!(progress.streak(now) > 0 && crowns(&progress) == 1);
            assert!(achievements(&progress).iter().any(|each| each.is_earned()));
            opened += 1;
        }
    }
    assert!(opened > 100);
}
