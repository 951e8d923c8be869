//! KIF, KI2 and CSA.

mod csa;
mod japanese;
mod kif;
mod kif_writer;
mod setup;

use kingme_game::{Game, Reason, Side};
use kingme_shogi::Position;

pub(crate) use self::csa::{games as csa_games, is_csa};
pub(crate) use self::kif::{is_kif, read as read_kif};
pub(crate) use self::kif_writer::write as write_kif;
use crate::Ending;
use crate::builder::Builder;

/// What an ending means for the side whose turn it is.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Wins,
    Loses,
    Draws,
    Unknown,
}

/// Each way to end a line: KIF's word, CSA's, and their meaning.
const ENDINGS: [(&str, &str, Fate, Option<Reason>); 14] = [
    ("投了", "TORYO", Fate::Loses, Some(Reason::Resignation)),
    ("詰み", "TSUMI", Fate::Loses, Some(Reason::Checkmate)),
    ("切れ負け", "TIME_UP", Fate::Loses, Some(Reason::Timeout)),
    ("時間切れ", "TIME_UP", Fate::Loses, Some(Reason::Timeout)),
    ("Time-up", "TIME_UP", Fate::Loses, Some(Reason::Timeout)),
    ("入玉勝ち", "KACHI", Fate::Wins, Some(Reason::Declaration)),
    ("千日手", "SENNICHITE", Fate::Draws, Some(Reason::Repetition)),
    ("持将棋", "JISHOGI", Fate::Draws, Some(Reason::Agreement)),
    ("引き分け", "HIKIWAKE", Fate::Draws, None),
    ("反則負け", "ILLEGAL_MOVE", Fate::Loses, None),
    ("反則勝ち", "", Fate::Wins, None),
    ("不戦敗", "", Fate::Loses, None),
    ("不戦勝", "", Fate::Wins, None),
    ("中断", "CHUDAN", Fate::Unknown, None),
];

/// The tags that all formats share, with KIF's name and CSA's.
const TAGS: [(&str, &str, &str); 4] = [
    ("Event", "棋戦", "EVENT"),
    ("Site", "場所", "SITE"),
    ("Date", "開始日時", "START_TIME"),
    ("Opening", "戦型", "OPENING"),
];

/// A file's tags are not kept beyond this many.
const MOST_TAGS: usize = 200;

impl Fate {
    fn ending(self, side: Side, reason: Option<Reason>) -> Option<Ending> {
        let winner = match self {
            Self::Wins => Some(side),
            Self::Loses => Some(!side),
            Self::Draws => None,
            Self::Unknown => return None,
        };
        Some(Ending { winner, reason })
    }
}

/// Plays a move, or notes why it cannot be. Returns whether it was played.
fn attempt(
    builder: &mut Builder<Position>,
    text: &str,
    code: impl FnOnce(&Position) -> Result<String, String>,
) -> bool {
    let position = builder.position();
    let mv = code(position)
        .and_then(|code| position.parse_move(&code).map_err(|error| error.to_string()));
    let played = mv.and_then(|mv| builder.play(mv).map_err(|error| error.to_string()));
    if let Err(cause) = &played {
        builder.fail(builder.tree.nodes[builder.at].ply + 1, text, cause);
    }
    played.is_ok()
}
