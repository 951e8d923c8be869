use cozy_chess::{BitBoard, Board, Color, Piece};
use kingme_game::{Game, Reason};

use crate::Position;

const DRAWING_QUIET_PLIES: u16 = 100;
const DRAWING_OCCURRENCES: usize = 3;

impl Position {
    /// Whether the position alone is a draw, given that it is not checkmate.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.quiet_plies >= DRAWING_QUIET_PLIES || is_dead(&self.board)
    }
}

/// Why a position that is not checkmate is drawn, if it is.
pub(crate) fn reason(position: &Position, stuck: bool, earlier: &[Position]) -> Option<Reason> {
    let key = position.key();
    let occurrences = 1 + earlier.iter().filter(|other| other.key() == key).count();
    [
        (is_dead(&position.board), Reason::InsufficientMaterial),
        (stuck, Reason::Stalemate),
        (position.quiet_plies >= DRAWING_QUIET_PLIES, Reason::FiftyMoves),
        (occurrences >= DRAWING_OCCURRENCES, Reason::Repetition),
    ]
    .into_iter()
    .find_map(|(holds, reason)| holds.then_some(reason))
}

fn is_dead(board: &Board) -> bool {
    Color::ALL.iter().all(|&colour| !can_mate(board, colour))
}

/// Whether `colour` has the material to mate, with all the help that the other side could give.
pub(crate) fn can_mate(board: &Board, colour: Color) -> bool {
    let [pawns, knights, bishops, rooks, queens, kings] =
        Piece::ALL.map(|piece| board.pieces(piece));
    let (ours, theirs) = (board.colors(colour) - kings, board.colors(!colour) - kings);
    if !ours.is_disjoint(pawns | rooks | queens) {
        true
    } else if !ours.is_disjoint(knights) {
        // A lone knight needs the king hemmed in by a piece that cannot take it, as a queen could.
        ours.len() > 1 || !theirs.is_subset(queens)
    } else {
        let one_shade =
            bishops.is_subset(BitBoard::DARK_SQUARES) || bishops.is_subset(BitBoard::LIGHT_SQUARES);
        let can_block = !one_shade || !(pawns | knights).is_empty();
        !ours.is_empty() && can_block
    }
}
