use std::ops::Range;
use std::sync::LazyLock;

use kingme_games::GameId;
use kingme_profile::Progress;

use crate::table;

const FILES: [(&str, &str); 3] = [
    ("american", include_str!("../../../assets/puzzles/american.tsv")),
    ("chess", include_str!("../../../assets/puzzles/chess.tsv")),
    ("shogi", include_str!("../../../assets/puzzles/shogi.tsv")),
];

/// The daily challenge takes some thought, and is not out of a newcomer's reach.
const DAILY_RATINGS: Range<u16> = 800..1500;

/// A prime above the number of puzzles, so that every one comes up before any comes up again.
const DAILY_STRIDE: i64 = 7919;

/// The next puzzle is one of this many that are nearest to the player's rating.
const SHORTLIST: usize = 12;

/// A position with one way to win.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The game.
    pub game: GameId,
    /// The position.
    pub fen: &'static str,
    /// The moves of both sides, with spaces between them.
    pub solution: &'static str,
    /// The idea. Its words are the message `motif-MOTIF`.
    pub motif: &'static str,
    /// How hard it is.
    pub rating: u16,
}

impl Puzzle {
    /// The puzzles for the family of `game`.
    pub fn all(game: GameId) -> impl Iterator<Item = &'static Self> {
        static ALL: LazyLock<Vec<Puzzle>> =
            LazyLock::new(|| FILES.into_iter().flat_map(read).collect());
        ALL.iter().filter(move |puzzle| puzzle.game.family() == game.family())
    }

    /// The challenge for a [day](kingme_profile::Moment::day).
    pub fn daily(day: i64) -> Option<&'static Self> {
        let fitting =
            Self::all(GameId::default()).filter(|each| DAILY_RATINGS.contains(&each.rating));
        let fitting: Vec<_> = fitting.collect();
        let count = i64::try_from(fitting.len()).ok()?;
        let place = day.checked_rem_euclid(count)? * DAILY_STRIDE % count;
        fitting.get(usize::try_from(place).ok()?).copied()
    }

    /// One that suits the player, and that they have not tried if any such is left. `lot` chooses.
    pub fn next(game: GameId, progress: &Progress, lot: u64) -> Option<&'static Self> {
        let mut puzzles: Vec<_> =
            Self::all(game).filter(|each| !progress.has_tried(each.fen)).collect();
        if puzzles.is_empty() {
            puzzles.extend(Self::all(game));
        } else {
            let rating = progress.puzzle_rating(puzzles[0].game).value();
            puzzles.sort_by_key(|puzzle| rating.abs_diff(puzzle.rating.into()));
            puzzles.truncate(SHORTLIST);
        }
        let place = lot.checked_rem(puzzles.len() as u64)?;
        puzzles.get(usize::try_from(place).ok()?).copied()
    }

    /// The moves that the solver makes.
    pub fn moves(&self) -> usize {
        self.solution.split(' ').count().div_ceil(2)
    }

    /// `easy`, `medium` or `hard`.
    pub fn grade(&self) -> &'static str {
        match self.rating {
            ..900 => "easy",
            900..1400 => "medium",
            _ => "hard",
        }
    }
}

fn read((game, text): (&str, &'static str)) -> Vec<Puzzle> {
    let Ok(game) = game.parse() else { return Vec::new() };
    table(text, |[fen, solution, motif, rating, _seed]| {
        Some(Puzzle { game, fen, solution, motif, rating: rating.parse().ok()? })
    })
}
