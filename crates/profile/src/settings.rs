use kingme_engine::Level;
use kingme_game::{Remark, Side};
use kingme_games::GameId;
use kingme_table::TimeControl;
use serde::{Deserialize, Serialize};

use crate::format::Document;

/// The player's preferences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch on the settings screen")]
pub struct Settings {
    /// The colours.
    pub theme: Theme,
    /// Whether movable pieces and their destinations are marked.
    pub move_marks: bool,
    /// Whether sounds play.
    pub sound: bool,
    /// Whether the device vibrates.
    pub haptics: bool,
    /// How fast pieces slide.
    pub animation: Animation,
    /// Whether squares show their names.
    pub square_numbers: bool,
    /// Whether the computer says how far ahead it looks.
    pub show_depth: bool,
    /// Whether the board turns to the side to move when two people play.
    pub turn_board: bool,
    /// What the next game will be.
    pub choices: Choices,
    /// The surprises that have had their one explanation.
    pub explained: Vec<Remark>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            move_marks: true,
            sound: true,
            haptics: true,
            animation: Animation::default(),
            square_numbers: false,
            show_depth: true,
            turn_board: false,
            choices: Choices::default(),
            explained: Vec::new(),
        }
    }
}

impl Document for Settings {
    const VERSION: u64 = 1;
}

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Greys, with red and black pieces.
    #[default]
    Charcoal,
    /// Pure black, with bright pieces and yellow marks.
    HighContrast,
    /// Red and black squares.
    Classic,
}

/// How fast pieces slide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Animation {
    /// They do not slide at all.
    Instant,
    /// Briskly.
    Fast,
    /// At an easy pace.
    #[default]
    Normal,
    /// Slowly enough for a child to follow.
    Slow,
}

/// How a game is set up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Choices {
    /// The game and its rule set.
    pub game: GameId,
    /// Who sits opposite.
    pub opponent: Opponent,
    /// The computer's level, remembered even while the opponent is a person.
    pub level: Level,
    /// The player's side. `None` draws it at random.
    pub side: Option<Side>,
    /// The time control.
    pub clock: TimeControl,
}

/// Who sits opposite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    /// The engine.
    #[default]
    Computer,
    /// Someone at the same device.
    Person,
}
