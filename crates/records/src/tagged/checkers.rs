//! PDN's moves, and telling American checkers from its relatives.

use kingme_checkers::bitboard::number;
use kingme_checkers::{Move, Position, Rules};
use kingme_game::{Game, MoveError};
use kingme_games::GameId;

use super::movetext;
use super::split::Written;
use crate::Reading;

/// PDN's `GameType`s, but for American, which is 21.
const VARIANTS: [(u8, &str); 13] = [
    (0, "chess"),
    (20, "international draughts, on 10×10"),
    (22, "Italian draughts"),
    (23, "pool checkers"),
    (24, "Spanish draughts"),
    (25, "Russian draughts"),
    (26, "Brazilian draughts"),
    (27, "Canadian draughts"),
    (28, "Portuguese draughts"),
    (29, "Czech draughts"),
    (30, "Turkish draughts"),
    (31, "Thai draughts"),
    (40, "Frisian draughts"),
];

/// How many later moves are tried, to tell which of two routes a short jump took.
const FORESIGHT: usize = 40;

pub(super) fn read(written: &Written) -> Reading {
    if let Some(variant) = other_variant(written) {
        return Reading::refused(format!("it {variant}, which King Me does not play"));
    }
    let rules = match written.tag("Variant").map(str::parse) {
        Some(Ok(GameId::Checkers(rules))) => rules,
        _ => Rules::AMERICAN,
    };
    let usual = Position::start(rules);
    let fen = written.tag("FEN").map(|fen| with_turn(&usual, fen, written.moves().next()));
    let reading =
        movetext::read(written, (GameId::Checkers(rules), &usual, fen.as_deref()), resolve);
    // Those variants start alike, and their files have letters for squares.
    let is_lettered =
        written.moves().next().is_some_and(|word| word.starts_with(char::is_alphabetic));
    match &reading.fault {
        Some(fault) if is_lettered && written.tag("GameType").is_none() => Reading::refused(
            format!("it looks like another variant, such as Russian draughts: {fault}"),
        ),
        _ => reading,
    }
}

fn other_variant(written: &Written) -> Option<String> {
    let game_type = written.tag("GameType").and_then(|tag| tag.split(',').next()).map(str::trim);
    if let Some(game_type) = game_type {
        let known = VARIANTS.iter().find(|(number, _)| game_type.parse() == Ok(*number));
        let name =
            known.map_or_else(|| format!("of game type {game_type}"), |(_, name)| (*name).into());
        return (game_type != "21").then(|| format!("is {name}"));
    }
    let is_ours = |name: &str| {
        let name = name.to_ascii_lowercase();
        ["american", "english", "house", "standard", "checkers"]
            .iter()
            .any(|ours| name.starts_with(ours))
    };
    if let Some(name) = written.tag("Variant").filter(|name| !is_ours(name)) {
        return Some(format!("is the variant {name}"));
    }
    let fen = written.tag("FEN");
    let is_beyond = |text: &&str| {
        let mut numbers = text.split(|letter: char| !letter.is_ascii_digit());
        numbers.any(|number| matches!(number.parse(), Ok(33..=50u8)))
    };
    // One such square among the moves may be a slip of the finger.
    let is_large = fen.iter().any(is_beyond) || written.moves().filter(is_beyond).count() > 1;
    let opening = written.moves().next().and_then(path).filter(|_| fen.is_none());
    match opening.as_deref() {
        _ if is_large => Some("looks like another variant, on 10×10".into()),
        Some([31..=35, 26..=30]) => Some("looks like another variant, on 10×10".into()),
        Some([21..=24, 17..=20]) => {
            Some("looks like another variant, such as Italian draughts: White moves first".into())
        }
        _ => None,
    }
}

/// A position whose side to move is `?` takes it from its first move.
fn with_turn(usual: &Position, fen: &str, first: Option<&str>) -> String {
    let Some(pieces) = fen.strip_prefix('?') else { return fen.into() };
    let red = format!("W{pieces}");
    let red_can = |word| usual.with_fen(&red).is_ok_and(|start| resolve(&start, word, &[]).is_ok());
    if first.is_some_and(red_can) { red } else { format!("B{pieces}") }
}

