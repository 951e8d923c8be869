//! The arguments of `go`.

use anyhow::{Context, Result, bail};
use kingme_engine::Limits;
use kingme_game::{PerSide, Side};

/// What a `go` command asks for.
pub struct Go {
    pub limits: Limits,
    /// The answer must wait for `stop`.
    pub infinite: bool,
}

impl Go {
    /// `white` is the side that `wtime` and `winc` belong to.
    pub fn parse(words: &[&str], turn: Side, white: Side) -> Result<Self> {
        let (mut left, mut increment) =
            (PerSide::<Option<u64>>::default(), PerSide::<u64>::default());
        let (mut depth, mut nodes, mut move_time, mut moves_to_go) = (None, None, None, None);
        let (mut infinite, mut byoyomi) = (false, 0);
        let mut words = words.iter();
        while let Some(&name) = words.next() {
            // Some interfaces report an overdrawn clock as a negative time.
            let mut number = || {
                let value = words.next().and_then(|word| word.parse::<i64>().ok());
                value
                    .map(|value| value.max(0).unsigned_abs())
                    .with_context(|| format!("go {name} needs a whole number"))
            };
            match name {
                "infinite" => infinite = true,
                "depth" => depth = Some(number()?.try_into().unwrap_or(u8::MAX)),
                "nodes" => nodes = Some(number()?),
                "movetime" => move_time = Some(number()?),
                "movestogo" => moves_to_go = Some(number()?),
                "byoyomi" => byoyomi = number()?,
                "wtime" => left[white] = Some(number()?),
                "btime" => left[!white] = Some(number()?),
                "winc" => increment[white] = number()?,
                "binc" => increment[!white] = number()?,
                _ => bail!("go does not take {name:?}"),
            }
        }
        let mut limits = match left[turn].or((byoyomi > 0).then_some(0)) {
            Some(left) => Limits::on_clock(left, increment[turn], moves_to_go),
            None if infinite || depth.is_some() || nodes.or(move_time).is_some() => {
                Limits::default()
            }
            None => Limits::untimed(),
        };
        if byoyomi > 0 {
            // It cannot be saved for later, so all but a margin is used.
            limits.time_ms =
                limits.time_ms.map(|share| share.saturating_add(byoyomi - byoyomi / 10));
            limits.deepen_ms = None;
        }
        (limits.depth, limits.nodes) = (depth, nodes);
        limits.time_ms = [limits.time_ms, move_time].into_iter().flatten().min();
        Ok(Self { limits, infinite })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_is_budgeted_from_its_own_clock() {
        let words = ["wtime", "900", "btime", "60000", "binc", "100"];
        let limits = |turn| Go::parse(&words, turn, Side::Second).unwrap().limits;
        assert_eq!(limits(Side::Second), Limits::on_clock(900, 0, None));
        assert_eq!(limits(Side::First), Limits::on_clock(60_000, 100, None));
    }
}
