//! Errands for the library.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use kingme_profile::{
    Archive, Filter, Imported, Kept, Library, LibraryError, Listing, Progress, SavedGame, Settings,
};
use kingme_records::{Decoder, Tree};
use serde::{Deserialize, Serialize};

/// Something for the library to do. Errands are done in order, and games are named by their ids.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Errand {
    /// Take copies of games that are played here.
    Keep(Vec<(String, SavedGame)>),
    /// List at most this many games.
    List(Filter, usize),
    /// Read a game.
    Open(String),
    /// Store a game.
    Put(Box<Kept>),
    /// Give a game a name.
    Rename(String, String),
    /// Keep variations with a game.
    Annotate(String, Box<Tree>),
    /// Delete a game, and send it back.
    Delete(String),
    /// Forget any part of a file that has been received.
    Expect,
    /// Take the next part of a file, in base 64.
    Receive(String),
    /// Import that file, at this time.
    ImportFile(u64),
    /// Import some text, at this time.
    ImportText(String, u64),
    /// Make a backup, with these settings and this progress.
    BackUp(Box<(Settings, Progress)>),
}

/// Word from the library. Each errand ends with one that is not [`Progress`](Self::Progress).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    /// An import has read this much, in hundredths.
    Progress(u8),
    /// There is nothing to tell.
    Done,
    /// The games that were asked for.
    Listed(Listing),
    /// A game that was opened or deleted.
    Game(Box<Kept>),
    /// How an import went.
    Imported(Box<Imported>),
    /// The text of a backup.
    Backup(String),
    /// The errand could not be done, for this reason.
    Failed(String),
}

/// Does errands.
pub struct Librarian<A> {
    library: Library<A>,
    received: Vec<u8>,
}

impl<A: Archive> Librarian<A> {
    /// A librarian for the games in `archive`.
    pub fn new(archive: A, decoder: Decoder) -> Self {
        Self { library: Library::new(archive, decoder), received: Vec::new() }
    }

    /// Does one, and sends each reply.
    pub async fn serve(&mut self, errand: Errand, send: &dyn Fn(Reply)) {
        let result = self.attempt(errand, &|percent| send(Reply::Progress(percent))).await;
        send(result.unwrap_or_else(|error| Reply::Failed(error.to_string())));
    }

    async fn attempt(
        &mut self,
        errand: Errand,
        progress: &dyn Fn(u8),
    ) -> Result<Reply, LibraryError> {
        let library = &mut self.library;
        match errand {
            Errand::List(filter, count) => {
                return Ok(Reply::Listed(library.list(&filter, count).await?));
            }
            Errand::Open(id) => return Ok(Reply::Game(library.open(&id).await?.into())),
            Errand::Delete(id) => return Ok(Reply::Game(library.delete(&id).await?.into())),
            Errand::BackUp(owned) => {
                let (settings, progress) = *owned;
                return Ok(Reply::Backup(library.back_up(settings, progress).await?));
            }
            Errand::ImportFile(now_ms) => {
                let bytes = std::mem::take(&mut self.received);
                return Ok(Reply::Imported(library.import(&bytes, now_ms, progress).await?.into()));
            }
            Errand::ImportText(text, now_ms) => {
                return Ok(Reply::Imported(
                    library.import(text.as_bytes(), now_ms, progress).await?.into(),
                ));
            }
            Errand::Keep(games) => {
                let named = games.into_iter().map(|(id, mut game)| {
                    game.id = id;
                    game
                });
                library.keep(named.collect()).await?;
            }
            Errand::Put(kept) => library.put(&[*kept]).await?,
            Errand::Rename(id, name) => library.change(&id, |kept| kept.name = name).await?,
            Errand::Annotate(id, tree) => library.change(&id, |kept| kept.annotate(*tree)).await?,
            Errand::Expect => self.received = Vec::new(),
            Errand::Receive(part) => {
                STANDARD.decode_vec(part, &mut self.received).map_err(std::io::Error::other)?;
            }
        }
        Ok(Reply::Done)
    }
}
