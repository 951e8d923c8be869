//! Evaluations that are a weighted sum of features, with weights that `kingme-lab` fits.

use std::fmt::Write;

use crate::Score;

/// The phase of a position that takes all of each weight's early half.
pub const EARLIEST: i32 = 256;

/// A weight for early in the game, and one for late.
pub type Weight = [i32; 2];

/// A position that can list its features.
pub trait Featured {
    /// The name and the length of each run of features, in order.
    const TERMS: &[(&str, usize)];

    /// The weights in use.
    fn weights() -> &'static [Weight];

    /// Reports each feature's index and its count for the side to move, less the other side's.
    /// Returns the phase, from [`EARLIEST`] down to zero.
    fn features(&self, tally: &mut impl FnMut(usize, i32)) -> i32;
}

/// Declares a constant for where each run of features starts, and `TERMS` to list them.
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $length:expr,)*) => {
        const TERMS: &[(&str, usize)] = &[$((stringify!($name), $length)),*];
        terms!(@from 0; $($(#[$doc])* $name: $length,)*);
    };
    (@from $start:expr; $(#[$doc:meta])* $name:ident: $length:expr, $($rest:tt)*) => {
        $(#[$doc])*
        const $name: usize = $start;
        terms!(@from $name + $length; $($rest)*);
    };
    (@from $start:expr;) => {};
}
pub(crate) use terms;

#[inline]
pub(crate) fn evaluate<G: Featured>(position: &G) -> Score {
    /// Keeps any position, however odd, short of a forced win.
    const MOST: i32 = 20_000;
    let (weights, mut sum) = (G::weights(), [0, 0]);
    let phase = position.features(&mut |index, count| {
        sum = [sum[0] + weights[index][0] * count, sum[1] + weights[index][1] * count];
    });
    Score(((sum[0] * phase + sum[1] * (EARLIEST - phase)) / EARLIEST).clamp(-MOST, MOST))
}

/// Reads what [`write`] wrote. A weight that the text lacks is zero, so a new term starts there.
pub(crate) fn read(terms: &[(&str, usize)], text: &str) -> Vec<Weight> {
    let mut weights = Vec::new();
    for &(name, length) in terms {
        let line = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        let pair = |word: &str| {
            word.split_once(',')
                .and_then(|(early, late)| Some([early.parse().ok()?, late.parse().ok()?]))
        };
        let given = line.unwrap_or_default().split_whitespace().map_while(pair);
        weights.extend(given.chain(std::iter::repeat([0, 0])).take(length));
    }
    weights
}

/// A line for each term: its name, then `early,late` for each of its features.
pub fn write(terms: &[(&str, usize)], weights: &[Weight]) -> String {
    let (mut text, mut weights) = (String::new(), weights.iter());
    for &(name, length) in terms {
        text += name;
        for [early, late] in weights.by_ref().take(length) {
            _ = write!(text, " {early},{late}");
        }
        text += "\n";
    }
    text
}
