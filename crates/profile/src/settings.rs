use kingme_engine::{Level, Style};
use kingme_game::{Remark, Side};
use kingme_games::{GameId, Handicap};
use kingme_table::TimeControl;
use serde::{Deserialize, Serialize};

use crate::format::Document;

/// The player's preferences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch on the settings screen")]
pub struct Settings {
    /// What the player is called.
    pub name: String,
    /// The piece that stands for them, as `FAMILY-KIND`. Empty means the usual one.
    pub emblem: String,
    /// The colours.
    pub theme: Theme,
    /// The pattern on a man.
    pub pieces: PieceStyle,
    /// The voices of the sounds.
    pub sounds: SoundSet,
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
    /// Whether pieces that bear characters show letters and their moves instead.
    pub piece_letters: bool,
    /// Whether a blunder against the computer gets a warning, and the offer of a takeback.
    pub coach: bool,
    /// Where the web app is, for links to games. Empty means wherever this one was served from.
    pub web_address: String,
    /// What the next game will be.
    pub choices: Choices,
    /// What it would be in each other family that has been set up.
    other_choices: Vec<Choices>,
    /// The surprises that have had their one explanation.
    pub explained: Vec<Remark>,
    /// Whether Home has made its one offer of the tutorial.
    pub tutorial_offered: bool,
    /// The server for online play. Empty means the one that served this app.
    pub server: String,
    /// Each server's address, and the secret that it knows this player by. No two are told the same.
    pub server_keys: Vec<(String, String)>,
    /// The online game that is under way.
    pub visit: Option<Visit>,
    /// Whether what others say online is hidden.
    pub muted: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            emblem: String::new(),
            theme: Theme::default(),
            pieces: PieceStyle::default(),
            sounds: SoundSet::default(),
            move_marks: true,
            sound: true,
            haptics: true,
            animation: Animation::default(),
            square_numbers: false,
            show_depth: true,
            turn_board: false,
            piece_letters: false,
            coach: false,
            web_address: String::new(),
            choices: Choices::default(),
            other_choices: Vec::new(),
            explained: Vec::new(),
            tutorial_offered: false,
            server: String::new(),
            server_keys: Vec::new(),
            visit: None,
            muted: false,
        }
    }
}

impl Settings {
    /// The last choices in the family of `game`.
    pub fn choices_for(&self, game: GameId) -> Choices {
        let mut known = [&self.choices].into_iter().chain(&self.other_choices).copied();
        known
            .find(|choices| choices.game.family() == game.family())
            .unwrap_or(Choices { game, ..Choices::default() })
    }

    /// Keeps `choices` for their family, without making it the next to be played.
    pub fn remember(&mut self, choices: Choices) {
        if choices.game.family() == self.choices.game.family() {
            self.choices = choices;
        } else {
            self.other_choices.retain(|other| other.game.family() != choices.game.family());
            self.other_choices.push(choices);
        }
    }

    /// Takes from `other` each setting that has not been changed here, and the keys that are missing.
    pub fn merge(&mut self, other: &Self) {
        for theirs in &other.server_keys {
            if !self.server_keys.iter().any(|ours| ours.0 == theirs.0) {
                self.server_keys.push(theirs.clone());
            }
        }
        let fields = |settings: &Self| serde_json::to_value(settings).unwrap_or_default();
        let (mut merged, usual, other) = (fields(self), fields(&Self::default()), fields(other));
        for (name, value) in merged.as_object_mut().into_iter().flatten() {
            if *value == usual[name] {
                value.clone_from(&other[name]);
            }
        }
        if let Ok(merged) = serde_json::from_str(&merged.to_string()) {
            *self = Self { visit: self.visit.take(), ..merged };
        }
    }

    /// Makes `choices` the next game's, and keeps those of the family that is left.
    pub fn choose(&mut self, choices: Choices) {
        let previous = std::mem::replace(&mut self.choices, choices);
        self.other_choices.push(previous);
        self.other_choices.retain(|other| other.game.family() != choices.game.family());
    }
}

impl Document for Settings {
    const VERSION: u64 = 1;
}

/// A room on a server, in which the player has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    /// The server's address.
    pub server: String,
    /// The room's code.
    pub code: String,
    /// Whether it was on the screen when the app last ran, so that the app goes straight back to it.
    pub is_open: bool,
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
    /// Browns.
    Walnut,
    /// Green and buff, as in tournaments.
    Forest,
    /// Blues.
    Ocean,
    /// Purple and gold.
    Royal,
}

/// The pattern on a man in checkers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PieceStyle {
    /// One groove.
    #[default]
    Plain,
    /// A milled edge, like a coin's.
    Milled,
    /// A star of eight points.
    Star,
}

/// The voices of the sounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SoundSet {
    /// Wooden pieces, and a marimba.
    #[default]
    Wood,
    /// Glass pieces, and chimes.
    Glass,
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
    /// The computer's style, remembered likewise.
    pub style: Style,
    /// The player's side. `None` draws it at random.
    pub side: Option<Side>,
    /// The time control.
    pub clock: TimeControl,
    /// The pieces that the second side gives away, in a game that has handicaps.
    pub handicap: Option<Handicap>,
    /// Whether the first moves are drawn by lot, in a game that has ballots.
    pub ballot: bool,
    /// Whether a game against the computer is left out of the rating from the start.
    pub unrated: bool,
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
