use kingme_records::{Fault, Source};
use serde::{Deserialize, Serialize};

use super::{Archive, BATCH, Kept, Library, LibraryError, backup};
use crate::{Progress, Settings};

/// Beyond this many, faults are only counted.
const MOST_FAULTS: usize = 100;

/// How an import or a restoring went.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Imported {
    /// The games that are new.
    pub added: usize,
    /// Those that the library had already.
    pub known: usize,
    /// Those with something wrong, whether or not a part was kept.
    pub faulty: usize,
    /// The first of those: its number from 1, the fault, and whether the rest of it was kept.
    pub faults: Vec<(usize, Fault, bool)>,
    /// The id of the first game that could be read.
    pub first: Option<String>,
    /// The settings in a backup.
    pub settings: Option<Settings>,
    /// The progress in it.
    pub progress: Option<Progress>,
}

impl Imported {
    pub(super) fn fail(&mut self, number: usize, fault: Fault, is_kept: bool) {
        self.faulty += 1;
        if self.faults.len() < MOST_FAULTS {
            self.faults.push((number, fault, is_kept));
        }
    }
}

impl<A: Archive> Library<A> {
    /// Adds the games in a file of any format that can be read, a backup included. If storage
    /// fails part of the way, importing the file again adds the rest.
    pub async fn import(
        &mut self,
        bytes: &[u8],
        now_ms: u64,
        progress: &dyn Fn(u8),
    ) -> Result<Imported, LibraryError> {
        if backup::is_backup(bytes) {
            return self.restore(bytes, progress).await;
        }
        let source = Source::open_with(bytes, self.decoder)?;
        let mut ids = self.taken_ids().await?;
        let (mut imported, mut batch, mut percent) = (Imported::default(), Vec::new(), 0);
        for (number, reading) in (1..).zip(source.games()) {
            // A game that goes wrong at its first move has no part to keep.
            let tree =
                reading.tree.filter(|tree| reading.fault.is_none() || tree.nodes().len() > 1);
            if let Some(fault) = reading.fault {
                imported.fail(number, fault, tree.is_some());
            }
            // Each is a moment older than the one before, so that the list has the file's order.
            if let Some(kept) =
                tree.map(|tree| Kept::written(tree, now_ms.saturating_sub(number as u64)))
            {
                imported.first.get_or_insert_with(|| kept.id.clone());
                if ids.insert(kept.id.clone()) {
                    imported.added += 1;
                    batch.push(kept);
                } else {
                    imported.known += 1;
                }
            }
            if batch.len() == BATCH {
                self.put(&std::mem::take(&mut batch)).await?;
            }
            if std::mem::replace(&mut percent, reading.percent) < reading.percent {
                progress(percent);
            }
        }
        self.put(&batch).await?;
        Ok(imported)
    }
}
