//! A small network in whole numbers: 128 inputs, a hidden layer seen from each side, and one output.
//!
//! A file holds the fields of [`Network`] in order, as little-endian 16-bit numbers.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x16, i32x8};
use kingme_checkers::Position;
use kingme_game::Game;

use super::layout::Layout;

/// One for each bit of a [`Layout`].
pub const INPUTS: usize = 128;
/// The hidden units for each side.
pub const WIDTH: usize = 128;
/// The output has its own weights for each number of pieces, up to a full board's.
pub const STAGES: usize = 25;

/// A hidden unit's value of one. It is cut off at nothing and at this, and then squared.
pub const HIDDEN_ONE: i16 = 255;
/// An output weight of one. None may pass two, so that its product with a unit fits 16 bits.
pub const OUTPUT_ONE: i16 = 64;
/// An output of one, which is also the unit of the output's bias.
pub const RESULT_ONE: i32 = 1_024;

const LANES: usize = 16;
const VECTORS: usize = WIDTH / LANES;

/// Aligned, so that no vector straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([[i16; LANES]; VECTORS]);

pub(super) struct Network {
    inputs: [Row; INPUTS],
    hidden_bias: Row,
    /// For the side to move, then the other.
    outputs: [[Row; 2]; STAGES],
    output_bias: [i16; STAGES],
}

impl Network {
    /// Whatever the file lacks is zero.
    pub fn read(file: &[u8]) -> Box<Self> {
        use std::array::from_fn;
        let mut numbers = file.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = || numbers.next().unwrap_or_default();
        let mut row = || Row(from_fn(|_| from_fn(|_| next())));
        let (inputs, hidden_bias, outputs) =
            (from_fn(|_| row()), row(), from_fn(|_| [row(), row()]));
        Box::new(Self { inputs, hidden_bias, outputs, output_bias: from_fn(|_| next()) })
    }
}

/// A network with its hidden layer for the position that it last saw. The next one differs by a few
/// pieces wherever it lies in the tree, so the search need not tell it of moves.
pub(super) struct Reader {
    network: &'static Network,
    level: Level,
    seen: u128,
    /// As Black sees the board, and as Red does.
    hidden: [Row; 2],
}

impl Reader {
    pub fn new(network: &'static Network) -> Self {
        Self { network, level: Level::new(), seen: 0, hidden: [network.hidden_bias; 2] }
    }

    /// The output for the side to move, in parts of [`RESULT_ONE`].
    #[inline]
    pub fn output(&mut self, position: &Position) -> i32 {
        dispatch!(self.level, simd => self.output_by(simd, position))
    }

    #[expect(clippy::inline_always, reason = "it must take on its caller's instruction set")]
    #[inline(always)]
    fn output_by<S: Simd>(&mut self, simd: S, position: &Position) -> i32 {
        let (network, bits) = (self.network, Layout::from_black(position).bits());
        let mut differing = std::mem::replace(&mut self.seen, bits) ^ bits;
        let (mut changes, mut count) = ([(0, 0); INPUTS], 0);
        while differing != 0 {
            let input = differing.trailing_zeros().to_le_bytes()[0];
            changes[count] = (input, if bits >> input & 1 == 0 { -1i8 } else { 1 });
            (differing, count) = (differing & (differing - 1), count + 1);
        }

        let (zero, one) = (i16x16::splat(simd, 0), i16x16::splat(simd, HIDDEN_ONE));
        let (mut sum, stage) = (i32x8::splat(simd, 0), stage(position.piece_count()));
        for (side, hidden) in self.hidden.iter_mut().enumerate() {
            let mut units = [zero; VECTORS];
            for (unit, stored) in units.iter_mut().zip(&hidden.0) {
                *unit = i16x16::from_slice(simd, stored);
            }
            for &(input, sign) in &changes[..count] {
                let row = &network.inputs[(usize::from(input) ^ (side * TURN)) % INPUTS];
                let sign = i16x16::splat(simd, sign.into());
                for (unit, weights) in units.iter_mut().zip(&row.0) {
                    *unit += i16x16::from_slice(simd, weights) * sign;
                }
            }
            let weights = &network.outputs[stage][side ^ position.side_to_move() as usize];
            for ((unit, stored), weights) in units.into_iter().zip(&mut hidden.0).zip(&weights.0) {
                unit.store_slice(stored);
                let cut = unit.max(zero).min(one);
                sum +=
                    simd.pairwise_dot_product_i16x16(cut * i16x16::from_slice(simd, weights), cut);
            }
        }
        sum.reduce_sum() / SUM_PER_PART + i32::from(network.output_bias[stage])
    }
}

/// An input, exclusive-or this, is the same piece as the other side sees it.
pub const TURN: usize = 0b101_1111;

const SUM_PER_PART: i32 = HIDDEN_ONE as i32 * HIDDEN_ONE as i32 * OUTPUT_ONE as i32 / RESULT_ONE;

/// Which output weights serve this many pieces.
#[inline]
pub fn stage(pieces: u32) -> usize {
    (pieces as usize).min(STAGES - 1)
}

#[cfg(test)]
mod tests {
    use kingme_checkers::Rules;
    use rand::prelude::*;

    use super::*;

    /// The definition, with no vectors and no memory of an earlier position.
    fn scalar(network: &Network, position: &Position) -> i32 {
        let (layout, stage) = (Layout::of(position), stage(position.piece_count()));
        let mut sum = 0;
        for (view, weights) in [layout, layout.turned()].into_iter().zip(&network.outputs[stage]) {
            for unit in 0..WIDTH {
                let of = |row: &Row| i32::from(row.0.as_flattened()[unit]);
                let present = (0..INPUTS).filter(|input| view.bits() >> input & 1 == 1);
                let value = of(&network.hidden_bias)
                    + present.map(|input| of(&network.inputs[input])).sum::<i32>();
                sum += value.clamp(0, HIDDEN_ONE.into()).pow(2) * of(weights);
            }
        }
        sum / SUM_PER_PART + i32::from(network.output_bias[stage])
    }

    #[test]
    fn vectors_and_updates_give_what_the_definition_does() {
        let network = super::super::judge::network(Rules::AMERICAN);
        let (mut rng, mut outputs) = (SmallRng::seed_from_u64(1), std::collections::HashSet::new());
        let best = Reader::new(network);
        let mut readers = [Reader { level: Level::baseline(), ..best }, best];
        for _ in 0..20 {
            let mut position = Position::start(Rules::AMERICAN);
            while let Some(&mv) = position.legal_moves().choose(&mut rng) {
                position = position.play(mv);
                let expected = scalar(network, &position);
                assert_eq!(
                    readers.each_mut().map(|reader| reader.output(&position)),
                    [expected; 2]
                );
                outputs.insert(expected);
            }
        }
        assert!(outputs.len() > 500, "the network tells positions apart");
    }
}
