use kingme_engine::Level;
use kingme_game::{PerSide, Side};
use kingme_games::GameId;
use kingme_records::Ending;
use serde::{Deserialize, Serialize};

use super::Kept;
use crate::format::Flaw;

/// A list has no use for more of a name than this.
const MOST_LETTERS: usize = 120;

/// What the list of games shows of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Card {
    /// The game's id.
    pub id: String,
    /// What the player has called it, if anything.
    pub name: String,
    /// The game and its rule set.
    pub game: GameId,
    /// Whether it was played here.
    pub is_played: bool,
    /// Whether that was against someone at another device.
    #[serde(default)]
    pub is_online: bool,
    /// The computer's level, if it had a seat.
    pub level: Option<Level>,
    /// The person's side against the computer, or else the side at the bottom of the board.
    pub near: Side,
    /// The names in its file, or that of an online opponent.
    pub players: PerSide<String>,
    /// The event in its file.
    pub event: String,
    /// The date in its file.
    pub date: String,
    /// See [`Kept::date_ms`].
    pub date_ms: u64,
    /// How it ended, if it has.
    pub ending: Option<Ending>,
    /// The last position.
    pub fen: String,
}

impl Card {
    /// Fails if the game's moves cannot be played.
    pub fn of(kept: &Kept) -> Result<Self, Flaw> {
        let (tree, sitting) = (kept.tree(), kept.played.as_ref());
        let shortened = |text: &str| text.chars().take(MOST_LETTERS).collect();
        let near = sitting.map_or(Side::First, |game| {
            if game.seats[game.near] == crate::Seat::Person { game.near } else { !game.near }
        });
        let online = sitting.filter(|game| game.is_online());
        Ok(Self {
            id: kept.id.clone(),
            name: shortened(&kept.name),
            game: tree.game(),
            is_played: sitting.is_some(),
            is_online: online.is_some(),
            level: sitting.and_then(crate::SavedGame::level),
            near,
            players: PerSide::from_fn(|side| {
                shortened(
                    online
                        .filter(|_| side != near)
                        .map_or(&tree.players[side], |game| &game.opponent),
                )
            }),
            event: shortened(tree.tag("Event").unwrap_or_default()),
            date: shortened(tree.tag("Date").or(tree.tag("UTCDate")).unwrap_or_default()),
            date_ms: kept.date_ms,
            ending: tree.ending,
            fen: tree.final_fen().map_err(|error| Flaw::Damaged(error.to_string()))?,
        })
    }

    /// Whether it is on a shelf.
    pub fn is_on(&self, wanted: Shelf) -> bool {
        let winner = self.ending.map(|ending| ending.winner);
        let has_opponent = self.level.is_some() || self.is_online;
        match wanted {
            Shelf::All => true,
            Shelf::Unfinished => self.is_played && winner.is_none(),
            Shelf::Won => has_opponent && winner == Some(Some(self.near)),
            Shelf::Lost => has_opponent && winner == Some(Some(!self.near)),
            Shelf::Drawn => winner == Some(None),
            Shelf::Imported => !self.is_played,
        }
    }
}

/// A kind of game to list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shelf {
    /// Any.
    #[default]
    All,
    /// Those that can be resumed.
    Unfinished,
    /// Wins against the computer, or online.
    Won,
    /// Losses likewise.
    Lost,
    /// Draws, whoever played them.
    Drawn,
    /// Those that were not played here.
    Imported,
}

impl Shelf {
    /// Every shelf.
    pub const ALL: [Self; 6] =
        [Self::All, Self::Unfinished, Self::Won, Self::Lost, Self::Drawn, Self::Imported];
}

/// Which games to list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    /// Any rule set of this game's family.
    pub family: Option<GameId>,
    /// The kind of game.
    pub shelf: Shelf,
    /// Words that must all be found in a game's name, players, event or date, whatever their case.
    pub words: String,
    /// What the player knows each opponent as: another person, and then each level.
    pub opponents: Vec<String>,
}

impl Filter {
    pub(crate) fn test(&self) -> impl Fn(&&Card) -> bool {
        let words: Vec<_> = self.words.split_whitespace().map(str::to_lowercase).collect();
        move |card| {
            let has_words = || {
                let opponent = self.opponents.get(card.level.map_or(0, Level::number) as usize);
                let fields = [
                    &card.name,
                    &card.players.first,
                    &card.players.second,
                    &card.event,
                    &card.date,
                ];
                let fields = fields
                    .into_iter()
                    .chain(opponent.filter(|_| card.is_played && !card.is_online));
                let text = fields.flat_map(|field| [field, " "]).collect::<String>().to_lowercase();
                words.iter().all(|word| text.contains(word))
            };
            card.is_on(self.shelf)
                && self.family.is_none_or(|game| game.family() == card.game.family())
                && (words.is_empty() || has_words())
        }
    }
}
