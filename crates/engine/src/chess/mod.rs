//! Chess as the search sees it.

mod bare_king;
mod evaluation;

use cozy_chess::{
    BitBoard, Board, Color, Move, Piece, Rank, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_pawn_attacks, get_rook_moves,
};
use kingme_chess::Position;

use crate::Score;
use crate::level::{Ladder, Strength};
use crate::search::{MAX_PLY, Searchable, Selection, exchange};

/// Rough values, for ordering moves and judging exchanges.
const WORTH: [i32; Piece::NUM] = [100, 320, 320, 500, 950, 10_000];

impl Searchable for Position {
    const LADDER: Ladder = [
        Strength { depth: 1, ending: 0, nodes: 500, whim: 700 },
        Strength { depth: 1, ending: 1, nodes: 1_000, whim: 300 },
        Strength { depth: 2, ending: 29, nodes: 5_000, whim: 170 },
        Strength { depth: 3, ending: 29, nodes: 6_000, whim: 90 },
        Strength { depth: 4, ending: 29, nodes: 8_000, whim: 40 },
        Strength { depth: MAX_PLY, ending: 5, nodes: 12_000, whim: 15 },
        Strength { depth: MAX_PLY, ending: 5, nodes: 60_000, whim: 8 },
        Strength { depth: MAX_PLY, ending: 5, nodes: u64::MAX, whim: 4 },
    ];

    const MOVE_SLOTS: usize = Color::NUM * Square::NUM * Square::NUM;

    const SELECTION: Option<Selection> =
        Some(Selection { margin: 90, quiet_moves: 4, capture_plies: 12 });

    #[inline]
    fn evaluate(&self) -> Score {
        bare_king::evaluate(self.board()).unwrap_or_else(|| crate::linear::evaluate(self))
    }

    fn generate_forcing(&self, moves: &mut Vec<Move>) -> bool {
        let (board, us) = (self.board(), self.board().side_to_move());
        board.generate_moves(|mut group| {
            if !self.in_check() {
                let crowns = if group.piece == Piece::Pawn {
                    Rank::Eighth.relative_to(us).bitboard()
                } else {
                    BitBoard::EMPTY
                };
                group.to &= board.colors(!us) | crowns;
            }
            moves.extend(group);
            false
        });
        self.in_check()
    }

    fn gain(&self, mv: Move) -> i32 {
        let taken = self.victim(mv).map_or(0, |(_, piece)| WORTH[piece as usize]);
        match mv.promotion {
            None if taken == 0 => 0,
            Some(piece) if piece != Piece::Queen => -1,
            promotion => {
                let won = taken + promotion.map_or(0, |piece| WORTH[piece as usize] - WORTH[0]);
                let net = exchange(self.board(), mv, won);
                if net < 0 { net } else { won + net / 8 }
            }
        }
    }

    fn is_safe(&self, mv: Move) -> bool {
        exchange(self.board(), mv, 0) >= 0
    }

    #[inline]
    fn move_slot(&self, mv: Move) -> usize {
        (self.board().side_to_move() as usize * Square::NUM + mv.from as usize) * Square::NUM
            + mv.to as usize
    }

    #[inline]
    fn is_in_check(&self) -> bool {
        self.in_check()
    }

    /// With only pawns, having to move is too often a burden for a pass to prove anything.
    fn pass(&self) -> Option<Self> {
        let board = self.board();
        let officers = board.colors(board.side_to_move())
            - board.pieces(Piece::Pawn)
            - board.pieces(Piece::King);
        self.passed().filter(|_| !officers.is_empty())
    }

    fn score_without_moves(&self, ply: u8) -> Score {
        if self.in_check() { Score::lost_at(ply) } else { Score::DRAW }
    }

    #[inline]
    fn reversible_plies(&self) -> usize {
        self.quiet_plies().into()
    }

    #[inline]
    fn is_drawn(&self) -> bool {
        self.is_spent()
    }

    fn extra_depth(&self) -> u8 {
        let smaller_army =
            Color::ALL.map(|colour| self.board().colors(colour).len()).into_iter().min();
        match smaller_army {
            Some(1) => 29,
            Some(2) => 5,
            Some(3..=5) => 1,
            _ => 0,
        }
    }
}

fn exchange(board: &Board, mv: Move, won: i32) -> i32 {
    let mover = mv.promotion.or(board.piece_on(mv.from)).unwrap_or(Piece::Pawn);
    let (mut occupied, mut side) = (board.occupied() - mv.from.bitboard(), board.side_to_move());
    exchange::balance(won, WORTH[mover as usize], &mut || {
        side = !side;
        Piece::ALL.into_iter().find_map(|piece| {
            let takers = board.colored_pieces(side, piece) & occupied;
            let taker = (attacks(piece, !side, mv.to, occupied) & takers).next_square()?;
            occupied -= taker.bitboard();
            Some(WORTH[piece as usize])
        })
    })
}

#[inline]
fn attacks(piece: Piece, colour: Color, from: Square, occupied: BitBoard) -> BitBoard {
    match piece {
        Piece::Pawn => get_pawn_attacks(from, colour),
        Piece::Knight => get_knight_moves(from),
        Piece::Bishop => get_bishop_moves(from, occupied),
        Piece::Rook => get_rook_moves(from, occupied),
        Piece::Queen => get_bishop_moves(from, occupied) | get_rook_moves(from, occupied),
        Piece::King => get_king_moves(from),
    }
}
