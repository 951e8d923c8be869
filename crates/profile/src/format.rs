//! Versioned JSON.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use thiserror::Error;

/// A value with a file format of its own.
pub(crate) trait Document: Serialize + DeserializeOwned {
    /// The version that is written. Raise it whenever an older app would misread a new file, or
    /// lose part of it by saving it again.
    const VERSION: u64;

    /// Checks what the types cannot.
    fn checked(self) -> Result<Self, Flaw> {
        Ok(self)
    }
}

/// Why a file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Flaw {
    /// A later version of the app wrote it.
    #[error("it has format version {0}, from a newer King Me")]
    Newer(u64),
    /// It is cut short, is not ours, or contradicts itself.
    #[error("it is damaged: {0}")]
    Damaged(String),
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    document: &'a T,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

pub(crate) fn encode<T: Document>(document: &T) -> serde_json::Result<String> {
    serde_json::to_string(&Versioned { version: T::VERSION, document })
}

pub(crate) fn decode<T: Document>(bytes: &[u8]) -> Result<T, Flaw> {
    let damaged = |error: serde_json::Error| Flaw::Damaged(error.to_string());
    // Everything is read as text, since each other way adds a copy of every reader to the download.
    let text = str::from_utf8(bytes).map_err(|error| Flaw::Damaged(error.to_string()))?;
    // Windows editors add a byte order mark.
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str(text).map_err(damaged)? {
        Header { version } if version > T::VERSION => Err(Flaw::Newer(version)),
        Header { .. } => serde_json::from_str::<T>(text).map_err(damaged)?.checked(),
    }
}
