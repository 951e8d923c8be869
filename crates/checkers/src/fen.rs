//! PDN's FEN: `B:W21,22,K30:B1-12`. It calls Red "White".

use kingme_game::{Diagram, PerSide, PositionError, Side};

use crate::bitboard::{self, back_rank, each};
use crate::{Position, Rules};

pub(crate) fn write(position: &Position) -> String {
    let list = |side| {
        let name = |square| {
            let king = if square & position.kings == 0 { "" } else { "K" };
            format!("{king}{}", bitboard::number(square))
        };
        each(position.pieces(side)).map(name).collect::<Vec<_>>().join(",")
    };
    let turn = if position.side == Side::First { 'B' } else { 'W' };
    format!("{turn}:W{}:B{}", list(Side::Second), list(Side::First))
}

pub(crate) fn of_diagram(diagram: &Diagram, side: Side) -> String {
    let mut position = Position { ours: 0, theirs: 0, side, ..Position::start(Rules::AMERICAN) };
    for (bit, square) in each(bitboard::BOARD).zip(&diagram.squares) {
        let Some(piece) = square.piece else { continue };
        *(if piece.side == side { &mut position.ours } else { &mut position.theirs }) |= bit;
        position.kings |= if piece.kind == crate::picture::KING { bit } else { 0 };
    }
    write(&position)
}

pub(crate) fn read(fen: &str, rules: Rules) -> Result<Position, PositionError> {
    let position = parse(fen, rules).map_err(PositionError)?;
    match uncrowned(&position) {
        0 => Ok(position),
        men => {
            let number = bitboard::number(men);
            Err(PositionError(format!(
                "the man on {number} is on its crowning row: write K{number}"
            )))
        }
    }
}

/// Collections of problems do not always mark a king that stands where it was crowned.
pub(crate) fn read_problem(fen: &str, rules: Rules) -> Result<Position, PositionError> {
    let position = parse(fen, rules).map_err(PositionError)?;
    Ok(Position { kings: position.kings | uncrowned(&position), ..position })
}

fn uncrowned(position: &Position) -> u64 {
    let arrived = |side| position.pieces(side) & back_rank(!side);
    (arrived(Side::First) | arrived(Side::Second)) & !position.kings
}

fn parse(fen: &str, rules: Rules) -> Result<Position, String> {
    let text = fen.split_whitespace().collect::<String>().to_ascii_uppercase();
    let [turn, lists @ ..] = &text.trim_end_matches('.').split(':').collect::<Vec<_>>()[..] else {
        return Err("it is empty".into());
    };
    if lists.len() != 2 {
        return Err("write the side to move and two lists of squares, as in B:W21,22:B1,K2".into());
    }
    let side = colour(turn).ok_or_else(|| format!("the side to move is {turn:?}, not B or W"))?;

    let (mut pieces, mut kings) = (PerSide::<u64>::default(), 0);
    let mut previous_owner = None;
    for list in lists {
        let (owner, items) = (list.split_at_checked(1))
            .and_then(|(letter, items)| Some((colour(letter)?, items)))
            .ok_or_else(|| format!("the list {list:?} does not start with B or W"))?;
        if previous_owner.replace(owner) == Some(owner) {
            return Err("both lists are for the same side".into());
        }
        for item in items.split(',').filter(|item| !item.is_empty()) {
            let range = item.strip_prefix('K');
            let squares = squares(range.unwrap_or(item))?;
            let taken = squares & (pieces.first | pieces.second);
            if taken != 0 {
                return Err(format!("square {} is listed twice", bitboard::number(taken)));
            }
            pieces[owner] |= squares;
            kings |= if range.is_some() { squares } else { 0 };
        }
    }
    if pieces.first | pieces.second == 0 {
        return Err("the board is empty".into());
    }
    Ok(Position { ours: pieces[side], theirs: pieces[!side], kings, side, rules, quiet_plies: 0 })
}

fn colour(letter: &str) -> Option<Side> {
    match letter {
        "B" => Some(Side::First),
        "W" | "R" => Some(Side::Second),
        _ => None,
    }
}

/// One square, or a range such as `1-12`.
fn squares(range: &str) -> Result<u64, String> {
    let number = |text: &str| {
        (text.parse().ok().filter(|number| (1..=32).contains(number)))
            .ok_or_else(|| format!("{text:?} is not a square from 1 to 32"))
    };
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    match bitboard::squares(number(first)?, number(last)?) {
        0 => Err(format!("the range {range} runs backward")),
        squares => Ok(squares),
    }
}
