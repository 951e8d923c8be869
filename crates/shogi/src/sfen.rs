//! Reading SFEN, whose move number may be left out.

use kingme_game::{Diagram, PositionError, Side, rows};
use shunsai::Bitboard;
use shunsai::shogi_core::{Color, Hand, PartialPosition, Piece, PieceKind, ToUsi};

use crate::movement::{is_stranded, unpromoted};
use crate::{Position, colour_name, picture};

macro_rules! refuse {
    ($($words:tt)*) => { return Err(PositionError(format!($($words)*))) };
}

/// How many of each kind a set has, in the order of [`Hand::all_hand_pieces`].
const SET: [usize; 7] = [18, 4, 4, 4, 4, 2, 2];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    Played,
    /// A mating problem leaves the attacker's king off, and a fanciful one puts pawns anywhere.
    Composed,
}

pub(crate) fn of_diagram(diagram: &Diagram, side: Side) -> String {
    let kinds = crate::description::SHOGI.kinds;
    let held = Side::BOTH.into_iter().flat_map(|side| {
        diagram.hands[side].iter().filter(|held| held.count > 0).map(move |held| {
            let letter = rows::letter(kingme_game::Piece { side, kind: held.kind }, kinds);
            if held.count > 1 { format!("{}{letter}", held.count) } else { letter }
        })
    });
    let hands = Some(held.collect::<String>()).filter(|hands| !hands.is_empty());
    let turn = if side == Side::First { 'b' } else { 'w' };
    format!("{} {turn} {} 1", rows::write(diagram, kinds), hands.as_deref().unwrap_or("-"))
}

pub(crate) fn read(sfen: &str, origin: Origin) -> Result<Position, PositionError> {
    let fields: Vec<_> = sfen.split_whitespace().skip_while(|&word| word == "sfen").collect();
    let ([board, turn, hands] | [board, turn, hands, _]) = fields[..] else {
        refuse!("an SFEN has 3 or 4 fields, and this has {}", fields.len());
    };
    let mut setup = PartialPosition::empty();
    for (cell, letter) in rows::read(board, 9)? {
        let (Some(piece), Some(square)) = (piece(letter), picture::square(cell)) else {
            refuse!("{letter:?} is not a piece");
        };
        if origin == Origin::Played && is_stranded(piece, square) {
            refuse!(
                "the {} on {} could never move",
                picture::kind(piece.piece_kind()),
                square.to_usi_owned()
            );
        }
        setup.piece_set(square, Some(piece));
    }
    setup.side_to_move_set(match turn {
        "b" => Color::Black,
        "w" => Color::White,
        other => refuse!("the side to move is b or w, not {other:?}"),
    });
    fill_hands(&mut setup, hands)?;
    let number = fields.get(3).unwrap_or(&"1");
    let Ok(number) = number.parse() else {
        refuse!("{number:?} is not a move number from 1 to 65535")
    };
    _ = setup.ply_set(number);

    let board = shunsai::Position::new(setup.clone());
    check_armies(&board, origin)?;
    let waiting = setup.side_to_move().flip();
    setup.side_to_move_set(waiting);
    if shunsai::Position::new(setup).in_check() {
        refuse!("{} is in check, but it is not their move", colour_name(waiting));
    }
    Ok(Position::new(board))
}

pub(crate) fn piece(letter: &str) -> Option<Piece> {
    Piece::all().into_iter().find(|piece| piece.to_usi_owned() == letter)
}

fn fill_hands(setup: &mut PartialPosition, text: &str) -> Result<(), PositionError> {
    for token in
        text.split_inclusive(|letter: char| !letter.is_ascii_digit()).filter(|_| text != "-")
    {
        let letter = token.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let digits = &token[..token.len() - letter.len()];
        let count = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) };
        let Some((kind, colour)) =
            piece(letter).map(Piece::to_parts).filter(|&(kind, _)| Hand::is_hand_piece(kind))
        else {
            refuse!("a hand cannot hold {token:?}");
        };
        let hand = setup.hand_of_a_player_mut(colour);
        if count > SET[kind.array_index()] - usize::from(hand.count(kind).unwrap_or(0)) {
            refuse!("a set has only {} {}s", SET[kind.array_index()], picture::kind(kind));
        }
        *hand = (0..count).fold(*hand, |hand, _| hand.added(kind).unwrap_or(hand));
    }
    Ok(())
}

fn check_armies(board: &shunsai::Position, origin: Origin) -> Result<(), PositionError> {
    for colour in Color::all() {
        let (name, own) =
            (colour_name(colour), |kind| board.piece_kind_bb(kind) & board.player_bb(colour));
        match own(PieceKind::King).count() {
            0 if origin == Origin::Played => refuse!("{name} has no king"),
            0 | 1 => {}
            kings => refuse!("{name} has {kings} kings"),
        }
        if origin == Origin::Played
            && let Some(file) =
                (1..=9).find(|&file| (own(PieceKind::Pawn) & Bitboard::file(file)).count() > 1)
        {
            refuse!("{name} has two pawns on file {file}");
        }
    }
    for (kind, most) in Hand::all_hand_pieces().zip(SET) {
        let placed = board.occupied().filter_map(|square| board.piece_at(square));
        let held =
            Color::all().map(|colour| usize::from(board.hand(colour).count(kind).unwrap_or(0)));
        if placed.filter(|piece| unpromoted(piece.piece_kind()) == kind).count() + held[0] + held[1]
            > most
        {
            refuse!("a set has only {most} {}s", picture::kind(kind));
        }
    }
    Ok(())
}
