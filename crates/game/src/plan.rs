use serde::{Deserialize, Serialize};

use crate::{Cell, Piece, Side};

/// Something that a player touches while entering a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Spot {
    /// A square of the board.
    Cell(Cell),
    /// A slot of a side's hand.
    Hand(Side, u8),
    /// One of the pieces that a promotion offers, counted from the likeliest.
    Choice(u8),
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl Spot {
    /// The cell, if this spot is on the board.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Cell(cell) => Some(cell),
            Self::Hand(..) | Self::Choice(_) => None,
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
    /// The king is attacked, and must be saved.
    Check,
}

/// A move as a player enters it and sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The move's [code](crate::Game::move_code).
    pub code: String,
    /// The move as people write it.
    pub notation: String,
    /// The touches that enter it: the piece, each place where it lands, and any choice.
    pub path: Vec<Spot>,
    /// The piece as it sets out.
    pub piece: Piece,
    /// The pieces that it takes, in order.
    pub captures: Vec<Capture>,
    /// The kind that the piece turns into, if it is promoted.
    pub promotion: Option<&'static str>,
    /// Where a second piece goes from and to, as a rook does in castling. Touching that piece
    /// enters the move too.
    pub escort: Option<(Cell, Cell)>,
    /// What may need explaining.
    pub remark: Option<Remark>,
}

impl Plan {
    /// A move that takes nothing and changes nothing else, written as its code.
    pub fn new(code: String, piece: Piece, path: Vec<Spot>) -> Self {
        let (captures, promotion, escort, remark) = Default::default();
        Self { notation: code.clone(), code, path, piece, captures, promotion, escort, remark }
    }

    /// The piece as it ends the move.
    pub fn arrival(&self) -> Piece {
        Piece { kind: self.promotion.unwrap_or(self.piece.kind), ..self.piece }
    }

    /// Whether the piece comes from a hand, and so visits only the cell where it lands.
    pub fn is_drop(&self) -> bool {
        matches!(self.path.first(), Some(Spot::Hand(..)))
    }

    /// The pieces that it takes in passing, rather than by landing on them.
    pub fn passed_victims(&self) -> impl Iterator<Item = &Capture> {
        self.captures.iter().filter(|capture| !self.path.contains(&capture.cell.into()))
    }

    /// The cells that the piece visits, from its start to its end.
    pub fn cells(&self) -> Vec<Cell> {
        self.path.iter().filter_map(|spot| spot.cell()).collect()
    }
}
