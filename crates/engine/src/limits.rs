use serde::{Deserialize, Serialize};

/// Where a search must stop, besides the limits of its level. The default sets none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Limits {
    /// The deepest iteration, in plies.
    pub depth: Option<u8>,
    /// The most positions to visit.
    pub nodes: Option<u64>,
    /// The time after which the search stops wherever it is.
    pub time_ms: Option<u64>,
    /// The time after which no deeper iteration is begun.
    pub deepen_ms: Option<u64>,
}

/// Leaves a slow phone half a second, out of the three promised, to start up and to show the move.
const LONGEST_THINK_MS: u64 = 2_500;

/// Kept on the clock for the reply to travel.
const RESERVE_MS: u64 = 250;

/// The moves that a game clock is assumed to have to last.
const MOVES_AHEAD: u64 = 25;

impl Limits {
    /// The time for a move in a game without a clock.
    pub fn untimed() -> Self {
        Self::about(LONGEST_THINK_MS)
    }

    /// The time for a move with `left_ms` on the clock and `increment_ms` to come after it.
    /// `moves_to_go` is the number of moves before the clock is refilled, if it ever is.
    pub fn on_clock(left_ms: u64, increment_ms: u64, moves_to_go: Option<u64>) -> Self {
        let usable = left_ms.saturating_sub(RESERVE_MS);
        let share = usable / moves_to_go.unwrap_or(MOVES_AHEAD).max(1);
        Self::about(share.saturating_add(increment_ms).min(usable / 2).min(LONGEST_THINK_MS))
    }

    /// At most `time_ms`, and less when a deeper iteration would be unlikely to finish.
    pub fn about(time_ms: u64) -> Self {
        Self { time_ms: Some(time_ms), deepen_ms: Some(time_ms / 2), ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_never_gets_three_seconds_or_more_than_half_its_clock() {
        for left in [0, 1, 200, 900, 15_000, 1_800_000, u64::MAX] {
            for (increment, moves) in [(0, None), (20_000, None), (0, Some(1)), (u64::MAX, Some(0))]
            {
                let time = Limits::on_clock(left, increment, moves).time_ms.unwrap();
                assert!(time < 3_000 && time <= left / 2, "{time} ms of {left}");
            }
        }
    }
}
