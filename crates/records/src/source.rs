//! A file or some pasted text, with its encoding and its format detected.

use std::borrow::Cow;

use encoding_rs::Encoding;
use thiserror::Error;

use crate::tree::MOST_NESTING;
use crate::{Reading, Tree, link, shogi, tagged};

/// The most that is read at once.
pub const MOST_BYTES: usize = 50_000_000;

/// Turns bytes into text, given the standard label of their encoding. A browser has one of its own,
/// which spares the web app the tables.
pub type Decoder = fn(&str, &[u8]) -> String;

/// The [`Decoder`] for anywhere else.
pub fn decode_by_tables(label: &str, bytes: &[u8]) -> String {
    Encoding::for_label(label.as_bytes()).unwrap_or(encoding_rs::UTF_8).decode(bytes).0.into()
}

/// Why nothing is read from a source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Unreadable {
    /// It is longer than [`MOST_BYTES`].
    #[error("it is over 50 MB")]
    TooLarge,
    /// Its variations or comments lie too deep within each other.
    #[error("it is nested more than {MOST_NESTING} deep")]
    TooDeep,
    /// Nothing in it looks like a game.
    #[error("it holds no game in PDN, PGN, KIF, KI2 or CSA")]
    NoGame,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    /// PDN and PGN, which one file may mix.
    Tagged,
    /// KIF and KI2, which differ only in their moves.
    Kif,
    Csa,
    Link,
}

/// Text that holds games.
pub struct Source<'a> {
    text: Cow<'a, str>,
    format: Format,
}

impl<'a> Source<'a> {
    /// Looks the whole of it over, without playing any move.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Unreadable> {
        Self::open_with(bytes, decode_by_tables)
    }

    /// The same, with another decoder.
    pub fn open_with(bytes: &'a [u8], decoder: Decoder) -> Result<Self, Unreadable> {
        if bytes.len() > MOST_BYTES {
            return Err(Unreadable::TooLarge);
        }
        let mut text = decode(bytes, decoder);
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        let format = format_of(&text);
        if format == Format::Tagged {
            tagged::survey(&text)?;
        }
        Ok(Self { text, format })
    }

    /// Reads each game as it is asked for.
    pub fn games(&self) -> Box<dyn Iterator<Item = Reading> + '_> {
        let text = &*self.text;
        let with_progress = move |(reading, unread): (Reading, usize)| {
            let percent = 100 - (100 * unread as u64).div_ceil(text.len().max(1) as u64);
            Reading { percent: percent.try_into().unwrap_or(100), ..reading }
        };
        match self.format {
            Format::Tagged => Box::new(tagged::games(text).map(with_progress)),
            Format::Csa => Box::new(shogi::csa_games(text).map(with_progress)),
            Format::Kif => Box::new(std::iter::once_with(|| shogi::read_kif(text))),
            Format::Link => Box::new(std::iter::once_with(|| Tree::from_link(text))),
        }
    }
}

/// The first line that only one format could have decides.
fn format_of(text: &str) -> Format {
    let by_line = |line: &str| match line.trim() {
        line if line.starts_with('[') && line.contains('"') => Some(Format::Tagged),
        line if link::is_link(line) => Some(Format::Link),
        line if shogi::is_csa(line) => Some(Format::Csa),
        line => shogi::is_kif(line).then_some(Format::Kif),
    };
    text.split(['\n', '\r']).take(1_000).find_map(by_line).unwrap_or(Format::Tagged)
}

/// Goes by the bytes alone, since files misstate their encoding.
fn decode(bytes: &[u8], decoder: Decoder) -> Cow<'_, str> {
    let head = &bytes[..bytes.len().min(8_192)];
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let label = match bytes {
        [0xef, 0xbb, 0xbf, text @ ..] => return String::from_utf8_lossy(text),
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ if 4 * zeros(1) > head.len() => "utf-16le",
        _ if 4 * zeros(0) > head.len() => "utf-16be",
        _ if is_mostly_utf8(bytes) => return String::from_utf8_lossy(bytes),
        _ if matches!(format_of(&decoder("shift_jis", head)), Format::Kif | Format::Csa) => {
            "shift_jis"
        }
        _ => "windows-1252",
    };
    decoder(label, bytes).into()
}

/// A few spoiled bytes do not make it another encoding.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut spoiled) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        spoiled += chunk.invalid().len();
    }
    sound >= 2 * spoiled
}
