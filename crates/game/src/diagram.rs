use serde::{Deserialize, Serialize};

use crate::{PerSide, Side};

/// A place on the grid, counted from the near left corner as the first side sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// The column.
    pub file: u8,
    /// The row.
    pub rank: u8,
}

/// A piece, as far as drawing and naming it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Its owner.
    pub side: Side,
    /// The game's own word for it, such as `man` or `king`.
    pub kind: &'static str,
}

/// A cell that pieces can stand on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    /// Where it is.
    pub cell: Cell,
    /// Its name in the game's notation.
    pub name: String,
    /// What stands on it.
    pub piece: Option<Piece>,
}

/// A position as a board draws it, with no rules attached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    /// The number of columns.
    pub files: u8,
    /// The number of rows.
    pub ranks: u8,
    /// The game's own word for each side, such as `black` and `red`.
    pub colours: PerSide<&'static str>,
    /// The playable squares.
    pub squares: Vec<Square>,
}

impl Diagram {
    /// The playable square at `cell`.
    pub fn square(&self, cell: Cell) -> Option<&Square> {
        self.squares.iter().find(|square| square.cell == cell)
    }

    /// The piece standing at `cell`.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.square(cell)?.piece
    }

    /// Sets what stands at `cell`, and returns what stood there.
    pub fn put(&mut self, cell: Cell, piece: Option<Piece>) -> Option<Piece> {
        let square = self.squares.iter_mut().find(|square| square.cell == cell)?;
        std::mem::replace(&mut square.piece, piece)
    }
}
