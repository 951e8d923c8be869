//! What the findings say of a game as a whole.

use kingme_game::Side;

use crate::{Finding, Grade, Standing};

/// The mean over a side's free moves, from 0 to 100. A move that throws away a fifth of a point gets 37.
#[expect(clippy::cast_precision_loss, reason = "a small number")]
pub fn accuracy(findings: &[Finding], side: Side) -> Option<f32> {
    let free =
        findings.iter().filter(|finding| finding.side == side && finding.grade != Grade::Forced);
    let marks: Vec<_> = free.map(|finding| 100.0 * (-5.0 * finding.loss()).exp()).collect();
    (!marks.is_empty()).then(|| marks.iter().sum::<f32>() / marks.len() as f32)
}

/// The last mistake that changed who stood to win, or failing that the greatest.
pub fn turning_point(findings: &[Finding]) -> Option<&Finding> {
    let mistakes = || findings.iter().filter(|finding| finding.grade >= Grade::Mistake);
    let outlook = |share| Standing::of(share).cmp(&Standing::Level);
    let turns = mistakes().filter(|finding| outlook(finding.before) != outlook(finding.after));
    (turns.max_by_key(|finding| finding.ply))
        .or_else(|| mistakes().max_by(|one, other| one.loss().total_cmp(&other.loss())))
}
