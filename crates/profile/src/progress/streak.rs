//! The run of days on which the daily challenge was solved.

use serde::{Deserialize, Serialize};

use super::Progress;

const DAY_MINUTES: i64 = 24 * 60;

/// The world's clocks span 26 hours, so a journey can put the date back by this many days.
const MOST_DAYS_BACK: i64 = 2;

/// A time, and the time zone that the player was in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment {
    /// Milliseconds since 1970.
    pub at_ms: u64,
    /// How far the local time is ahead of UTC.
    pub minutes_east: i64,
}

impl Moment {
    /// The local date, in days since 1970.
    pub fn day(self) -> i64 {
        (self.at_ms / 60_000)
            .cast_signed()
            .saturating_add(self.minutes_east)
            .div_euclid(DAY_MINUTES)
    }

    /// Whether no whole date lies between two moments, in the time zone of one or the other.
    fn follows(self, earlier: Self) -> bool {
        [self, earlier].into_iter().any(|Self { minutes_east, .. }| {
            Self { minutes_east, ..self }.day() - Self { minutes_east, ..earlier }.day() <= 1
        })
    }
}

/// A day, and when its challenge was solved.
type Solved = (i64, Moment);

fn continues((day, moment): Solved, (earlier_day, earlier): Solved) -> bool {
    let apart = day.saturating_sub(earlier_day);
    apart <= 1 || apart <= 1 + MOST_DAYS_BACK && moment.follows(earlier)
}

impl Progress {
    /// Notes that the challenge of `day` has been solved.
    pub fn solve_daily(&mut self, day: i64, now: Moment) {
        self.days.entry(day).or_insert(now);
    }

    /// Whether it has.
    pub fn has_solved_daily(&self, day: i64) -> bool {
        self.days.contains_key(&day)
    }

    /// The length of the run that today's challenge belongs to, or would add to. Days far ahead
    /// were solved under a wrong clock, and wait for their time.
    pub fn streak(&self, now: Moment) -> usize {
        let today = (now.day(), now);
        let mut runs = self.runs().into_iter();
        let current = runs.find(|run| {
            continues(today, run[run.len() - 1]) && run[0].0 <= today.0 + MOST_DAYS_BACK
        });
        current.map_or(0, |run| run.len())
    }

    /// The length of the longest run.
    pub fn best_streak(&self) -> usize {
        self.runs().iter().map(Vec::len).max().unwrap_or(0)
    }

    fn runs(&self) -> Vec<Vec<Solved>> {
        let days: Vec<_> = self.days.iter().map(|(&day, &moment)| (day, moment)).collect();
        days.chunk_by(|&earlier, &later| continues(later, earlier)).map(Into::into).collect()
    }
}
