//! The features of a chess position. Their weights are in `assets/weights/chess.txt`.

use std::sync::LazyLock;

use cozy_chess::{BitBoard, Board, Color, File, Piece, Square, get_king_moves};
use kingme_chess::Position;

use super::attacks;
use super::pawns::{ahead, beside, files, forward};
use crate::linear::{self, EARLIEST, Featured, Tally, Weight, terms};

terms! {
    MATERIAL: 5,
    /// Shared by squares: by kind, then by rank from the owner's side.
    RANK: 6 * 8,
    /// Shared likewise: by kind, then by file from the edge that is further from the owner's king.
    FILE: 6 * 8,
    /// By kind, rank and file.
    SQUARE: 6 * 8 * 8,
    /// By kind, then by the squares reached that no enemy pawn guards.
    ROOM: 5 * MOST_ROOM,
    /// By kind: each of those squares.
    MOBILITY: 5,
    /// Knights and rooks times pawns, and pairs of knights and of rooks.
    IMBALANCE: 4,
    /// By kind: squares attacked around the enemy king.
    KING_ATTACK: 5,
    /// By the number of pieces that attack there, without a queen on the board and with one.
    KING_ATTACKERS: 2 * 5,
    /// By the number of attacked squares there that only the king defends.
    KING_HOLES: 5,
    /// By a rough sum of all the attacks on it, without a queen and with one.
    KING_DANGER: 2 * 16,
    /// The square of that sum, which carries on where the table has seen too little.
    KING_PERIL: 2,
    /// By kind: the distance from its own king, and from the other.
    KING_DISTANCE: 5 * 2,
    /// By kind: checks on offer from squares that the enemy does not guard.
    SAFE_CHECK: 5,
    /// Pawns one and two ranks before the king, files beside it with none, enemy pawns two and
    /// three ranks before it, and no pawn on its own file.
    SHELTER: 6,
    /// By rank.
    PASSED: 8,
    /// Times the rank's urgency: blocked, the distance of each king, a safe next step, defended,
    /// out of the reach of a lone king, a clear and safe path, and a rook behind it.
PASSED_SUPPORT: 8,
    /// Doubled, isolated, defended, side by side, backward, and weak on a half-open file.
    STRUCTURE: 6,
    /// By rank: pawns that are defended or side by side.
    CONNECTED: 8,
    /// On a half-open file, and on an open one.
    ROOK_FILE: 2,
    BISHOP_PAIR: 1,
    /// A side's own pawns on its bishop's shade.
    BISHOP_PAWNS: 1,
    /// Knights and bishops on outposts, and either behind a pawn.
    OUTPOST: 3,
    /// For the side to move and then the other: enemy pieces attacked by a pawn, major pieces
    /// attacked by a minor one, and undefended pieces attacked.
    THREAT: 2 * 3,
    /// Undefended pawns attacked, a queen attacked by a rook, pieces that a safe pawn's step would
    /// attack, minor pieces that attack each other, undefended men that the king attacks, and
/// squares that both sides attack but no enemy pawn.
PRESSURE: 6,
    TEMPO: 1,
}

const MOST_ROOM: usize = 16;

/// The officers of a full set, counted as in [`Featured::features`].
const FULL_SET: i32 = 24;

const OFFICERS: [Piece; 4] = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];

impl Featured for Position {
    const TERMS: &[(&str, usize)] = TERMS;

    fn weights() -> &'static [Weight] {
        static WEIGHTS: LazyLock<Vec<Weight>> = LazyLock::new(|| {
            let mut weights =
                linear::read(TERMS, include_str!("../../../../assets/weights/chess.txt"));
            for index in 0..6 * 8 * 8 {
                for shared in [RANK + index / 8, FILE + index / 64 * 8 + index % 8] {
                    let weight = weights[shared];
                    weights[SQUARE + index].absorb(weight);
                }
            }
            weights[RANK..SQUARE].fill(Weight::default());
            weights
        });
        &WEIGHTS
    }

    #[inline]
    fn features(&self, tally: &mut impl Tally) -> i32 {
        let (board, mover) = (self.board(), self.board().side_to_move());
        let mut count_side = |us| {
            pawns(board, us, tally);
            king(board, us, tally);
            let reach = officers(board, us, tally);
            tally.turn();
            reach
        };
        let (ours, theirs) = (count_side(mover), count_side(!mover));
        for (us, ours, theirs) in [(mover, &ours, &theirs), (!mover, &theirs, &ours)] {
            threats(board, us, ours, theirs, tally);
            passed_pawns(board, us, theirs, tally);
            tally.turn();
        }
        tally.add(TEMPO, 1);
        let [knights, bishops, rooks, queens] = OFFICERS.map(|piece| count(board.pieces(piece)));
        (knights + bishops + 2 * rooks + 4 * queens).min(FULL_SET) * EARLIEST / FULL_SET
    }
}

/// The squares that a side attacks.
struct Reach {
    by_kind: [BitBoard; Piece::NUM],
    without_king: BitBoard,
    all: BitBoard,
    /// A rough measure of its pieces' attacks around the enemy king.
    force: i32,
}

