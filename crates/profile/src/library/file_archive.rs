use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use super::{Archive, Entry};
use crate::profile::EXTENSION;
use crate::{FileStore, Store};

/// A line for each card: an id, a tab and the card. A later line replaces an earlier one.
const CARDS: &str = "cards.tsv";

/// An [`Archive`] in a folder, with a file for each game.
pub struct FileArchive(FileStore);

impl FileArchive {
    /// Uses `root`, which is created when first needed.
    pub fn new(root: PathBuf) -> Self {
        Self(FileStore::new(root))
    }

    fn append<'a>(&self, cards: impl Iterator<Item = (&'a str, &'a str)>) -> io::Result<()> {
        let mut file =
            File::options().append(true).create(true).open(self.0.with_folder_made(CARDS)?)?;
        file.write_all(lines(cards).as_bytes())
    }
}

/// Each starts with its line break, so that one which was cut short spoils no other.
fn lines<'a>(cards: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    cards.flat_map(|(id, card)| ["\n", id, "\t", card]).collect()
}

impl Archive for FileArchive {
    async fn cards(&self) -> io::Result<Vec<(String, String)>> {
        let _lock = self.0.lock();
        let bytes = self.0.read(CARDS)?.unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let known: HashMap<_, _> = text.lines().filter_map(|line| line.split_once('\t')).collect();
        let names = self.0.list("")?;
        let ids = names.iter().filter_map(|name| name.strip_suffix(EXTENSION));
        let cards: Vec<_> =
            ids.map(|id| (id, known.get(id).copied().unwrap_or_default())).collect();
        let live = cards.iter().map(|(id, card)| id.len() + card.len() + 2).sum::<usize>();
        if text.len() > 2 * live {
            self.0.write(CARDS, &lines(cards.iter().copied())).ok();
        }
        Ok(cards.into_iter().map(|(id, card)| (id.into(), card.into())).collect())
    }

    async fn read(&self, ids: &[String]) -> io::Result<Vec<Option<Vec<u8>>>> {
        ids.iter().map(|id| self.0.read(&format!("{id}{EXTENSION}"))).collect()
    }

    async fn write(&self, entries: &[Entry]) -> io::Result<()> {
        let _lock = self.0.lock();
        self.append(entries.iter().map(|entry| (&*entry.id, "")))?;
        for (id, game) in entries.iter().filter_map(|entry| Some((&entry.id, entry.game.as_ref()?)))
        {
            self.0.write(&format!("{id}{EXTENSION}"), game)?;
        }
        self.append(entries.iter().map(|entry| (&*entry.id, &*entry.card)))
    }

    async fn remove(&self, id: &str) -> io::Result<()> {
        self.0.remove(&format!("{id}{EXTENSION}"))
    }
}
