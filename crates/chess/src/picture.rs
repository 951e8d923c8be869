//! Positions and moves as a board shows them.

use cozy_chess::util::display_san_move;
use cozy_chess::{self as cozy, File, Move, Rank};
use kingme_game::{Capture, Cell, Diagram, PerSide, Piece, Plan, Spot, Square};

use crate::{Position, notation, side};

const KINDS: [&str; 6] = ["pawn", "knight", "bishop", "rook", "queen", "king"];

pub(crate) fn diagram(position: &Position) -> Diagram {
    let board = &position.board;
    let squares = cozy::Square::ALL.map(|square| Square {
        cell: cell(square),
        name: square.to_string(),
        piece: board
            .piece_on(square)
            .zip(board.color_on(square))
            .map(|(kind, colour)| piece(kind, colour)),
    });
    Diagram {
        files: 8,
        ranks: 8,
        colours: crate::description::COLOURS,
        squares: squares.into(),
        hands: PerSide::default(),
        check: position.in_check().then(|| cell(board.king(board.side_to_move()))),
    }
}

pub(crate) fn plan(position: &Position, mv: Move) -> Plan {
    let (board, us) = (&position.board, position.board.side_to_move());
    let mover = piece(board.piece_on(mv.from).unwrap_or(cozy::Piece::Pawn), us);
    let mut plan = Plan::new(
        notation::write(position, mv),
        mover,
        [mv.from, mv.to].map(cell).map(Spot::Cell).into(),
    );
    plan.notation = display_san_move(board, mv).to_string();
    let victim = position.victim(mv);
    plan.captures.extend(victim.map(|(square, kind)| Capture {
        cell: cell(square),
        piece: piece(kind, !us),
        hop: 0,
    }));
    if let Some(kind) = mv.promotion {
        plan.promotion = Some(KINDS[kind as usize]);
        plan.path.push(Spot::Choice(cozy::Piece::Queen as u8 - kind as u8));
    }
    // The move generator writes castling as the king taking its own rook.
    if board.colors(us).has(mv.to) {
        let files =
            if mv.to.file() > mv.from.file() { [File::G, File::F] } else { [File::C, File::D] };
        let [king, rook] = files.map(|file| cell(cozy::Square::new(file, mv.from.rank())));
        (plan.path[1], plan.escort) = (Spot::Cell(king), Some((cell(mv.to), rook)));
    }
    plan
}

fn piece(kind: cozy::Piece, colour: cozy::Color) -> Piece {
    Piece { side: side(colour), kind: KINDS[kind as usize] }
}

fn cell(square: cozy::Square) -> Cell {
    Cell { file: square.file() as u8, rank: square.rank() as u8 }
}

pub(crate) fn square(cell: Cell) -> Option<cozy::Square> {
    Some(cozy::Square::new(File::try_index(cell.file.into())?, Rank::try_index(cell.rank.into())?))
}
