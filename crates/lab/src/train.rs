//! Trains a checkers network from nothing, by Adam, and prints its file.
#![expect(clippy::cast_precision_loss, clippy::cast_possible_truncation, reason = "small numbers")]
#![expect(clippy::inline_always, reason = "the loops must take on their caller's instruction set")]

use std::array::from_fn;

use anyhow::{Result, ensure};
use fearless_simd::{Level, dispatch};
use kingme_engine::lab::network::{
    HIDDEN_ONE, INPUTS, OUTPUT_ONE, RESULT_ONE, STAGES, TURN, WIDTH, stage,
};
use rand::prelude::*;

use crate::contest::seeded;
use crate::fit::logistic;
use crate::sample::Sample;

const BATCH: usize = 2048;
/// It falls to nothing by the end.
const FIRST_STEP: f32 = 0.006;
/// Keeps every sum within its 16 bits.
const MOST_WEIGHT: f32 = 1.98;
/// The last fiftieth, which is whole games, is kept to measure the fit.
const HELD_OUT: usize = 50;

type Row = [f32; WIDTH];

/// The rows in the order of the file. The last holds the output's bias for each stage.
type Weights = [Row; OUTPUT_BIAS + 1];
const HIDDEN_BIAS: usize = INPUTS;
const OUTPUTS: usize = HIDDEN_BIAS + 1;
const OUTPUT_BIAS: usize = OUTPUTS + 2 * STAGES;

/// What the labels are.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Goal {
    /// A share of the points, of which the output is the log-odds
    Score,
    /// A distance to the end, which is the output itself
    Distance,
}

impl Goal {
    fn predict(self, output: f32) -> f32 {
        if self == Self::Score { logistic(output) } else { output }
    }
}

pub fn run(mut samples: Vec<Sample>, goal: Goal, epochs: usize, seed: u64) -> Result<Vec<u8>> {
    ensure!(samples.len() >= HELD_OUT, "there are too few positions to train on");
    let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);
    let mut rng = seeded(seed);
    let mut weights: Weights = from_fn(|_| from_fn(|_| rng.random_range(-0.1..0.1)));
    weights[HIDDEN_BIAS] = [0.3; WIDTH];
    let (mut adam, steps) = (Adam::default(), epochs * samples.len().div_ceil(BATCH));
    for epoch in 1..=epochs {
        samples.shuffle(&mut rng);
        for batch in samples.chunks(BATCH) {
            let step = FIRST_STEP * (1.0 - adam.steps as f32 / steps as f32);
            dispatch!(Level::new(), _ => {
                let gradient = gradient(&weights, batch, goal);
                adam.descend(&mut weights, &gradient, step);
            });
        }
        let miss = |sample: &Sample| goal.predict(forward(&weights, sample).0) - sample.label;
        let error: f64 = held_out.iter().map(|sample| f64::from(miss(sample).powi(2))).sum();
        let (count, error) = (samples.len(), error / held_out.len() as f64);
        eprintln!(
            "epoch {epoch} of {epochs}, {count} positions: mean squared error on others {error:.6}"
        );
    }
    Ok(quantised(&weights))
}

#[inline(always)]
fn for_each_input(sample: &Sample, mut visit: impl FnMut(usize)) {
    for (first, mut set) in (0..).step_by(32).zip(sample.layout.0) {
        while set != 0 {
            visit(first + set.trailing_zeros() as usize);
            set &= set - 1;
        }
    }
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row) {
    for (sum, term) in sum.iter_mut().zip(row) {
        *sum += term;
    }
}

/// The output, and the hidden units of each side after their cut-off.
#[inline(always)]
fn forward(weights: &Weights, sample: &Sample) -> (f32, [Row; 2]) {
    // Separate sums, since the compiler may not reorder one to use vectors.
    const LANES: usize = 16;
    let stage = stage(sample.layout.bits().count_ones());
    let (mut hidden, mut sums) = ([weights[HIDDEN_BIAS]; 2], [0.0; LANES]);
    for (side, hidden) in hidden.iter_mut().enumerate() {
        for_each_input(
            sample,
            #[inline(always)]
            |input| add(hidden, &weights[input ^ (side * TURN)]),
        );
        let outputs = weights[OUTPUTS + 2 * stage + side].as_chunks::<LANES>().0;
        for (units, outputs) in hidden.as_chunks_mut::<LANES>().0.iter_mut().zip(outputs) {
            for lane in 0..LANES {
                units[lane] = units[lane].clamp(0.0, 1.0);
                sums[lane] += units[lane] * units[lane] * outputs[lane];
            }
        }
    }
    (sums.iter().sum::<f32>() + weights[OUTPUT_BIAS][stage], hidden)
}

