//! A checkers position with its label, as files of training data hold it.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use kingme_engine::lab::layout::Layout;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub layout: Layout,
    pub label: f32,
}

/// Four sets and the label, each of 32 bits, little-endian.
const BYTES: usize = 20;

impl Sample {
    pub fn to_bytes(self) -> impl Iterator<Item = u8> {
        self.layout.0.into_iter().chain([self.label.to_bits()]).flat_map(u32::to_le_bytes)
    }

    fn from_bytes(bytes: &[u8; BYTES]) -> Option<Self> {
        let word = |index: usize| u32::from_le_bytes(bytes.as_chunks().0[index]);
        let (layout, label) = (Layout(std::array::from_fn(word)), f32::from_bits(word(4)));
        let occupied = layout.0.into_iter().fold(0, |all, set| all | set);
        let is_sound = occupied.count_ones() == layout.bits().count_ones() && label.abs() < 100.0;
        is_sound.then_some(Self { layout, label })
    }
}

pub fn read(files: &[PathBuf]) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for file in files {
        let name = file.display();
        let bytes = fs::read(file).with_context(|| format!("cannot read {name}"))?;
        let (records, rest) = bytes.as_chunks();
        ensure!(rest.is_empty(), "{name} ends in the middle of a position");
        for (number, record) in (1u64..).zip(records) {
            let sample = Sample::from_bytes(record);
            samples
                .push(sample.with_context(|| format!("{name}: record {number} is no position"))?);
        }
    }
    Ok(samples)
}
