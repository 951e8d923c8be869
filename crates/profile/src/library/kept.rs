use kingme_games::GameId;
use kingme_records::{Ending, START, Tree};
use kingme_table::{Record, TimeControl};
use serde::{Deserialize, Serialize};

use crate::SavedGame;
use crate::format::{self, Document, Flaw};

/// A game in the library. It was played here, or it has notes, or both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Kept {
    /// The name of its file.
    pub id: String,
    /// What the player has called it, if anything.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// When it was last played, or else added, in milliseconds since 1970.
    pub date_ms: u64,
    /// The game with its seats and its clocks, if it was played here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) played: Option<SavedGame>,
    /// The game with its variations and comments.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) notes: Option<Tree>,
}

impl Kept {
    /// A game that is or was played here.
    pub fn played(game: SavedGame) -> Self {
        let id = if is_usable_id(&game.id) { game.id.clone() } else { fingerprint(&game.id) };
        Self { id, name: String::new(), date_ms: game.updated_ms, played: Some(game), notes: None }
    }

    /// A game from elsewhere. The same game always gets the same id.
    pub fn written(tree: Tree, date_ms: u64) -> Self {
        Self {
            id: fingerprint(&tree),
            name: String::new(),
            date_ms,
            played: None,
            notes: Some(tree),
        }
    }

    /// The game as it is played, if it was played here.
    pub fn saved_game(&self) -> Option<SavedGame> {
        self.played.clone().map(|game| SavedGame { id: self.id.clone(), ..game })
    }

    /// Its moves, with any variations and comments.
    pub fn tree(&self) -> Tree {
        let usual = || Record::new(GameId::default(), TimeControl::Untimed);
        self.notes.clone().unwrap_or_else(|| {
            tree_of(&self.played.as_ref().map_or_else(usual, |game| game.record.clone()))
        })
    }

    /// Whether it may yet be played on, which would leave any variations behind.
    pub fn is_unfinished(&self) -> bool {
        self.played.as_ref().is_some_and(|game| game.record.outcome.is_none())
    }

    /// Keeps variations with a game that is over.
    pub fn annotate(&mut self, tree: Tree) {
        if !self.is_unfinished() {
            self.notes = Some(tree);
        }
    }

    pub(crate) fn decode(id: &str, bytes: &[u8]) -> Result<Self, Flaw> {
        Ok(Self { id: id.into(), ..format::decode(bytes)? })
    }

    /// An id for a second version of a game.
    pub(crate) fn fingerprint(&self) -> String {
        fingerprint(&(&self.played, &self.notes))
    }

    /// Whether this is the same sitting as `other`, or a later one.
    pub(crate) fn is_as_late_as(&self, other: &Self) -> bool {
        let (Some(ours), Some(theirs)) = (&self.played, &other.played) else { return false };
        // A device's clock can be set back, so a later date counts only with no fewer moves.
        let goes_on = ours.record.moves.len() >= theirs.record.moves.len()
            && ours.updated_ms > theirs.updated_ms;
        if other.is_unfinished() {
            goes_on || ours.same_play(theirs) && ours.updated_ms >= theirs.updated_ms
        } else {
            ours.same_play(theirs)
        }
    }

    /// Whether nothing of `other`'s play or notes would be lost with it.
    pub(crate) fn contains(&self, other: &Self) -> bool {
        let has_play = match (&self.played, &other.played) {
            (Some(ours), Some(theirs)) if other.is_unfinished() => {
                ours.record.start == theirs.record.start
                    && ours.record.moves.starts_with(&theirs.record.moves)
            }
            (Some(ours), Some(theirs)) => {
                ours.record.start == theirs.record.start && ours.same_play(theirs)
            }
            (_, theirs) => theirs.is_none(),
        };
        // Variations are added at the end of the list of moves.
        let has_notes = |theirs: &Tree| {
            let Some(ours) = &self.notes else { return false };
            let said = |tree: &Tree| {
                let nodes = tree.nodes().iter().take(theirs.nodes().len());
                nodes
                    .map(|node| (node.parent, node.code.clone(), node.comment.clone()))
                    .collect::<Vec<_>>()
            };
            ours.start() == theirs.start() && said(ours) == said(theirs)
        };
        has_play && other.notes.as_ref().is_none_or(has_notes)
    }
}

impl Document for Kept {
    const VERSION: u64 = 1;

    fn checked(mut self) -> Result<Self, Flaw> {
        self.played = self.played.map(Document::checked).transpose()?;
        match (&self.played, &self.notes) {
            (None, None) => return Err(Flaw::Damaged("it has no game".into())),
            (_, Some(tree)) => {
                drop(tree.final_fen().map_err(|error| Flaw::Damaged(error.to_string()))?);
            }
            (Some(_), None) => {}
        }
        if !is_usable_id(&self.id) {
            self.id = self.fingerprint();
        }
        Ok(self)
    }
}

fn tree_of(record: &Record) -> Tree {
    let mut tree = Tree::new(record.game, record.start.clone());
    record.codes().try_fold(START, |last, code| tree.add(last, code.into())).ok();
    tree.ending = record
        .outcome
        .map(|outcome| Ending { winner: outcome.winner, reason: Some(outcome.reason) });
    tree
}

/// It names a file, and a backup may have come from anywhere.
fn is_usable_id(id: &str) -> bool {
    let is_plain = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '-' | '_');
    (1..=64).contains(&id.len()) && id.chars().all(is_plain)
}

/// FNV-1a, which unlike the standard library's hash is the same in every version.
pub(super) fn fingerprint(value: &impl Serialize) -> String {
    const OFFSET: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    const PRIME: u128 = 0x0100_0000_0000_0000_0000_013b;
    let bytes = serde_json::to_vec(value).unwrap_or_default();
    format!(
        "{:032x}",
        bytes.into_iter().fold(OFFSET, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME))
    )
}
