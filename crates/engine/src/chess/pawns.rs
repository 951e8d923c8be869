//! The geometry of pawns, as sets of squares.

use cozy_chess::{BitBoard, Color, File};

#[inline]
pub(super) fn forward(squares: BitBoard, us: Color) -> BitBoard {
    BitBoard(if us == Color::White { squares.0 << 8 } else { squares.0 >> 8 })
}

#[inline]
pub(super) fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::A.bitboard()).0 >> 1 | (squares - File::H.bitboard()).0 << 1)
}

/// Every square further up the file than one of these.
#[inline]
pub(super) fn ahead(squares: BitBoard, us: Color) -> BitBoard {
    let spread = |set: u64, by: u32| set | if us == Color::White { set << by } else { set >> by };
    BitBoard([8, 16, 32].into_iter().fold(forward(squares, us).0, spread))
}

/// The files on which these squares lie.
#[inline]
pub(super) fn files(squares: BitBoard) -> BitBoard {
    squares | ahead(squares, Color::White) | ahead(squares, Color::Black)
}
