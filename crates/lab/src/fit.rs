//! Logistic regression on positions from self-play, starting from the weights in use.
#![expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "all are small numbers"
)]

use std::collections::BTreeMap;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use kingme_engine::lab::linear::{self, EARLIEST, Featured, Tally, Weight};

use rand::prelude::*;

use crate::contest::seeded;
use crate::sample::read_lines;
use crate::self_play::Subject;

const EPOCHS: usize = 12;
const BATCH: usize = 2048;
/// The first step of each weight, as a part of `scale`. It falls to nothing by the end.
const FIRST_STEP: f32 = 0.008;
/// Draws each weight toward where it began, so that a rare feature is not fitted to noise. It
/// counts for less as the positions grow in number.
const TETHER: f32 = 60.0;
/// The last tenth, which is whole games, is kept to measure the fit.
const HELD_OUT: usize = 10;

struct Sample {
    features: Vec<(u16, i16)>,
    /// The shares of each weight's early and late halves.
    shares: [f32; 2],
    target: f32,
}

/// The side to move's count of each feature, less the other side's.
struct Counts {
    by_index: BTreeMap<usize, i32>,
    sign: i32,
}

impl Tally for Counts {
    fn add(&mut self, index: usize, count: i32) {
        *self.by_index.entry(index).or_default() += self.sign * count;
    }

    fn add_shared(&mut self, index: usize) {
        self.add(index, 1);
    }

    fn turn(&mut self) {
        self.sign = -self.sign;
    }
}

pub fn run<G: Subject + Featured + Default>(files: &[PathBuf]) -> Result<()> {
    let scale = G::SCALE;
    let mut samples = read_lines(files, sample::<G>)?;
    ensure!(samples.len() >= HELD_OUT, "there are too few positions to fit");
    let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);

    let start: Vec<_> =
        G::weights().iter().map(|weight| weight.halves().map(|half| half as f32 / scale)).collect();
    let fitted = descend(&mut samples, &start);
    let (before, after) = (error(&held_out, &start), error(&held_out, &fitted));
    eprintln!(
        "{} positions; mean squared error on others {before:.5} before, {after:.5} after",
        samples.len()
    );
    let rounded: Vec<_> = fitted
        .iter()
        .map(|weight| Weight::new(weight.map(|half| (half * scale).round() as i32)))
        .collect();
    print!("{}", linear::write(G::TERMS, &rounded));
    Ok(())
}

fn sample<G: Featured>(position: &G, target: f32) -> Sample {
    let mut counts = Counts { by_index: BTreeMap::new(), sign: 1 };
    let phase = position.features(&mut counts);
    let mut counts = counts.by_index;
    let early = phase as f32 / EARLIEST as f32;
    counts.retain(|_, count| *count != 0);
    Sample {
        features: counts.into_iter().map(|(index, count)| (index as u16, count as i16)).collect(),
        shares: [early, 1.0 - early],
        target,
    }
}

/// Minimises the cross-entropy, with each weight's step scaled by its recent gradients.
fn descend(samples: &mut [Sample], start: &[[f32; 2]]) -> Vec<[f32; 2]> {
    let (mut rng, tether) = (seeded(0), TETHER / samples.len() as f32);
    let (mut weights, mut spread) = (start.to_vec(), vec![[1e-4f32; 2]; start.len()]);
    for epoch in 0..EPOCHS {
        let step = FIRST_STEP * (1.0 - epoch as f32 / EPOCHS as f32);
        samples.shuffle(&mut rng);
        for batch in samples.chunks(BATCH) {
            let mut gradient = vec![[0.0; 2]; start.len()];
            for sample in batch {
                let miss = (predict(sample, &weights) - sample.target) / BATCH as f32;
                for &(index, count) in &sample.features {
                    for (half, share) in gradient[usize::from(index)].iter_mut().zip(sample.shares)
                    {
                        *half += miss * share * f32::from(count);
                    }
                }
            }
            for (index, half) in (0..start.len()).flat_map(|index| [(index, 0), (index, 1)]) {
                let slope =
                    gradient[index][half] + tether * (weights[index][half] - start[index][half]);
                spread[index][half] += 0.02 * (slope * slope - spread[index][half]);
                weights[index][half] -= step * slope / (spread[index][half].sqrt() + 1e-6);
            }
        }
    }
    weights
}

fn predict(sample: &Sample, weights: &[[f32; 2]]) -> f32 {
    let term = |&(index, count): &(u16, i16)| {
        let [early, late] = weights[usize::from(index)];
        f32::from(count) * (early * sample.shares[0] + late * sample.shares[1])
    };
    logistic(sample.features.iter().map(term).sum())
}

fn error(samples: &[Sample], weights: &[[f32; 2]]) -> f32 {
    samples.iter().map(|sample| (predict(sample, weights) - sample.target).powi(2)).sum::<f32>()
        / samples.len() as f32
}

pub fn logistic(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn descent_finds_the_weights_that_made_the_targets() {
        let truth = [[0.5, -0.25], [0.0, 0.3]];
        let mut rng = SmallRng::seed_from_u64(1);
        let mut samples: Vec<_> = (0..40_000)
            .map(|_| {
                let (early, features) =
                    (rng.random(), (0..2).map(|index| (index, rng.random_range(-3..=3))).collect());
                let sample = Sample { features, shares: [early, 1.0 - early], target: 0.0 };
                Sample { target: predict(&sample, &truth), ..sample }
            })
            .collect();
        let fitted = descend(&mut samples, &[[0.0; 2]; 2]);
        let misses = fitted
            .as_flattened()
            .iter()
            .zip(truth.as_flattened())
            .map(|(found, real)| (found - real).abs());
        assert!(misses.fold(0.0, f32::max) < 0.02, "{fitted:?}");
    }
}
