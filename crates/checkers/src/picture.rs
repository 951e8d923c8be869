//! Positions and moves as a board shows them.

use kingme_game::{Capture, Cell, Diagram, PerSide, Piece, Plan, Remark, Side, Spot, Square};

use crate::bitboard::{self, BOARD, each};
use crate::{Move, Position, notation};

const SIZE: u8 = 8;
const MAN: &str = "man";
pub(crate) const KING: &str = "king";

pub(crate) fn diagram(position: &Position) -> Diagram {
    let square = |square| Square {
        cell: cell(square),
        name: bitboard::number(square).to_string(),
        piece: (Side::BOTH.into_iter())
            .find(|&side| position.pieces(side) & square != 0)
            .map(|side| piece(position, side, square)),
    };
    Diagram {
        files: SIZE,
        ranks: SIZE,
        colours: crate::description::COLOURS,
        squares: each(BOARD).map(square).collect(),
        hands: PerSide::default(),
        check: None,
    }
}

pub(crate) fn plan(position: &Position, mv: Move) -> Plan {
    let (side, path) = (position.side, mv.path());
    let mover = piece(position, side, mv.from());
    let captures = mv.hops().zip(&path).enumerate().map(|(hop, (direction, &from))| {
        let victim = direction.step(from);
        Capture { cell: cell(victim), piece: piece(position, !side, victim), hop }
    });
    let jumps_backward = mv.hops().any(|direction| !direction.is_forward_for(side));
    let spots = path.iter().map(|&square| Spot::Cell(cell(square))).collect();
    Plan {
        captures: captures.collect(),
        promotion: position.crowns(mv).then_some(KING),
        remark: (mover.kind == MAN && jumps_backward).then_some(Remark::BackwardJump),
        ..Plan::new(notation::write(mv), mover, spots)
    }
}

fn piece(position: &Position, side: Side, square: u64) -> Piece {
    Piece { side, kind: if position.kings & square == 0 { MAN } else { KING } }
}

/// Printed diagrams have Black at the top, and cells are counted from Black's seat.
fn cell(square: u64) -> Cell {
    let (row, column) = bitboard::row_and_column(square);
    Cell { file: SIZE - 1 - column, rank: row }
}
