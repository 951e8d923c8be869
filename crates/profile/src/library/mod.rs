//! Every game that a player has: played, imported or set up. It is slow work, for another thread.

mod archive;
mod backup;
mod card;
mod file_archive;
mod import;
mod kept;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io;

use kingme_records::{Decoder, Unreadable};
use serde::{Deserialize, Serialize};
use thiserror::Error;

pub use self::archive::{Archive, Entry};
pub use self::card::{Card, Filter, Shelf};
pub use self::file_archive::FileArchive;
pub use self::import::Imported;
pub use self::kept::Kept;
use crate::SavedGame;
use crate::format::{self, Flaw};

/// The games that are read or written at a time, when there are many.
const BATCH: usize = 250;

/// Why the library could not do something. Nothing that it held is lost.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum LibraryError {
    /// Storage failed.
    #[error(transparent)]
    Storage(#[from] io::Error),
    /// A game or a backup cannot be used.
    #[error(transparent)]
    Flaw(#[from] Flaw),
    /// A file has no games to import.
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    /// Another window has deleted the game.
    #[error("it is no longer in the library")]
    Gone,
}

/// The start of the list of games that pass a filter.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// The latest first.
    pub cards: Vec<Card>,
    /// How many pass.
    pub matching: usize,
    /// How many there are.
    pub total: usize,
    /// How many more cannot be read, and are left as they are.
    pub unreadable: usize,
}

/// The games in an [`Archive`].
pub struct Library<A> {
    archive: A,
    decoder: Decoder,
    /// Every card, while nothing has changed, so that a search can keep up with typing.
    index: Option<Listing>,
}

impl<A: Archive> Library<A> {
    /// Reads nothing yet. The `decoder` is for the files that it imports.
    pub fn new(archive: A, decoder: Decoder) -> Self {
        Self { archive, decoder, index: None }
    }

    /// Lists up to `count` games.
    pub async fn list(&mut self, filter: &Filter, count: usize) -> Result<Listing, LibraryError> {
        let index = match self.index.take() {
            Some(index) => index,
            None => self.read_index().await?,
        };
        let Listing { cards, total, unreadable, .. } = self.index.insert(index);
        let matching: Vec<_> = cards.iter().filter(filter.test()).collect();
        let cards = matching.iter().take(count).copied().cloned().collect();
        Ok(Listing { cards, matching: matching.len(), total: *total, unreadable: *unreadable })
    }

    /// Reads a game, and checks every move.
    pub async fn open(&self, id: &str) -> Result<Kept, LibraryError> {
        let bytes = self.archive.read(&[id.into()]).await?.pop().flatten();
        Ok(Kept::decode(id, &bytes.ok_or(LibraryError::Gone)?)?)
    }

    /// Takes copies of games that are played here, unless it has later ones, and catches up with
    /// other windows.
    pub async fn keep(&mut self, games: Vec<SavedGame>) -> Result<(), LibraryError> {
        self.index = None;
        for game in games {
            self.keep_one(Kept::played(game)).await?;
        }
        Ok(())
    }

    /// Only an unfinished game is replaced. Beside anything else with its id, it takes another.
    async fn keep_one(&mut self, mut kept: Kept) -> Result<(), LibraryError> {
        loop {
            match self.open(&kept.id).await {
                Ok(known) if known.is_as_late_as(&kept) => return Ok(()),
                Ok(known) if known.is_unfinished() => {
                    return self.put(&[Kept { name: known.name, ..kept }]).await;
                }
                Err(LibraryError::Gone) => return self.put(&[kept]).await,
                Ok(_) | Err(LibraryError::Flaw(_)) => kept.id = kept::fingerprint(&kept.id),
                Err(error) => return Err(error),
            }
        }
    }

    /// Stores games, in place of any with their ids.
    pub async fn put(&mut self, games: &[Kept]) -> Result<(), LibraryError> {
        if games.is_empty() {
            return Ok(());
        }
        self.index = None;
        let entries = games.iter().map(Entry::of).collect::<Result<Vec<_>, _>>()?;
        Ok(self.archive.write(&entries).await?)
    }

    /// Changes a game as it now stands.
    pub async fn change(
        &mut self,
        id: &str,
        change: impl FnOnce(&mut Kept),
    ) -> Result<(), LibraryError> {
        let mut kept = self.open(id).await?;
        change(&mut kept);
        self.put(&[kept]).await
    }

    /// Deletes a game, and returns it so that it can be put back.
    pub async fn delete(&mut self, id: &str) -> Result<Kept, LibraryError> {
        let kept = self.open(id).await?;
        self.index = None;
        self.archive.remove(id).await?;
        Ok(kept)
    }

    async fn taken_ids(&self) -> io::Result<HashSet<String>> {
        Ok(self.archive.cards().await?.into_iter().map(|(id, _)| id).collect())
    }

    /// A card is only a summary, and one that is missing or outdated is made again.
    async fn read_index(&mut self) -> Result<Listing, LibraryError> {
        let (mut cards, mut missing) = (Vec::new(), Vec::new());
        for (id, text) in self.archive.cards().await? {
            match serde_json::from_str::<Card>(&text) {
                Ok(card) if card.id == id => cards.push(card),
                _ => missing.push(id),
            }
        }
        let mut unreadable = missing.len();
        for ids in missing.chunks(BATCH) {
            let files = ids.iter().zip(self.archive.read(ids).await?);
            let made: Vec<_> = files
                .filter_map(|(id, bytes)| Card::of(&Kept::decode(id, &bytes?).ok()?).ok())
                .collect();
            let entries: Vec<_> =
                made.iter().filter_map(|card| Entry::of_card(card).ok()).collect();
            // The list does not depend on it, and storage may be full.
            self.archive.write(&entries).await.ok();
            unreadable -= made.len();
            cards.extend(made);
        }
        cards.sort_by_cached_key(|card| (Reverse(card.date_ms), card.id.clone()));
        Ok(Listing { matching: cards.len(), total: cards.len(), cards, unreadable })
    }
}

impl Entry {
    fn of(kept: &Kept) -> Result<Self, LibraryError> {
        let game = format::encode(kept).map_err(io::Error::from)?;
        Ok(Self { game: Some(game), ..Self::of_card(&Card::of(kept)?)? })
    }

    fn of_card(card: &Card) -> io::Result<Self> {
        Ok(Self { id: card.id.clone(), card: serde_json::to_string(card)?, game: None })
    }
}
