use serde::{Deserialize, Serialize};

use crate::GameId;

/// A start in which the second side gives pieces away and moves first. It is stored by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Handicap(&'static (&'static str, &'static str));

impl Handicap {
    /// Its name.
    pub fn id(self) -> &'static str {
        self.0.0
    }

    /// The position that it starts from.
    pub fn fen(self) -> &'static str {
        self.0.1
    }
}

impl GameId {
    /// The game's handicaps, smallest first.
    pub fn handicaps(self) -> impl Iterator<Item = Handicap> {
        self.description().handicaps.iter().map(Handicap)
    }

    /// The handicap that starts from `fen`, if one does.
    pub fn handicap_at(self, fen: &str) -> Option<Handicap> {
        self.handicaps().find(|handicap| handicap.fen() == fen)
    }
}

impl TryFrom<String> for Handicap {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let mut all = GameId::all().flat_map(GameId::handicaps);
        all.find(|handicap| handicap.id() == name)
            .ok_or_else(|| format!("unknown handicap {name:?}"))
    }
}

impl From<Handicap> for String {
    fn from(handicap: Handicap) -> Self {
        handicap.id().into()
    }
}
