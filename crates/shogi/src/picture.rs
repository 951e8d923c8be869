//! Positions and moves as a board shows them.

use kingme_game::{Capture, Cell, Diagram, Held, PerSide, Piece, Plan, Spot, Square};
use shunsai::shogi_core::{self as core, Color, Move, PieceKind, ToUsi};

use crate::movement::{in_zone, is_stranded};
use crate::{Position, notation, side};

const SIZE: u8 = 9;

const KINDS: [&str; PieceKind::NUM] = [
    "pawn",
    "lance",
    "knight",
    "silver",
    "gold",
    "bishop",
    "rook",
    "king",
    "tokin",
    "promoted-lance",
    "promoted-knight",
    "promoted-silver",
    "horse",
    "dragon",
];

/// The slots of a hand, in order.
const HAND: [PieceKind; 7] = {
    use PieceKind::{Bishop, Gold, Knight, Lance, Pawn, Rook, Silver};
    [Rook, Bishop, Gold, Silver, Knight, Lance, Pawn]
};

pub(crate) fn diagram(position: &Position) -> Diagram {
    let board = &position.board;
    let square = |at| Square {
        cell: cell(at),
        name: at.to_usi_owned(),
        piece: board.piece_at(at).map(piece),
    };
    let hand = |colour| {
        HAND.map(|held| Held {
            kind: kind(held),
            count: board.hand(colour).count(held).unwrap_or(0),
        })
    };
    Diagram {
        files: SIZE,
        ranks: SIZE,
        colours: crate::description::COLOURS,
        squares: core::Square::all().map(square).collect(),
        hands: PerSide { first: hand(Color::Black).into(), second: hand(Color::White).into() },
        check: board.king_square(board.side_to_move()).filter(|_| position.in_check).map(cell),
    }
}

pub(crate) fn plan(position: &Position, mv: Move) -> Plan {
    let (board, us) = (&position.board, position.board.side_to_move());
    let (start, mover) = match mv {
        Move::Drop { piece, .. } => {
            let slot = (0..)
                .zip(HAND)
                .find(|&(_, held)| held == piece.piece_kind())
                .map_or(0, |(slot, _)| slot);
            (Spot::Hand(side(us), slot), piece)
        }
        Move::Normal { from, .. } => {
            (Spot::Cell(cell(from)), board.piece_at(from).unwrap_or(core::Piece::B_P))
        }
    };
    let target = cell(mv.to());
    let mut plan = Plan::new(notation::write(mv), piece(mover), vec![start, Spot::Cell(target)]);
    plan.captures.extend(board.piece_at(mv.to()).map(|victim| Capture {
        cell: target,
        piece: piece(victim),
        hop: 0,
    }));
    let promoted = mover.piece_kind().promote();
    plan.promotion = promoted.filter(|_| mv.is_promoting()).map(kind);
    let could_promote = promoted.is_some()
        && mv.from().is_some_and(|from| in_zone(from, us) || in_zone(mv.to(), us));
    if could_promote && !is_stranded(mover, mv.to()) {
        plan.path.push(Spot::Choice((!mv.is_promoting()).into()));
    }
    plan.notation = notation::western(position, mv, mover, could_promote);
    plan
}

/// The move that two touches would be, legal or not.
pub(crate) fn attempt(position: &Position, from: Spot, to: Cell) -> Option<Move> {
    let to = square(to)?;
    Some(match from {
        Spot::Hand(_, slot) => Move::Drop {
            piece: core::Piece::new(*HAND.get(usize::from(slot))?, position.board.side_to_move()),
            to,
        },
        _ => Move::Normal { from: square(from.cell()?)?, to, promote: false },
    })
}

pub(crate) fn kind(kind: PieceKind) -> &'static str {
    KINDS[kind.array_index()]
}

fn piece(piece: core::Piece) -> Piece {
    Piece { side: side(piece.color()), kind: kind(piece.piece_kind()) }
}

/// Shogi counts files from Sente's right, and ranks from the far side.
fn cell(square: core::Square) -> Cell {
    Cell { file: SIZE - square.file(), rank: SIZE - square.rank() }
}

pub(crate) fn square(cell: Cell) -> Option<core::Square> {
    core::Square::new(SIZE.checked_sub(cell.file)?, SIZE.checked_sub(cell.rank)?)
}
