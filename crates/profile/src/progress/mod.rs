//! What a player has achieved, kept as facts that each have a key. Ratings, streaks and crowns are
//! worked out from them, so nothing can count twice, and two copies merge without loss.

mod mistake;
mod rating;
mod result;
mod streak;

use std::collections::{BTreeMap, BTreeSet};

use kingme_games::GameId;
use serde::{Deserialize, Serialize};

pub use self::mistake::Mistake;
pub use self::rating::{Rating, ladder_rating};
pub use self::result::{Feat, GameResult, Points};
pub use self::streak::Moment;
use crate::format::Document;

/// The player's results, puzzles and lessons.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By each game's [key](crate::Stakes::key).
    results: BTreeMap<String, GameResult>,
    /// By position.
    puzzles: BTreeMap<String, Attempt>,
    /// When the challenge of each [day](Moment::day) was solved.
    days: BTreeMap<i64, Moment>,
    /// The ids of the tutorials and lessons that have been finished.
    studied: BTreeSet<String>,
    /// By position.
    mistakes: BTreeMap<String, Mistake>,
}

/// The first try at a puzzle, which is the only one that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Attempt {
    /// The puzzle's game.
    pub game: GameId,
    /// The puzzle's rating.
    pub rating: u16,
    /// Whether it was solved with no hint and no wrong move.
    pub solved: bool,
    at_ms: u64,
}

impl Document for Progress {
    const VERSION: u64 = 1;
}

impl Progress {
    /// Takes in all that `other` knows. Of two accounts of one game or puzzle, the earlier stands.
    pub fn merge(&mut self, other: &Self) {
        unite(&mut self.results, &other.results, |ours, theirs| theirs.at_ms < ours.at_ms);
        unite(&mut self.puzzles, &other.puzzles, |ours, theirs| theirs.at_ms < ours.at_ms);
        unite(&mut self.days, &other.days, |ours, theirs| theirs < ours);
        unite(&mut self.mistakes, &other.mistakes, |ours, theirs| theirs.tries > ours.tries);
        self.studied.extend(other.studied.iter().cloned());
    }

    /// Notes a try at a puzzle, unless there has been one.
    pub fn attempt(&mut self, game: GameId, fen: &str, rating: u16, solved: bool, now_ms: u64) {
        let at_ms = after(self.puzzles.values().map(|attempt| attempt.at_ms), now_ms);
        self.puzzles.entry(fen.into()).or_insert(Attempt { game, rating, solved, at_ms });
    }

    /// Whether the puzzle with this position has been tried.
    pub fn has_tried(&self, fen: &str) -> bool {
        self.puzzles.contains_key(fen)
    }

    /// The tries at puzzles, oldest first.
    pub fn attempts(&self) -> Vec<&Attempt> {
        in_order(self.puzzles.values(), |attempt| attempt.at_ms)
    }

    /// Notes that a tutorial or a lesson has been finished.
    pub fn study(&mut self, id: &str) {
        self.studied.insert(id.into());
    }

    /// Whether it has.
    pub fn has_studied(&self, id: &str) -> bool {
        self.studied.contains(id)
    }
}

fn unite<K: Ord + Clone, V: Clone>(
    ours: &mut BTreeMap<K, V>,
    theirs: &BTreeMap<K, V>,
    yields: fn(&V, &V) -> bool,
) {
    for (key, value) in theirs {
        if ours.get(key).is_none_or(|known| yields(known, value)) {
            ours.insert(key.clone(), value.clone());
        }
    }
}

/// Now, or just after the latest of `times`: a clock that is set back must not reorder a rating's past.
fn after(times: impl Iterator<Item = u64>, now_ms: u64) -> u64 {
    times.max().map_or(now_ms, |latest| now_ms.max(latest.saturating_add(1)))
}

/// The same times keep the order of their keys, which is the same on every device.
fn in_order<T>(items: impl Iterator<Item = T>, time: impl Fn(&T) -> u64) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort_by_key(time);
    items
}
