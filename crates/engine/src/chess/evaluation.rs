//! The features of a chess position. Their weights are in `assets/weights/chess.txt`.

use std::sync::LazyLock;

use cozy_chess::{BitBoard, Board, Color, File, Piece, Square, get_king_moves};
use kingme_chess::Position;

use super::attacks;
use crate::linear::{self, EARLIEST, Featured, Weight, terms};

terms! {
    MATERIAL: 5,
    /// By kind, then by rank from the owner's side.
    RANK: 6 * 8,
    /// By kind, then by file from the nearer edge.
    FILE: 6 * 4,
    /// By kind: squares reached that no enemy pawn guards.
    MOBILITY: 5,
    /// By kind: having at most one of those.
    CRAMPED: 5,
    /// By kind: squares attacked around the enemy king.
    KING_ATTACK: 5,
    /// By the number of pieces that attack there.
    KING_ATTACKERS: 5,
    /// By kind: checks on offer from squares that the enemy does not guard.
    SAFE_CHECK: 5,
    /// Pawns one and two ranks before the king, and files beside it with none.
    SHELTER: 3,
    /// By rank.
    PASSED: 8,
    /// Times the rank: blocked, and the distance of each king.
    PASSED_SUPPORT: 3,
    /// Doubled, isolated, defended, and side by side.
    STRUCTURE: 4,
    /// On a half-open file, and on an open one.
    ROOK_FILE: 2,
    BISHOP_PAIR: 1,
    /// For the side to move and then the other: enemy pieces attacked by a pawn, major pieces
    /// attacked by a minor one, and undefended pieces attacked.
    THREAT: 2 * 3,
    TEMPO: 1,
}

/// The officers of a full set, counted as in [`Featured::features`].
const FULL_SET: i32 = 24;

impl Featured for Position {
    const TERMS: &[(&str, usize)] = TERMS;

    fn weights() -> &'static [Weight] {
        static WEIGHTS: LazyLock<Vec<Weight>> = LazyLock::new(|| {
            linear::read(TERMS, include_str!("../../../../assets/weights/chess.txt"))
        });
        &WEIGHTS
    }

    #[inline]
    fn features(&self, tally: &mut impl FnMut(usize, i32)) -> i32 {
        let (board, mover) = (self.board(), self.board().side_to_move());
        let sign = |colour| if colour == mover { 1 } else { -1 };
        let reach = Color::ALL.map(|us| {
            let tally = &mut |index, count| tally(index, count * sign(us));
            pawns(board, us, tally);
            king(board, us, tally);
            pieces(board, us, tally)
        });
        for us in Color::ALL {
            let tally = &mut |index, count| tally(index, count * sign(us));
            threats(board, us, &reach[us as usize], &reach[!us as usize], tally);
        }
        tally(TEMPO, 1);
        let [_, knights, bishops, rooks, queens, _] =
            Piece::ALL.map(|piece| count(board.pieces(piece)));
        (knights + bishops + 2 * rooks + 4 * queens).min(FULL_SET) * EARLIEST / FULL_SET
    }
}

/// The squares that each kind of a side's pieces attacks.
type Reach = [BitBoard; Piece::NUM];

#[inline]
fn pieces(board: &Board, us: Color, tally: &mut impl FnMut(usize, i32)) -> Reach {
    let their_guard = pawn_attacks(board, !us);
    let their_king = get_king_moves(board.king(!us));
    let (mut reach, mut attackers) = ([BitBoard::EMPTY; Piece::NUM], 0);
    (reach[0], reach[5]) = (pawn_attacks(board, us), get_king_moves(board.king(us)));
    for piece in Piece::ALL {
        let kind = piece as usize;
        for square in board.colored_pieces(us, piece) {
            let file = square.file() as usize;
            tally(RANK + kind * 8 + square.rank().relative_to(us) as usize, 1);
            tally(FILE + kind * 4 + file.min(7 - file), 1);
            if piece == Piece::King {
                continue;
            }
            tally(MATERIAL + kind, 1);
            if piece == Piece::Pawn {
                continue;
            }
            let attacked = attacks(piece, us, square, board.occupied());
            let (free, near_king) =
                (count(attacked - board.colors(us) - their_guard), count(attacked & their_king));
            tally(MOBILITY + kind, free);
            tally(CRAMPED + kind, (free <= 1).into());
            tally(KING_ATTACK + kind, near_king);
            attackers += usize::from(near_king > 0);
            reach[kind] |= attacked;
            let file_pawns = board.pieces(Piece::Pawn) & square.file().bitboard();
            if piece == Piece::Rook && file_pawns.is_disjoint(board.colors(us)) {
                tally(ROOK_FILE + usize::from(file_pawns.is_empty()), 1);
            }
        }
    }
    tally(KING_ATTACKERS + attackers.min(4), 1);
    tally(BISHOP_PAIR, (board.colored_pieces(us, Piece::Bishop).len() > 1).into());
    reach
}

