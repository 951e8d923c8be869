//! PDN and PGN, which share a grammar: tags, and then moves with comments and variations.

mod checkers;
mod chess;
mod lexer;
mod movetext;
mod split;
mod writer;

use kingme_game::Side;
use kingme_games::GameId;

use self::lexer::{Lexer, Token};
use self::split::{Splitter, Written};
pub(crate) use self::writer::write;
use crate::tree::MOST_NESTING;
use crate::{Reading, Unreadable};

/// The first of each kind is the one that is written. In PDN too, `1-0` is the first side's win.
const RESULTS: [(&str, Option<Side>); 9] = [
    ("1-0", Some(Side::First)),
    ("0-1", Some(Side::Second)),
    ("1/2-1/2", None),
    ("2-0", Some(Side::First)),
    ("0-2", Some(Side::Second)),
    ("1-1", None),
    ("½-½", None),
    ("1/2", None),
    ("0.5-0.5", None),
];

/// Checks that there is something to read, and that it is not nested too deep.
pub(crate) fn survey(text: &str) -> Result<(), Unreadable> {
    let (mut nesting, mut has_game) = (0usize, false);
    for token in Lexer::new(text) {
        match token {
            Token::Tag(..) => (nesting, has_game) = (0, true),
            Token::Move(word) => has_game = has_game || lexer::is_move(&word),
            Token::Open if nesting == MOST_NESTING => return Err(Unreadable::TooDeep),
            Token::TooDeep => return Err(Unreadable::TooDeep),
            Token::Open => nesting += 1,
            Token::Close => nesting = nesting.saturating_sub(1),
            _ => {}
        }
    }
    if has_game { Ok(()) } else { Err(Unreadable::NoGame) }
}

/// Each game, with the length of the text that is left after it.
pub(crate) fn games(text: &str) -> impl Iterator<Item = (Reading, usize)> {
    let mut was_chess = false;
    Splitter::new(text).map(move |(written, unread)| {
        was_chess = is_chess(&written).unwrap_or(was_chess);
        let reading = if was_chess { chess::read(&written) } else { checkers::read(&written) };
        (reading, unread)
    })
}

/// `None` if the game has nothing to tell by.
fn is_chess(written: &Written) -> Option<bool> {
    let named = written.tag("Variant").and_then(|name| name.parse::<GameId>().ok());
    if written.tag("GameType").is_some() || matches!(named, Some(GameId::Checkers(_))) {
        return Some(false);
    }
    let by_position = written.tag("FEN").map(|fen| !fen.contains(':'));
    by_position.or_else(|| Some(!checkers::could_open(written.moves().next()?))).or_else(|| {
        // PGN's tags have White first, and American PDN's have Black.
        let place = |name| written.tags.iter().position(|(known, _)| *known == name);
        Some(place("White")? < place("Black")?)
    })
}