#[inline]
fn place(board: &Board, piece: Piece, square: Square, us: Color, tally: &mut impl Tally) {
    let mirror = if board.king(us).file() < File::E { 7 } else { 0 };
    let (kind, seen) = (piece as usize, square.relative_to(us) as usize ^ mirror);
    tally.add_shared(RANK + kind * 8 + seen / 8);
    tally.add_shared(FILE + kind * 8 + seen % 8);
    tally.add(SQUARE + kind * 64 + seen, 1);
}

#[inline]
fn officers(board: &Board, us: Color, tally: &mut impl Tally) -> Reach {
    let (our_pawns, their_guard) =
        (board.colored_pieces(us, Piece::Pawn), pawn_attacks(board, !us));
    let (our_king, their_king) = (board.king(us), board.king(!us));
    let zone = get_king_moves(their_king) | forward(get_king_moves(their_king), !us);
    let (mut by_kind, mut attackers, mut force) = ([BitBoard::EMPTY; Piece::NUM], 0, 0);
    by_kind[Piece::Pawn as usize] = pawn_attacks(board, us);
    // A bishop or a rook works through its own queen.
    let blockers = board.occupied() - board.colored_pieces(us, Piece::Queen);
    let room = !(our_pawns | our_king.bitboard() | their_guard);
    for piece in OFFICERS {
        let kind = piece as usize;
        tally.add(MATERIAL + kind, count(board.colored_pieces(us, piece)));
        for square in board.colored_pieces(us, piece) {
            let attacked = attacks(piece, us, square, blockers);
            let (free, near_king) = (attacked & room, count(attacked & zone));
            place(board, piece, square, us, tally);
            tally.add(MOBILITY + kind, count(free));
            tally.add(ROOM + kind * MOST_ROOM + (free.len() as usize).min(MOST_ROOM - 1), 1);
            tally.add(KING_ATTACK + kind, near_king);
            tally.add(KING_DISTANCE + 2 * kind, distance(square, our_king) - 3);
            tally.add(KING_DISTANCE + 2 * kind + 1, distance(square, their_king) - 5);
            (attackers, force) = (attackers + usize::from(near_king > 0), force + near_king);
            by_kind[kind] |= attacked;
        }
    }
    let [knights, bishops, rooks, queens] = OFFICERS.map(|piece| board.colored_pieces(us, piece));
    tally.add(KING_ATTACKERS + usize::from(!queens.is_empty()) * 5 + attackers.min(4), 1);
    for (index, kind) in [knights, rooks].into_iter().enumerate() {
        tally.add(IMBALANCE + index, count(kind) * (count(our_pawns) - 5));
        tally.add(IMBALANCE + 2 + index, (kind.len() > 1).into());
    }
    tally.add(BISHOP_PAIR, (bishops.len() > 1).into());
    for shade in [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES] {
        tally.add(BISHOP_PAWNS, count(bishops & shade) * (count(our_pawns & shade) - 2));
    }
    let (unblocked, their_files) =
        (rooks - files(our_pawns), files(board.colored_pieces(!us, Piece::Pawn)));
    tally.add(ROOK_FILE, count(unblocked & their_files));
    tally.add(ROOK_FILE + 1, count(unblocked - their_files));
    let outposts = by_kind[Piece::Pawn as usize] - their_guard - ahead(their_guard, !us);
    tally.add(OUTPOST, count(knights & outposts));
    tally.add(OUTPOST + 1, count(bishops & outposts));
    tally.add(OUTPOST + 2, count(forward(knights | bishops, us) & board.pieces(Piece::Pawn)));
    let without_king = by_kind.iter().fold(BitBoard::EMPTY, |all, &some| all | some);
    let force = force + [0, 0, 2, 5, 8][attackers.min(4)];
    Reach { by_kind, without_king, all: without_king | get_king_moves(our_king), force }
}

#[inline]
fn pawns(board: &Board, us: Color, tally: &mut impl Tally) {
    let (ours, guard) = (board.colored_pieces(us, Piece::Pawn), pawn_attacks(board, us));
    let isolated = ours - beside(files(ours));
    let backward =
        forward((forward(ours, us) & pawn_attacks(board, !us)) - guard - ahead(guard, us), !us);
    let exposed = (isolated | backward) - files(board.colored_pieces(!us, Piece::Pawn));
    let kinds =
        [ours & ahead(ours, !us), isolated, ours & guard, ours & beside(ours), backward, exposed];
    for (index, kind) in kinds.into_iter().enumerate() {
        tally.add(STRUCTURE + index, count(kind));
    }
    tally.add(MATERIAL, count(ours));
    for pawn in ours {
        place(board, Piece::Pawn, pawn, us, tally);
        let connected = (guard | beside(ours)).has(pawn);
        tally.add(CONNECTED + pawn.rank().relative_to(us) as usize, connected.into());
    }
}

