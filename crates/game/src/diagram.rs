use serde::{Deserialize, Serialize};

use crate::{PerSide, Side, Spot};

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

/// One slot of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    /// The kind that it is for.
    pub kind: &'static str,
    /// How many it holds, which may be none.
    pub count: u8,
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
    /// The pieces that each side could drop. A game without drops has no slots.
    pub hands: PerSide<Vec<Held>>,
    /// Where a king stands in check.
    pub check: Option<Cell>,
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

    /// The piece that a touch on `spot` would pick up.
    pub fn piece_at(&self, spot: Spot) -> Option<Piece> {
        let Spot::Hand(side, index) = spot else { return self.piece(spot.cell()?) };
        let held = self.hands[side].get(usize::from(index)).filter(|held| held.count > 0)?;
        Some(Piece { side, kind: held.kind })
    }

    /// Whether this game has hands at all.
    pub fn has_hands(&self) -> bool {
        !self.hands.first.is_empty()
    }

    /// Sets what stands at `cell`, and returns what stood there.
    pub fn put(&mut self, cell: Cell, piece: Option<Piece>) -> Option<Piece> {
        let square = self.squares.iter_mut().find(|square| square.cell == cell)?;
        std::mem::replace(&mut square.piece, piece)
    }
}
