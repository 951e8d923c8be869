use std::sync::LazyLock;

use kingme_engine::{Level, Style};
use kingme_game::Side;
use kingme_profile::{Choices, GameResult, Points, Progress, SavedGame};
use kingme_table::TimeControl;

use crate::table;

/// One for reaching a step's goal, and one more for doing so without help.
pub const CROWNS_A_STEP: usize = 2;

/// A game of checkers in the campaign. Its words are the messages `step-ID` and `step-ID-title`.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Its name, which progress knows it by.
    pub id: &'static str,
    /// The opponent, the player's side and the clock.
    pub choices: Choices,
    /// The position that it starts from.
    pub fen: String,
    /// The least that earns a crown.
    pub goal: Points,
}

impl Step {
    /// Every step, in order.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Step>> =
            LazyLock::new(|| table(include_str!("../../../assets/school/campaign.tsv"), read));
        &ALL
    }

    /// The step that a game was played for.
    pub fn of(game: &SavedGame) -> Option<&'static Self> {
        let id = game.stakes.step.as_deref()?;
        Self::all().iter().find(|step| step.id == id)
    }

    /// The first step that has no crown yet. Those after it are closed.
    pub fn current(progress: &Progress) -> Option<&'static Self> {
        Self::all().iter().find(|step| step.crowns(progress) == 0)
    }

    /// The step after it, once that is open.
    pub fn next(&self, progress: &Progress) -> Option<&'static Self> {
        let next = Self::all().iter().skip_while(|&step| step != self).nth(1);
        next.filter(|_| self.crowns(progress) > 0)
    }

    /// A new game for it.
    pub fn game(&self) -> SavedGame {
        let mut game = SavedGame::new(self.choices, 0);
        game.record.start.clone_from(&self.fen);
        game.stakes.step = Some(self.id.into());
        game
    }

    /// What one of its games is worth.
    pub fn crowns_for(&self, result: &GameResult) -> usize {
        match (result.points >= self.goal, result.aided) {
            (false, _) => 0,
            (true, true) => 1,
            (true, false) => CROWNS_A_STEP,
        }
    }

    /// What the best of its games was worth.
    pub fn crowns(&self, progress: &Progress) -> usize {
        let own = progress.results().filter(|result| result.step.as_deref() == Some(self.id));
        own.map(|result| self.crowns_for(result)).max().unwrap_or(0)
    }
}

/// All the crowns that the player has.
pub fn crowns(progress: &Progress) -> usize {
    Step::all().iter().map(|step| step.crowns(progress)).sum()
}

fn read([id, level, style, side, clock, goal, fen]: [&'static str; 7]) -> Option<Step> {
    let mut choices = Choices::default();
    choices.level = Level::try_from(level.parse::<u8>().ok()?).ok()?;
    choices.style = *Style::ALL.iter().find(|known| known.id() == style)?;
    let colours = choices.game.description().colours;
    choices.side = Some(Side::BOTH.into_iter().find(|&each| colours[each] == side)?);
    choices.clock = match clock.split_once('+') {
        _ if clock == "-" => TimeControl::Untimed,
        Some((seconds, increment)) => TimeControl::PerGame {
            seconds: seconds.parse().ok()?,
            increment: increment.parse().ok()?,
        },
        None => TimeControl::PerTurn { seconds: clock.parse().ok()? },
    };
    choices.unrated = true;
    let goal = [("win", Points::Win), ("draw", Points::Draw)]
        .into_iter()
        .find(|(name, _)| *name == goal)?
        .1;
    Some(Step { id, choices, fen: choices.game.history(fen).ok()?.fen(), goal })
}
