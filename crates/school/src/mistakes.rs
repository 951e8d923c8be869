//! Puzzles from the player's own games.

use kingme_coach::{Finding, Grade, Standing};
use kingme_profile::{Mistake, Progress, SavedGame, Seat};

use crate::Topic;

/// One bad game should not bury the player.
const MOST_A_GAME: usize = 3;

/// The player's greatest mistakes in a game against the computer, each with its position.
pub fn mistakes_in(game: &SavedGame, findings: &[Finding]) -> Vec<(String, Mistake)> {
    let is_worth_it = |finding: &&Finding| {
        finding.grade >= Grade::Mistake
            && Standing::of(finding.before) > Standing::Lost
            && game.seats[finding.side] == Seat::Person
            && !game.is_shared()
            && finding.ply > game.record.balloted
    };
    let mut worst: Vec<_> = findings.iter().filter(is_worth_it).collect();
    worst.sort_by(|one, other| other.loss().total_cmp(&one.loss()));
    let mistake = |finding: &Finding| {
        let mut position = game.record.game.problem(&game.record.start).ok()?;
        for code in game.record.codes().take(finding.ply - 1) {
            position.play(code).ok()?;
        }
        let (played, better) = (finding.played.first()?, finding.better.first()?);
        Some((position.fen(), Mistake::new(game.record.game, played.clone(), better.clone())))
    };
    worst.into_iter().filter_map(mistake).take(MOST_A_GAME).collect()
}

/// Those that come back today.
pub fn due_mistakes(progress: &Progress, today: i64) -> impl Iterator<Item = Topic> {
    let due = progress.mistakes().filter(move |(fen, mistake)| {
        mistake.wait(today) == Some(0)
            && mistake.game.problem(fen).is_ok_and(|mut start| start.play(&mistake.better).is_ok())
    });
    due.map(|(fen, mistake)| Topic::Mistake(fen.into(), mistake.clone()))
}
