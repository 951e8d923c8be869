//! Reads CSA, the format of shogi programs.

use kingme_game::{Game, PerSide, Side};
use kingme_shogi::Position;
use shunsai::shogi_core::{Color, Move, PartialPosition, Piece, PieceKind, Square, ToUsi};

use super::setup::Setup;
use super::{ENDINGS, MOST_TAGS, TAGS, attempt};
use crate::builder::{Builder, append};
use crate::{Ending, Reading, one_line};

/// In the order of [`PieceKind`].
const NAMES: [&[u8; 2]; PieceKind::NUM] = [
    b"FU", b"KY", b"KE", b"GI", b"KI", b"KA", b"HI", b"OU", b"TO", b"NY", b"NK", b"NG", b"UM",
    b"RY",
];

pub(crate) fn is_csa(line: &str) -> bool {
    let has_move = line.as_bytes().get(..7).and_then(parts).is_some();
    has_move
        || ["V2.", "V3.", "N+", "N-", "P1-", "P1 *", "P1+"]
            .iter()
            .any(|start| line.starts_with(start))
        || line == "PI"
}

/// Each game, with the length of the text that is left after it.
pub(crate) fn games(text: &str) -> impl Iterator<Item = (Reading, usize)> {
    let mut unread = text.len();
    text.split_inclusive("\n/").filter_map(move |game| {
        unread -= game.len();
        game.lines().any(is_csa).then(|| (read(game).unwrap_or_else(Reading::refused), unread))
    })
}

/// A name, a tag or a comment runs to the end of its line. Commas separate the rest.
fn statements(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| {
        let mut rest = Some(line.trim_start());
        std::iter::from_fn(move || {
            let text = rest.take()?;
            let parts = text.split_once(',').filter(|_| !text.starts_with(['\'', 'N', '$']));
            rest = parts.map(|(_, rest)| rest.trim_start());
            Some(parts.map_or(text, |(first, _)| first).trim_end())
        })
    })
}

fn read(text: &str) -> Result<Reading, String> {
    let mut statements = statements(text).peekable();
    let (mut setup, mut is_set) = (Setup(PartialPosition::empty()), false);
    let (mut players, mut tags, mut comment) =
        (PerSide::<String>::default(), Vec::new(), String::new());
    let is_play = |text: &&str| text.len() > 1 && text.starts_with(['+', '-', '%']);
    while let Some(statement) = statements.next_if(|text| !is_play(text)) {
        match statement.as_bytes() {
            [b'N', b'+', ..] => players.first = one_line(&statement[2..]),
            [b'N', b'-', ..] => players.second = one_line(&statement[2..]),
            [b'\'', b'*', ..] => append(&mut comment, '\n', &statement[2..]),
            [b'$', ..] if tags.len() < MOST_TAGS => {
                let (name, value) = statement[1..].split_once(':').unwrap_or_default();
                let name = TAGS.iter().find(|tag| tag.2 == name).map_or(name, |tag| tag.0);
                tags.extend(
                    (!name.is_empty() && !value.is_empty()).then(|| (name.into(), one_line(value))),
                );
            }
            [b'P', place, pieces @ ..] => {
                is_set = true;
                set_out(&mut setup, *place, pieces)
                    .ok_or_else(|| format!("its position cannot be read: {statement}"))?;
            }
            [b'-'] => setup.0.side_to_move_set(Color::White),
            _ => {}
        }
    }
    let mut builder = if is_set { setup } else { Setup(PartialPosition::startpos()) }.begin()?;
    (builder.tree.players, builder.tree.tags) = (players, tags);
    builder.comment('\n', &comment);
    for statement in statements {
        match statement.as_bytes() {
            [b'+' | b'-', _, ..]
                if !attempt(&mut builder, statement, |position| code(position, statement)) =>
            {
                break;
            }
            [b'\'', b'*', ..] => builder.comment('\n', &statement[2..]),
            [b'%', ..] => builder.tree.ending = ending(&builder, &statement[1..]),
            _ => {}
        }
    }
    Ok(builder.finish())
}

fn ending(builder: &Builder<Position>, word: &str) -> Option<Ending> {
    match word {
        "+ILLEGAL_ACTION" => Some(Ending::unexplained(Some(Side::Second))),
        "-ILLEGAL_ACTION" => Some(Ending::unexplained(Some(Side::First))),
        _ => {
            let &(_, _, fate, reason) =
                ENDINGS.iter().find(|ending| !word.is_empty() && ending.1 == word)?;
            fate.ending(builder.position().side_to_move(), reason)
        }
    }
}

fn colour(sign: u8) -> Option<Color> {
    [(b'+', Color::Black), (b'-', Color::White)]
        .into_iter()
        .find(|&(known, _)| known == sign)
        .map(|(_, colour)| colour)
}

fn kind(name: &[u8]) -> Option<PieceKind> {
    PieceKind::all().into_iter().zip(NAMES).find(|&(_, known)| known == name).map(|(kind, _)| kind)
}

fn square(digits: &[u8]) -> Option<Square> {
    let &[file, rank] = digits else { return None };
    Square::new(file.wrapping_sub(b'0'), rank.wrapping_sub(b'0'))
}

/// `place` is a rank, a side, or `I` for the usual start less some pieces.
fn set_out(setup: &mut Setup, place: u8, pieces: &[u8]) -> Option<()> {
    if place == b'I' {
        setup.0 = PartialPosition::startpos();
    }
    if place.is_ascii_digit() {
        for (file, cell) in (0..9)
            .map(|column| b'9' - column)
            .zip(pieces.chunks(3))
            .filter(|(_, cell)| !cell.contains(&b'*'))
        {
            setup.0.piece_set(
                square(&[file, place])?,
                Some(Piece::new(kind(&cell[1..])?, colour(cell[0])?)),
            );
        }
        return Some(());
    }
    for item in pieces.chunks(4) {
        match item.split_at_checked(2)? {
            (at, _) if place == b'I' => setup.0.piece_set(square(at)?, None),
            (b"00", b"AL") => setup.hold_the_rest(colour(place)?).ok()?,
            (b"00", name) => setup.hold(colour(place)?, kind(name)?, 1).ok()?,
            (at, name) => {
                setup.0.piece_set(square(at)?, Some(Piece::new(kind(name)?, colour(place)?)));
            }
        }
    }
    Some(())
}

/// Where a move starts, unless it is a drop, where it ends, and the piece as it is afterwards.
fn parts(text: &[u8]) -> Option<(Option<Square>, Square, Piece)> {
    let [sign, rest @ ..]: &[u8; 7] = text.try_into().ok()?;
    let from = if rest.starts_with(b"00") { None } else { Some(square(&rest[..2])?) };
    Some((from, square(&rest[2..4])?, Piece::new(kind(&rest[4..])?, colour(*sign)?)))
}

fn code(position: &Position, text: &str) -> Result<String, String> {
    let (from, to, piece) =
        parts(text.as_bytes()).ok_or("it is not a move: write one like +7776FU")?;
    if piece.color() != position.board().side_to_move() {
        return Err("it is the other side's turn".into());
    }
    let Some(from) = from else { return Ok(Move::Drop { piece, to }.to_usi_owned()) };
    let before = position.board().piece_at(from);
    if before != Some(piece) && before.and_then(Piece::promote) != Some(piece) {
        return Err(format!("that piece is not on {}", from.to_usi_owned()));
    }
    Ok(Move::Normal { from, to, promote: before != Some(piece) }.to_usi_owned())
}