#[inline(always)]
fn gradient(weights: &Weights, batch: &[Sample], goal: Goal) -> Vec<Row> {
    let mut gradient = vec![[0.0; WIDTH]; weights.len()];
    for sample in batch {
        let (output, hidden) = forward(weights, sample);
        let miss = (goal.predict(output) - sample.label) / BATCH as f32;
        let stage = stage(sample.layout.bits().count_ones());
        gradient[OUTPUT_BIAS][stage] += miss;
        for (side, hidden) in hidden.iter().enumerate() {
            let (row, mut blame) = (OUTPUTS + 2 * stage + side, [0.0; WIDTH]);
            for unit in 0..WIDTH {
                gradient[row][unit] += miss * hidden[unit] * hidden[unit];
                let slope = if hidden[unit] < 1.0 { 2.0 * hidden[unit] } else { 0.0 };
                blame[unit] = miss * weights[row][unit] * slope;
            }
            add(&mut gradient[HIDDEN_BIAS], &blame);
            for_each_input(
                sample,
                #[inline(always)]
                |input| add(&mut gradient[input ^ (side * TURN)], &blame),
            );
        }
    }
    gradient
}

/// The running means of each weight's gradient and of its square.
#[derive(Default)]
struct Adam {
    steps: usize,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    #[inline(always)]
    fn descend(&mut self, weights: &mut Weights, gradient: &[Row], step: f32) {
        /// Keeps the means of an idle weight from decaying into denormal numbers, which are slow.
        const TRACE: f32 = 1e-12;
        let (weights, gradient) = (weights.as_flattened_mut(), gradient.as_flattened());
        self.means.resize(weights.len(), 0.0);
        self.squares.resize(weights.len(), 0.0);
        self.steps += 1;
        // Early steps are small, while the means have seen too little.
        let step = step * (self.steps as f32 / 200.0).min(1.0);
        let state = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(state) {
            let slope = slope + TRACE;
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope - *square);
            let moved = *weight - step * *mean / (square.sqrt() + 1e-8);
            *weight = moved.clamp(-MOST_WEIGHT, MOST_WEIGHT);
        }
    }
}

fn quantised(weights: &Weights) -> Vec<u8> {
    let parts = [
        (weights[..OUTPUTS].as_flattened(), f32::from(HIDDEN_ONE)),
        (weights[OUTPUTS..OUTPUT_BIAS].as_flattened(), f32::from(OUTPUT_ONE)),
        (&weights[OUTPUT_BIAS][..STAGES], RESULT_ONE as f32),
    ];
    let whole =
        parts.into_iter().flat_map(|(part, one)| part.iter().map(move |weight| weight * one));
    whole.flat_map(|weight| (weight.round() as i16).to_le_bytes()).collect()
}

#[cfg(test)]
mod tests {
    use kingme_engine::lab::layout::Layout;

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_error() {
        let mut rng = seeded(1);
        let mut weights: Weights = from_fn(|_| from_fn(|_| rng.random_range(-0.1..0.3)));
        let sample = Sample { layout: Layout([0b101, 1 << 9, 1 << 20, 1 << 31]), label: 0.25 };
        let slopes = gradient(&weights, &[sample], Goal::Distance);
        for (row, unit) in
            [(2, 7), (0x29, 3), (0x29 ^ TURN, 9), (HIDDEN_BIAS, 1), (OUTPUTS + 11, 4)]
        {
            let mut error_after = |nudge| {
                weights[row][unit] += nudge;
                (forward(&weights, &sample).0 - sample.label).powi(2) / 2.0
            };
            let (above, below) = (error_after(0.01), error_after(-0.02));
            error_after(0.01);
            let (measured, claimed) = ((above - below) / 0.02, slopes[row][unit] * BATCH as f32);
            assert!(
                claimed != 0.0 && (measured / claimed - 1.0).abs() < 0.05,
                "{measured} {claimed}"
            );
        }
    }
}
