use serde::{Deserialize, Serialize};

use crate::{Cell, Piece};

/// Something that a player touches while entering a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Spot {
    /// A square of the board.
    Cell(Cell),
}

impl Spot {
    /// The cell, if this spot is on the board.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(cell),
        }
    }
}

/// A piece that a move takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capture {
    /// Where it stood.
    pub cell: Cell,
    /// What it was.
    pub piece: Piece,
    /// The hop that takes it, counted from zero.
    pub hop: usize,
}

/// Something about a move that may surprise a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Remark {
    /// A man jumps toward its own side.
    BackwardJump,
}

/// What the rules demand of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Duty {
    /// A capture is on offer and must be made.
    Capture,
}

/// A move as a player enters it and sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The move's [code](crate::Game::move_code).
    pub code: String,
    /// The touches that enter it: the piece, then each place where it lands.
    pub path: Vec<Spot>,
    /// The piece as it sets out.
    pub piece: Piece,
    /// The pieces that it takes, in order.
    pub captures: Vec<Capture>,
    /// The kind that the piece turns into, if it is promoted.
    pub promotion: Option<&'static str>,
    /// What may need explaining.
    pub remark: Option<Remark>,
}

impl Plan {
    /// The cells that the piece visits, from its start to its end.
    pub fn cells(&self) -> Vec<Cell> {
        self.path.iter().filter_map(|spot| spot.cell()).collect()
    }
}
