use kingme_games::GameId;
use kingme_profile::{Mistake, Moment, Progress};

use crate::{Exercise, Goal, Lesson, Puzzle, TutorialStep, due_mistakes};

/// Anything that is worked through on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A step of a tutorial.
    Tutorial(&'static TutorialStep),
    /// A lesson.
    Lesson(&'static Lesson),
    /// A puzzle.
    Puzzle(&'static Puzzle),
    /// A day, and its challenge.
    Daily(i64, &'static Puzzle),
    /// A position, and the player's mistake in it.
    Mistake(String, Mistake),
}

impl Topic {
    /// The position and the goal.
    pub fn exercise(&self) -> Exercise {
        let (game, fen, goal) = match self {
            Self::Tutorial(step) => (step.game, step.fen, Goal::line(step.line)),
            Self::Lesson(lesson) => (GameId::default(), lesson.fen, lesson.goal.clone()),
            Self::Puzzle(puzzle) | Self::Daily(_, puzzle) => {
                (puzzle.game, puzzle.fen, Goal::line(puzzle.solution))
            }
            Self::Mistake(fen, mistake) => {
                (mistake.game, fen.as_str(), Goal::Better(mistake.better.clone()))
            }
        };
        Exercise { game, fen: fen.into(), goal }
    }

    /// Notes a hint or a wrong move. That is done at once, so closing the app does not undo it.
    pub fn note_slip(&self, progress: &mut Progress, now: Moment) {
        self.note_try(progress, false, now);
    }

    /// Notes that the goal was reached. A slip that was noted before stands.
    pub fn note_success(&self, progress: &mut Progress, now: Moment) {
        self.note_try(progress, true, now);
        match self {
            Self::Tutorial(step) if step.is_last() => {
                progress.study(&TutorialStep::key(step.game));
            }
            Self::Lesson(lesson) => progress.study(lesson.id),
            Self::Daily(day, _) => progress.solve_daily(*day, now),
            _ => {}
        }
    }

    fn note_try(&self, progress: &mut Progress, solved: bool, now: Moment) {
        match self {
            Self::Puzzle(puzzle) | Self::Daily(_, puzzle) => {
                progress.attempt(puzzle.game, puzzle.fen, puzzle.rating, solved, now.at_ms);
            }
            Self::Mistake(fen, _) => progress.revisit(fen, solved, now.day()),
            Self::Tutorial(_) | Self::Lesson(_) => {}
        }
    }

    /// What comes after it, if anything does.
    pub fn next(&self, progress: &Progress, today: i64, lot: u64) -> Option<Self> {
        match self {
            Self::Tutorial(step) => {
                TutorialStep::all(step.game).get(step.place().0).copied().map(Self::Tutorial)
            }
            Self::Lesson(lesson) => {
                Lesson::all().iter().skip_while(|each| each != lesson).nth(1).map(Self::Lesson)
            }
            Self::Puzzle(puzzle) => Puzzle::next(puzzle.game, progress, lot).map(Self::Puzzle),
            Self::Daily(..) => None,
            Self::Mistake(..) => due_mistakes(progress, today).find(|other| other != self),
        }
    }
}
