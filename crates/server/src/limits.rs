//! How much anyone may ask. `docs/server.md` lists these.

use clap::Args;
use kingme_table::{Millis, TimeControl};

pub const SECOND: Millis = 1_000;
pub const MINUTE: Millis = 60 * SECOND;
pub const HOUR: Millis = 60 * MINUTE;

pub const MESSAGE_BYTES: usize = 1_024;
pub const WATCHERS: usize = 50;
pub const PLIES: usize = 2_000;

pub const MESSAGES: Rate = Rate { burst: 40, every: SECOND / 10 };
pub const PHRASES: Rate = Rate { burst: 3, every: 5 * SECOND };
pub const GUESSES: Rate = Rate { burst: 10, every: 6 * SECOND };

/// The limits that depend on the machine.
#[derive(Args, Clone, Copy)]
#[expect(clippy::struct_field_names, reason = "they name the flags")]
pub struct Limits {
    /// The most connections at once
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    pub max_connections: u32,
    /// The most from one address, which is also how many rooms it may open in a burst
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub max_per_address: u32,
    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    pub max_rooms: usize,
}

impl Limits {
    pub fn rooms(self) -> Rate {
        Rate { burst: self.max_per_address.into(), every: MINUTE }
    }
}

pub fn allows(clock: TimeControl) -> bool {
    const MOST_SECONDS: u32 = 3 * 60 * 60;
    let (seconds, extra) = match clock {
        TimeControl::Untimed => return true,
        TimeControl::PerTurn { seconds } => (seconds, 0),
        TimeControl::PerGame { seconds, increment: extra }
        | TimeControl::Byoyomi { seconds, period: extra } => (seconds, extra),
    };
    seconds.max(extra) <= MOST_SECONDS && clock.initial() > Some(0)
}

/// So many at once, and then one in each stretch of time.
#[derive(Clone, Copy)]
pub struct Rate {
    burst: u64,
    every: Millis,
}

/// What has been used of a [`Rate`], as the time by which it will all have come back.
#[derive(Clone, Copy, Default)]
pub struct Meter(Millis);

impl Meter {
    pub fn has_room(self, rate: Rate, now: Millis) -> bool {
        self.0.saturating_sub(now) + rate.every <= rate.burst * rate.every
    }

    /// Uses one, if there is one to use.
    pub fn take(&mut self, rate: Rate, now: Millis) -> bool {
        let has_room = self.has_room(rate, now);
        if has_room {
            self.0 = self.0.max(now) + rate.every;
        }
        has_room
    }

    pub fn is_unused(self, now: Millis) -> bool {
        self.0 <= now
    }
}