#[inline]
fn passed_pawns(board: &Board, us: Color, theirs: &Reach, tally: &mut impl Tally) {
    let (ours, their_pawns) =
        (board.colored_pieces(us, Piece::Pawn), board.colored_pieces(!us, Piece::Pawn));
    let lone_king = (board.colors(!us) - their_pawns).len() == 1;
    for pawn in ours - ahead(ours | their_pawns | beside(their_pawns), !us) {
        let rank = pawn.rank().relative_to(us);
        let next = forward(pawn.bitboard(), us).next_square().unwrap_or(pawn);
        let crowning = Square::new(pawn.file(), cozy_chess::Rank::Eighth.relative_to(us));
        let chase = distance(board.king(!us), crowning) - i32::from(board.side_to_move() != us);
        let support = [
            board.occupied().has(next).into(),
            distance(board.king(us), next) - 3,
            distance(board.king(!us), next) - 3,
            (!(theirs.all | board.occupied()).has(next)).into(),
            pawn_attacks(board, us).has(pawn).into(),
            (lone_king && chase > 7 - rank as i32).into(),
            ahead(pawn.bitboard(), us).is_disjoint(theirs.all | board.colors(!us)).into(),
            count(ahead(pawn.bitboard(), !us) & board.colored_pieces(us, Piece::Rook)),
        ];
        tally.add(PASSED + rank as usize, 1);
        let urgency = [0, 0, 1, 2, 3, 5, 7, 0][rank as usize];
        for (index, amount) in support.into_iter().enumerate() {
            tally.add(PASSED_SUPPORT + index, amount * urgency);
        }
    }
}

#[inline]
fn king(board: &Board, us: Color, tally: &mut impl Tally) {
    let (king, ours) = (board.king(us).bitboard(), board.colored_pieces(us, Piece::Pawn));
    let (wall, theirs) = (king | beside(king), board.colored_pieces(!us, Piece::Pawn));
    let (near, bare) = (forward(wall, us), wall - ahead(ours, !us));
    let far = forward(near, us);
    place(board, Piece::King, board.king(us), us, tally);
    let kinds =
        [near & ours, far & ours, bare, far & theirs, forward(far, us) & theirs, bare & king];
    for (index, kind) in kinds.into_iter().enumerate() {
        tally.add(SHELTER + index, count(kind));
    }
}

#[inline]
fn threats(board: &Board, us: Color, ours: &Reach, theirs: &Reach, tally: &mut impl Tally) {
    let [by_pawn, by_knight, by_bishop, by_rook, ..] = ours.by_kind;
    let [pawns, knights, bishops, rooks, queens, _] =
        Piece::ALL.map(|piece| board.colored_pieces(!us, piece));
    let (officers, loose) = (knights | bishops | rooks | queens, ours.all - theirs.all);
    let first = THREAT + if us == board.side_to_move() { 0 } else { 3 };
    tally.add(first, count(by_pawn & officers));
    tally.add(first + 1, count((by_knight | by_bishop) & (rooks | queens)));
    tally.add(first + 2, count(loose & officers));
    let steps = forward(board.colored_pieces(us, Piece::Pawn), us) - board.occupied();
    let safe_steps = (steps - theirs.by_kind[Piece::Pawn as usize]) & (ours.all | !theirs.all);
    tally.add(PRESSURE, count(loose & pawns));
    tally.add(PRESSURE + 1, count(by_rook & queens));
    tally.add(PRESSURE + 2, count(beside(forward(safe_steps, us)) & officers));
    tally.add(PRESSURE + 3, count(by_knight & bishops | by_bishop & knights));

    tally.add(
        PRESSURE + 4,
        count((get_king_moves(board.king(us)) - theirs.all) & (officers | pawns)),
    );
    tally.add(PRESSURE + 5, count((ours.all & theirs.all) - theirs.by_kind[Piece::Pawn as usize]));

    let holes = (get_king_moves(board.king(!us)) & ours.all) - theirs.without_king;
    tally.add(KING_HOLES + holes.len().min(4) as usize, 1);
    let shield = get_king_moves(board.king(!us)) & pawns;
    let mut danger = ours.force + 3 * count(holes) + 2 * (3 - count(shield)).max(0);
    for piece in OFFICERS {
        let checks = attacks(piece, us, board.king(!us), board.occupied());
        let safe = (checks & ours.by_kind[piece as usize]) - theirs.all - board.colors(us);
        tally.add(SAFE_CHECK + piece as usize, (!safe.is_empty()).into());
        danger += 4 * i32::from(!safe.is_empty());
    }
    let has_queen = !board.colored_pieces(us, Piece::Queen).is_empty();
    tally.add(KING_PERIL + usize::from(has_queen), (danger * danger).min(1_600) / 64);
    tally.add(
        KING_DANGER + 16 * usize::from(has_queen) + (danger.unsigned_abs() as usize / 3).min(15),
        1,
    );
}

#[inline]
fn count(squares: BitBoard) -> i32 {
    squares.len().cast_signed()
}

#[inline]
fn distance(from: Square, to: Square) -> i32 {
    (from.file() as i32 - to.file() as i32).abs().max((from.rank() as i32 - to.rank() as i32).abs())
}

#[inline]
fn pawn_attacks(board: &Board, us: Color) -> BitBoard {
    beside(forward(board.colored_pieces(us, Piece::Pawn), us))
}
