use std::sync::LazyLock;

use kingme_games::GameId;

use crate::table;

/// One rule, and the moves that show it. Its words are the messages `tutorial-FAMILY-ID` and
/// `tutorial-FAMILY-ID-done`.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TutorialStep {
    /// The game.
    pub game: GameId,
    /// Its name within that game's tutorial.
    pub id: &'static str,
    pub(crate) fen: &'static str,
    pub(crate) line: &'static str,
}

impl TutorialStep {
    /// The tutorial for the family of `game`.
    pub fn all(game: GameId) -> Vec<&'static Self> {
        static ALL: LazyLock<Vec<TutorialStep>> = LazyLock::new(|| {
            table(include_str!("../../../assets/school/tutorial.tsv"), |[game, id, fen, line]| {
                Some(TutorialStep { game: game.parse().ok()?, id, fen, line })
            })
        });
        ALL.iter().filter(|step| step.game.family() == game.family()).collect()
    }

    /// What progress knows the tutorial for the family of `game` by.
    pub fn key(game: GameId) -> String {
        format!("tutorial-{}", game.family())
    }

    /// Whether it ends its tutorial.
    pub fn is_last(&self) -> bool {
        Self::all(self.game).last() == Some(&self)
    }

    /// Its number from 1, and that of the last step.
    pub fn place(&self) -> (usize, usize) {
        let all = Self::all(self.game);
        (1 + all.iter().take_while(|&&step| step != self).count(), all.len())
    }
}
