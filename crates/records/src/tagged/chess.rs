//! PGN's moves: SAN, and the longer and looser forms that people type.

use cozy_chess::{File, Move, Piece, Rank, Square};
use kingme_chess::Position;
use kingme_game::Game;
use kingme_games::GameId;

use super::movetext;
use super::split::Written;
use crate::Reading;

const STANDARD: [&str; 5] = ["standard", "chess", "normal", "from position", "fromposition"];

pub(super) fn read(written: &Written) -> Reading {
    if let Some(name) =
        written.tag("Variant").filter(|name| !STANDARD.contains(&&*name.to_ascii_lowercase()))
    {
        return Reading::refused(format!("it is {name}, which King Me does not play"));
    }
    movetext::read(written, (GameId::Chess, &Position::default(), written.tag("FEN")), resolve)
}

fn resolve(position: &Position, word: &str, _: &[&str]) -> Result<(Move, usize), String> {
    let word = word.trim_end_matches(['+', '#']).trim_end_matches("e.p").trim_end_matches("ep");
    if matches!(word, "--" | "Z0" | "0000") {
        return Err("it is a null move, which the rules do not allow".into());
    }
    let pattern = Pattern::of(word).ok_or("it is not a move: write one like e4, Nxf3 or O-O")?;
    let mut moves = position.legal_moves();
    moves.retain(|&mv| pattern.fits(position, mv));
    match moves[..] {
        [only] => Ok((only, 0)),
        // Squares alone can name any piece's move, and castling too.
        [] if matches!(
            pattern,
            Pattern::Piece { file: Some(_), rank: Some(_), kind: Piece::Pawn, .. }
        ) =>
        {
            let code = word.replace(['-', 'x', '='], "");
            position.parse_move(&code).map(|mv| (mv, 0)).map_err(|error| error.to_string())
        }
        [] if position.in_check() => Err("it is not legal here: the king is in check".into()),
        [] => Err("it is not legal here: no such piece can move there".into()),
        _ => {
            let names: Vec<_> = moves.iter().map(|&mv| position.plan(mv).notation).collect();
            Err(format!("it is ambiguous: write {}", names.join(" or ")))
        }
    }
}

enum Pattern {
    Castling {
        is_long: bool,
    },
    Piece {
        kind: Piece,
        file: Option<File>,
        rank: Option<Rank>,
        to: Square,
        promotion: Option<Piece>,
    },
}

impl Pattern {
    fn of(word: &str) -> Option<Self> {
        let mut letters: Vec<_> =
            word.chars().filter(|letter| !"-x=/".contains(*letter)).take(9).collect();
        if letters.iter().all(|letter| "Oo0".contains(*letter)) {
            return (2..=3)
                .contains(&letters.len())
                .then_some(Self::Castling { is_long: letters.len() == 3 });
        }
        let piece = |letter: char| Piece::try_from(letter.to_ascii_lowercase()).ok();
        let promotion = letters.last().copied().and_then(piece);
        letters.truncate(letters.len() - usize::from(promotion.is_some()));
        let (rank, file) = (letters.pop()?.try_into().ok()?, letters.pop()?.try_into().ok()?);
        let to = Square::new(file, rank);
        let rank = letters
            .pop_if(|letter| letter.is_ascii_digit())
            .map(Rank::try_from)
            .transpose()
            .ok()?;
        let file = letters
            .pop_if(|letter| ('a'..='h').contains(letter))
            .map(File::try_from)
            .transpose()
            .ok()?;
        let kind = match letters[..] {
            [] => Piece::Pawn,
            [letter] => piece(letter)?,
            _ => return None,
        };
        // A pawn that takes says which file it comes from.
        let file = file.or((kind == Piece::Pawn).then_some(to.file()));
        Some(Self::Piece { kind, file, rank, to, promotion })
    }

    fn fits(&self, position: &Position, mv: Move) -> bool {
        let board = position.board();
        // The move generator writes castling as the king taking its own rook.
        let castles = board.colors(board.side_to_move()).has(mv.to);
        match *self {
            Self::Castling { is_long } => castles && is_long == (mv.to.file() < mv.from.file()),
            Self::Piece { kind, file, rank, to, promotion } => {
                (mv.to, mv.promotion, castles) == (to, promotion, false)
                    && board.pieces(kind).has(mv.from)
                    && file.is_none_or(|file| file == mv.from.file())
                    && rank.is_none_or(|rank| rank == mv.from.rank())
            }
        }
    }
}
