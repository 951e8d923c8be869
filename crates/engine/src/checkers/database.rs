//! Who wins each American position of up to five pieces.
//!
//! The file is a tag, a checksum, and a byte for each run of equal verdicts, in the order of
//! [`Index`]. A position with a jump to make is left out, and takes whichever verdict runs longest.

use std::borrow::Cow;
use std::fmt;

use kingme_checkers::{Position, Rules};
use kingme_game::Game;
use thiserror::Error;

use super::index::{Index, MOST_PIECES};
use super::layout::Layout;

/// The result for the side to move if both play perfectly, with no limit on moves.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The other side can force a win.
    Loss,
    /// Neither can.
    Draw,
    /// The side to move can.
    Win,
}

impl Verdict {
    const ALL: [Self; 3] = [Self::Loss, Self::Draw, Self::Win];

    /// The same result for the other side.
    pub fn turned(self) -> Self {
        Self::ALL[2 - self as usize]
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(["loss", "draw", "win"][*self as usize])
    }
}

/// Bytes that are not the database.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("the endgame database is {0}")]
pub struct BadDatabase(&'static str);

/// The endgame database of American checkers.
pub struct Database {
    file: Cow<'static, [u8]>,
    index: Index,
    /// The number of the first position in each block of runs.
    blocks: Vec<u32>,
}

const TAG: &[u8; 8] = b"KMWLD5\x00\x01";
const HEADER: usize = TAG.len() + size_of::<u64>();
const BLOCK: usize = 64;

/// The lengths that a run can have: every short one, then ever wider steps.
const LENGTHS: [u32; 85] = {
    let (mut lengths, mut code) = ([1; 85], 1);
    while code < lengths.len() {
        let before = lengths[code - 1];
        lengths[code] = before + if code < 40 { 1 } else { before / 7 };
        code += 1;
    }
    lengths
};

/// The length for each byte, whose remainder by three is the verdict.
static RUNS: [u32; 256] = {
    let (mut runs, mut byte) = ([0; 256], 0);
    while byte < 3 * LENGTHS.len() {
        runs[byte] = LENGTHS[byte / 3];
        byte += 1;
    }
    runs
};

impl Database {
    /// The database built into this program. The web app fetches the same file instead.
    #[cfg(not(target_family = "wasm"))]
    pub fn built_in() -> Result<Self, BadDatabase> {
        Self::read(&include_bytes!("../../../../assets/checkers/endings.bin")[..])
    }

    /// Checks a database file, and makes it ready for use.
    pub fn read(file: impl Into<Cow<'static, [u8]>>) -> Result<Self, BadDatabase> {
        let file = file.into();
        let (sum, runs) = (file.strip_prefix(TAG).and_then(<[u8]>::split_first_chunk))
            .ok_or(BadDatabase("of another kind or version"))?;
        let (index, mut end) = (Index::default(), 0u32);
        let start_of = |block: &[u8]| {
            let length = block.iter().map(|&byte| RUNS[usize::from(byte)]).sum();
            let next = end.saturating_add(length);
            std::mem::replace(&mut end, next)
        };
        let blocks = runs.chunks(BLOCK).map(start_of).collect();
        if end < index.end() || checksum(runs) != *sum {
            return Err(BadDatabase("damaged"));
        }
        Ok(Self { file, index, blocks })
    }

    /// The verdict on a position, if it is American and has few enough pieces.
    pub fn probe(&self, position: &Position) -> Option<Verdict> {
        if !Self::covers(position) {
            return None;
        }
        let us = position.side_to_move();
        Some(if position.pieces(us) == 0 {
            Verdict::Loss
        } else if position.pieces(!us) == 0 {
            Verdict::Win
        } else if position.jumpers(us) == 0 {
            self.stored(self.index.number(Layout::of(position)))
        } else {
            let replies =
                position.legal_moves().into_iter().map(|mv| self.probe(&position.play(mv)));
            replies.flatten().min()?.turned()
        })
    }

    #[inline]
    pub(super) fn covers(position: &Position) -> bool {
        position.piece_count() <= MOST_PIECES && position.rules() == Rules::AMERICAN
    }

    fn stored(&self, number: u32) -> Verdict {
        let block = self.blocks.partition_point(|&start| start <= number) - 1;
        let mut end = self.blocks[block];
        let run = self.file[HEADER + block * BLOCK..].iter().find(|&&byte| {
            end += RUNS[usize::from(byte)];
            end > number
        });
        run.map_or(Verdict::Draw, |&byte| Verdict::ALL[usize::from(byte % 3)])
    }
}

/// Writes the file for these verdicts, one for each number. `None` marks one that is never read.
pub fn write_database(verdicts: &[Option<Verdict>]) -> Vec<u8> {
    let (mut runs, mut rest) = (Vec::new(), verdicts);
    while !rest.is_empty() {
        let reach = &rest[..rest.len().min(LENGTHS[LENGTHS.len() - 1] as usize)];
        let verdict = reach.iter().find_map(|&verdict| verdict).unwrap_or(Verdict::Draw);
        let alike = reach.iter().take_while(|each| each.is_none_or(|each| each == verdict)).count();
        let code = LENGTHS.partition_point(|&length| length as usize <= alike) - 1;
        runs.extend(u8::try_from(3 * code + verdict as usize));
        rest = &rest[LENGTHS[code] as usize..];
    }
    [TAG, &checksum(&runs), &runs[..]].concat()
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mix =
        |sum: u64, word: u64| (sum ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29);
    let (words, rest) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    words.chain(rest.iter().map(|&byte| byte.into())).fold(1, mix).to_le_bytes()
}