/// Whether a game's first move is more likely checkers than chess.
pub(super) fn could_open(word: &str) -> bool {
    word.starts_with(|letter: char| letter.is_ascii_digit())
        || resolve(&Position::start(Rules::AMERICAN), word, &[]).is_ok()
}

/// The numbers of a move's squares, which may be given by file and rank.
fn path(word: &str) -> Option<Vec<u8>> {
    const LONGEST: usize = 64;
    let parts = Some(word).filter(|word| word.len() <= LONGEST)?.split(['-', 'x']);
    if word.starts_with(|letter: char| letter.is_ascii_digit()) {
        return parts.map(|part| part.parse().ok()).collect();
    }
    let square = |name: &[u8]| {
        let &[file @ b'a'..=b'h', rank @ b'1'..=b'8'] = name else { return None };
        let (file, rank) = (file - b'a', rank - b'1');
        (file + rank).is_multiple_of(2).then_some(4 * rank + (7 - file) / 2 + 1)
    };
    parts.flat_map(|part| part.as_bytes().chunks(2)).map(square).collect()
}

fn resolve(position: &Position, word: &str, later: &[&str]) -> Result<(Move, usize), String> {
    let (moves, joined) = candidates(position, word, later)?;
    if let [only] = moves[..] {
        return Ok((only, joined));
    }
    let lasts = |&mv: &Move| survival(position.play(mv), &later[joined..]);
    let longest = moves.iter().map(lasts).max();
    let best: Vec<_> = moves.iter().copied().filter(|mv| Some(lasts(mv)) == longest).collect();
    match best[..] {
        [first, ..] if best.iter().all(|&mv| position.play(mv) == position.play(first)) => {
            Ok((first, joined))
        }
        _ => {
            let codes: Vec<_> = best.iter().map(|&mv| position.move_code(mv)).collect();
            Err(format!("it is ambiguous: write {}", codes.join(" or ")))
        }
    }
}

/// How many of the later moves can be played.
fn survival(mut position: Position, later: &[&str]) -> usize {
    let mut played = 0;
    while played < later.len().min(FORESIGHT) {
        let Ok((moves, joined)) = candidates(&position, later[played], &later[played + 1..]) else {
            break;
        };
        (position, played) = (position.play(moves[0]), played + 1 + joined);
    }
    played.min(FORESIGHT)
}

/// The moves that fit, of which there is at least one, and how many later words are further hops.
fn candidates(
    position: &Position,
    word: &str,
    later: &[&str],
) -> Result<(Vec<Move>, usize), String> {
    let mut squares = path(word)
        .filter(|path| path.len() > 1)
        .ok_or("it is not a move: write one like 11-15 or 9x18x27")?;
    let mut legal = position.legal_moves();
    legal.retain(|mv| number(mv.from()) == squares[0]);
    let mut hops = later.iter().map(|word| path(word).unwrap_or_default());
    for joined in 0.. {
        let ends_right = |mv: &Move| Some(&number(mv.to())) == squares.last();
        let passes = |mv: &Move| {
            let mut route = mv.numbers().into_iter();
            squares.iter().all(|square| route.any(|passed| passed == *square))
        };
        let mut fitting: Vec<_> =
            legal.iter().copied().filter(|mv| ends_right(mv) && passes(mv)).collect();
        if let Some(&exact) = fitting.iter().find(|mv| fitting.len() > 1 && mv.numbers() == squares)
        {
            fitting = vec![exact];
        }
        if !fitting.is_empty() {
            return Ok((fitting, joined));
        }
        match hops.next().filter(|hop| {
            legal.iter().any(passes) && hop.len() > 1 && hop.first() == squares.last()
        }) {
            Some(hop) => squares.extend(&hop[1..]),
            None => break,
        }
    }
    let code = squares.iter().map(u8::to_string).collect::<Vec<_>>().join("-");
    Err(match position.parse_move(&code) {
        Err(MoveError::Illegal { why, .. }) => format!("it is not legal here: {why}"),
        _ => "it is not legal here".into(),
    })
}
