//! One file with all that a player owns: a line with the settings and the progress, and then a line for each game.

use std::io;

use kingme_records::Fault;
use serde::{Deserialize, Serialize};

use super::{Archive, BATCH, Imported, Kept, Library, LibraryError};
use crate::format::{self, Document};
use crate::{Progress, Settings};

#[derive(Serialize, Deserialize)]
struct Header {
    /// Names the kind of file. The games are counted so that one cut short is known for it.
    kingme_backup_games: usize,
    settings: Settings,
    #[serde(default)]
    progress: Progress,
}

impl Document for Header {
    const VERSION: u64 = 1;
}

pub(super) fn is_backup(bytes: &[u8]) -> bool {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]);
    head.trim_start_matches('\u{feff}').starts_with('{') && head.contains("\"kingme_backup_games\"")
}

impl<A: Archive> Library<A> {
    /// The text of a backup. Games are copied as they are stored, even those that cannot be read.
    pub async fn back_up(
        &self,
        settings: Settings,
        progress: Progress,
    ) -> Result<String, LibraryError> {
        let (mut lines, mut count) = (String::new(), 0);
        let ids: Vec<_> = self.archive.cards().await?.into_iter().map(|(id, _)| id).collect();
        for ids in ids.chunks(BATCH) {
            for bytes in self.archive.read(ids).await?.into_iter().flatten() {
                lines.extend(["\n", &String::from_utf8_lossy(&bytes).replace(['\n', '\r'], " ")]);
                count += 1;
            }
        }
        let header = format::encode(&Header { kingme_backup_games: count, settings, progress })
            .map_err(io::Error::from)?;
        Ok(header + &lines + "\n")
    }

    /// Where the backup and the library each have something that the other lacks, both are kept.
    pub(super) async fn restore(
        &mut self,
        bytes: &[u8],
        progress: &dyn Fn(u8),
    ) -> Result<Imported, LibraryError> {
        let mut lines =
            bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
        let header: Header = format::decode(lines.next().unwrap_or_default())?;
        let mut imported = Imported {
            settings: Some(header.settings),
            progress: Some(header.progress),
            ..Imported::default()
        };
        let mut ids = self.taken_ids().await?;
        let (mut batch, mut count, mut read) = (Vec::new(), 0, 0);
        for line in lines {
            (count, read) = (count + 1, read + line.len() as u64);
            match format::decode::<Kept>(line) {
                Ok(kept) if ids.insert(kept.id.clone()) => {
                    imported.added += 1;
                    batch.push(kept);
                }
                Ok(kept) => {
                    self.put(&std::mem::take(&mut batch)).await?;
                    let is_new = self.merge(kept).await?;
                    *(if is_new { &mut imported.added } else { &mut imported.known }) += 1;
                }
                Err(flaw) => imported.fail(count, Fault::of_whole(flaw), false),
            }
            if count % BATCH == 0 {
                self.put(&std::mem::take(&mut batch)).await?;
                progress((100 * read / bytes.len() as u64).try_into().unwrap_or(100));
            }
        }
        self.put(&batch).await?;
        if count < header.kingme_backup_games {
            imported.fail(count + 1, Fault::of_whole("the backup is cut short here"), false);
        }
        Ok(imported)
    }

    /// Returns whether it brought anything new.
    async fn merge(&mut self, mut restored: Kept) -> Result<bool, LibraryError> {
        for id in [restored.id.clone(), restored.fingerprint()] {
            restored.id = id;
            match self.open(&restored.id).await {
                Ok(known) if known.contains(&restored) => {
                    if known.name.is_empty() && !restored.name.is_empty() {
                        self.put(&[Kept { name: restored.name, ..known }]).await?;
                    }
                    return Ok(false);
                }
                Ok(known) if restored.contains(&known) => {
                    restored.name = if known.name.is_empty() { restored.name } else { known.name };
                }
                Err(LibraryError::Gone) => {}
                Ok(_) | Err(LibraryError::Flaw(_)) => continue,
                Err(error) => return Err(error),
            }
            self.put(&[restored]).await?;
            return Ok(true);
        }
        // Both versions were kept by an earlier restoring, and its copy has been changed since.
        Ok(false)
    }
}
