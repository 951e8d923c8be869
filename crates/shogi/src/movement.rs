//! How each piece moves. The move generator keeps its own tables to itself.

use std::sync::LazyLock;

use shunsai::Bitboard;
use shunsai::shogi_core::{Color, Piece, PieceKind, Square};

/// Files sideways and ranks forward.
type Step = (i8, i8);

const STRAIGHT: &[Step] = &[(0, 1), (0, -1), (1, 0), (-1, 0)];
const DIAGONAL: &[Step] = &[(1, 1), (-1, 1), (1, -1), (-1, -1)];

/// The single steps of a kind, and the directions in which it slides.
fn gait(kind: PieceKind) -> (&'static [Step], &'static [Step]) {
    match kind {
        PieceKind::Pawn => (&[(0, 1)], &[]),
        PieceKind::Lance => (&[], &[(0, 1)]),
        PieceKind::Knight => (&[(1, 2), (-1, 2)], &[]),
        PieceKind::Silver => (&[(0, 1), (1, 1), (-1, 1), (1, -1), (-1, -1)], &[]),
        PieceKind::Bishop => (&[], DIAGONAL),
        PieceKind::Rook => (&[], STRAIGHT),
        PieceKind::ProBishop => (STRAIGHT, DIAGONAL),
        PieceKind::ProRook => (DIAGONAL, STRAIGHT),
        PieceKind::King => {
            (&[(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)], &[])
        }
        _ => (&[(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1)], &[]),
    }
}

fn step(from: Square, (sideways, forward): Step, colour: Color) -> Option<Square> {
    let ranks = if colour == Color::Black { -forward } else { forward };
    Square::new(from.file().wrapping_add_signed(sideways), from.rank().wrapping_add_signed(ranks))
}

static STEPS: LazyLock<Vec<[[Bitboard; Square::NUM]; Color::NUM]>> = LazyLock::new(|| {
    let mut table = vec![[[Bitboard::EMPTY; Square::NUM]; Color::NUM]; PieceKind::NUM];
    for (piece, from) in
        Piece::all().into_iter().flat_map(|piece| Square::all().map(move |from| (piece, from)))
    {
        let (kind, colour) = piece.to_parts();
        for to in gait(kind).0.iter().filter_map(|&offset| step(from, offset, colour)) {
            table[kind.array_index()][colour.array_index()][from.array_index()] |=
                Bitboard::single(to);
        }
    }
    table
});

/// The squares that a piece on `from` attacks, up to and including the first piece in each line.
#[inline]
pub fn attacks(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    let (kind, colour) = piece.to_parts();
    let mut reach = STEPS[kind.array_index()][colour.array_index()][from.array_index()];
    for &direction in gait(kind).1 {
        let mut at = from;
        while let Some(next) = step(at, direction, colour) {
            reach |= Bitboard::single(next);
            if occupied.contains(next) {
                break;
            }
            at = next;
        }
    }
    reach
}

/// Whether a square is in the three far ranks, where `colour` may promote.
#[inline]
pub fn in_zone(square: Square, colour: Color) -> bool {
    square.relative_rank(colour) <= 3
}

/// Whether a piece on this square could never move again.
pub(crate) fn is_stranded(piece: Piece, square: Square) -> bool {
    attacks(piece, square, Bitboard::EMPTY).is_empty()
}

/// The kind that a piece is once it has been taken.
#[inline]
pub fn unpromoted(kind: PieceKind) -> PieceKind {
    kind.unpromote().unwrap_or(kind)
}
