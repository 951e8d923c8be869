use kingme_game::{Game, Outcome, Reason, Side};
use shunsai::shogi_core::{Color, Hand, PieceKind};

use crate::Position;
use crate::movement::{in_zone, unpromoted};

const ENDING_OCCURRENCES: usize = 4;

/// The pieces, besides the king, that a declaration needs in the far ranks.
const PIECES_TO_DECLARE: usize = 10;

pub(crate) fn outcome(position: &Position, earlier: &[Position]) -> Option<Outcome> {
    if !position.board.has_legal_moves() {
        let reason = if position.in_check { Reason::Checkmate } else { Reason::Blocked };
        return Some(Outcome::win(!position.side_to_move(), reason));
    }
    let mut occurrences =
        (0..earlier.len()).rev().filter(|&ply| earlier[ply].key() == position.key());
    let cycle = &earlier[occurrences.nth(ENDING_OCCURRENCES - 2)?..];
    let always_in_check = |side: &Side| {
        cycle.iter().filter(|step| step.side_to_move() == *side).all(|step| step.in_check)
    };
    let victim = Side::BOTH.into_iter().find(always_in_check);
    Some(victim.map_or(Outcome::draw(Reason::Repetition), |victim| {
        Outcome::win(victim, Reason::PerpetualCheck)
    }))
}

#[inline]
pub(crate) fn can_declare(position: &Position) -> bool {
    let (board, us) = (&position.board, position.board.side_to_move());
    if position.in_check || !board.king_square(us).is_some_and(|king| in_zone(king, us)) {
        return false;
    }
    let points = |kind| match unpromoted(kind) {
        PieceKind::King => 0,
        PieceKind::Rook | PieceKind::Bishop => 5,
        _ => 1,
    };
    let entered = || {
        board
            .player_bb(us)
            .filter(|&square| in_zone(square, us))
            .filter_map(|square| board.piece_at(square))
    };
    let on_board: u8 = entered().map(|piece| points(piece.piece_kind())).sum();
    let in_hand: u8 = Hand::all_hand_pieces()
        .map(|kind| points(kind) * board.hand(us).count(kind).unwrap_or(0))
        .sum();
    let needed = if us == Color::Black { 28 } else { 27 };
    entered().count() > PIECES_TO_DECLARE && on_board + in_hand >= needed
}