#[inline]
fn pawns(board: &Board, us: Color, tally: &mut impl FnMut(usize, i32)) {
    let (ours, theirs) =
        (board.colored_pieces(us, Piece::Pawn), board.colored_pieces(!us, Piece::Pawn));
    tally(STRUCTURE + 2, count(ours & pawn_attacks(board, us)));
    tally(STRUCTURE + 3, count(ours & BitBoard((ours - File::H.bitboard()).0 << 1)));
    for pawn in ours {
        let (file, ahead) = (pawn.file(), ranks_ahead(pawn, us));
        let doubled = !ours.is_disjoint(file.bitboard() & ahead);
        tally(STRUCTURE, doubled.into());
        tally(STRUCTURE + 1, ours.is_disjoint(file.adjacent()).into());
        if !doubled && theirs.is_disjoint((file.bitboard() | file.adjacent()) & ahead) {
            let rank = pawn.rank().relative_to(us);
            let next = forward(pawn.bitboard(), us).next_square().unwrap_or(pawn);
            tally(PASSED + rank as usize, 1);
            tally(PASSED_SUPPORT, i32::from(board.occupied().has(next)) * rank as i32);
            tally(PASSED_SUPPORT + 1, distance(board.king(us), next) * rank as i32);
            tally(PASSED_SUPPORT + 2, distance(board.king(!us), next) * rank as i32);
        }
    }
}

#[inline]
fn king(board: &Board, us: Color, tally: &mut impl FnMut(usize, i32)) {
    let (king, pawns) = (board.king(us), board.colored_pieces(us, Piece::Pawn));
    let beside = (king.file().bitboard() | king.file().adjacent()) & king.rank().bitboard();
    let before = forward(beside, us);
    tally(SHELTER, count(before & pawns));
    tally(SHELTER + 1, count(forward(before, us) & pawns));
    tally(
        SHELTER + 2,
        beside
            .into_iter()
            .map(|square| i32::from(pawns.is_disjoint(square.file().bitboard())))
            .sum(),
    );
}

#[inline]
fn threats(
    board: &Board,
    us: Color,
    ours: &Reach,
    theirs: &Reach,
    tally: &mut impl FnMut(usize, i32),
) {
    let all = |reach: &Reach| reach.iter().fold(BitBoard::EMPTY, |all, &some| all | some);
    let (guarded, enemies) = (all(theirs), board.colors(!us) - board.pieces(Piece::King));
    let majors = enemies & (board.pieces(Piece::Rook) | board.pieces(Piece::Queen));
    let first = THREAT + if us == board.side_to_move() { 0 } else { 3 };
    tally(first, count(ours[0] & (enemies - board.pieces(Piece::Pawn))));
    tally(first + 1, count((ours[1] | ours[2]) & majors));
    tally(first + 2, count(all(ours) & (enemies - guarded)));
    for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen] {
        let checks = attacks(piece, us, board.king(!us), board.occupied()) & ours[piece as usize];
        tally(
            SAFE_CHECK + piece as usize,
            (!(checks - guarded - board.colors(us)).is_empty()).into(),
        );
    }
}

fn count(squares: BitBoard) -> i32 {
    squares.len().cast_signed()
}

fn distance(from: Square, to: Square) -> i32 {
    (from.file() as i32 - to.file() as i32).abs().max((from.rank() as i32 - to.rank() as i32).abs())
}

fn forward(squares: BitBoard, us: Color) -> BitBoard {
    BitBoard(if us == Color::White { squares.0 << 8 } else { squares.0 >> 8 })
}

fn ranks_ahead(square: Square, us: Color) -> BitBoard {
    let from_white = BitBoard(!0xFF << (8 * square.rank().relative_to(us) as u32));
    if us == Color::White { from_white } else { from_white.flip_ranks() }
}

fn pawn_attacks(board: &Board, us: Color) -> BitBoard {
    let pushed = forward(board.colored_pieces(us, Piece::Pawn), us);
    BitBoard((pushed - File::A.bitboard()).0 >> 1 | (pushed - File::H.bitboard()).0 << 1)
}
