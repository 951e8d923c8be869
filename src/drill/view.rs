//! What a drill's screen says and shows.

use kingme_game::{Custom, Spoils};
use kingme_games::GameId;
use kingme_profile::{Moment, Progress};
use kingme_school::{Goal, Puzzle, Topic};
use text::summary;

use super::Drill;
use super::state::State;
use crate::board::{Mark, Scene};
use crate::play::{Tone, announce, duty_prompt, last_move_scene};
use crate::{games, honours};

#[derive(Clone, Debug, PartialEq)]
pub struct DrillView {
    pub game: GameId,
    pub topic: Topic,
    pub title: String,
    pub detail: String,
    /// What there is to know, above the board.
    pub tip: String,
    pub prompt: Option<(Tone, String)>,
    pub phase: Phase,
    /// The last move in words, for a screen reader.
    pub announcement: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Open { can_hint: bool, can_restart: bool },
    Wrong,
    Solved { headline: String, moral: String },
}

impl Drill {
    pub fn view(&self, progress: &Progress, now: Moment) -> DrillView {
        let (game, played) = (self.exercise.game, self.table.played());
        let (title, detail) = self.heading(progress, now);
        let phase = match self.state {
            State::Wrong(_) => Phase::Wrong,
            State::Solved => {
                Phase::Solved { headline: self.headline(), moral: self.moral(progress, now) }
            }
            _ => Phase::Open { can_hint: self.is_players_turn(), can_restart: !played.is_empty() },
        };
        let announcement =
            played.last().map(|plan| announce(game, &self.table.position().diagram(), plan));
        DrillView {
            game,
            topic: self.topic.clone(),
            title,
            detail,
            tip: self.tip(),
            prompt: self.prompt(),
            phase,
            announcement: announcement.unwrap_or_default(),
        }
    }

    pub fn scene(&self) -> Scene {
        let mut scene = last_move_scene(&self.table, self.player);
        scene.motion = self.stage.motion().cloned();
        self.misses.mark(&mut scene, &self.entry);
        self.hint.mark(&mut scene);
        if let (Topic::Tutorial(_), Some(plan)) = (&self.topic, self.known_move()) {
            // A short arrow would hide the characters that the step is about.
            if games::has_custom(self.exercise.game, Custom::Characters) {
                scene.mark(Mark::Hinted, plan.path.iter().take(2).copied());
            } else {
                scene.suggest(plan);
            }
        }
        scene
    }

    fn heading(&self, progress: &Progress, now: Moment) -> (String, String) {
        let game = self.exercise.game;
        match &self.topic {
            Topic::Tutorial(step) => {
                let (number, of) = step.place();
                (t!("tutorial"), t!("step-of", number = number, of = of))
            }
            Topic::Lesson(lesson) => {
                let phase = lesson.phase;
                (honours::lesson_title(lesson), t!("phase-{phase}"))
            }
            Topic::Puzzle(_) => (t!("puzzles"), honours::puzzle_rating(progress, game)),
            Topic::Daily(..) => (t!("daily"), t!("streak", days = progress.streak(now))),
            Topic::Mistake(..) => (t!("mistakes"), games::rules_name(game, None)),
        }
    }

    fn tip(&self) -> String {
        let game = self.exercise.game;
        let colour = games::side_name(game, self.player);
        match &self.topic {
            Topic::Tutorial(step) => {
                let (family, id) = (game.family(), step.id);
                t!("tutorial-{family}-{id}")
            }
            Topic::Lesson(lesson) => {
                let id = lesson.id;
                t!("lesson-{id}")
            }
            Topic::Puzzle(puzzle) | Topic::Daily(_, puzzle)
                if game.description().spoils != Spoils::Counted =>
            {
                t!("puzzle-mate", colour = colour, moves = puzzle.moves())
            }
            Topic::Puzzle(_) | Topic::Daily(..) => t!("puzzle-win", colour = colour),
            Topic::Mistake(fen, mistake) => {
                let plan =
                    game.problem(fen).ok().and_then(|mut start| start.play(&mistake.played).ok());
                t!("mistake-tip", colour = colour, move = plan.map_or_else(|| mistake.played.clone(), |plan| plan.notation))
            }
        }
    }

    fn prompt(&self) -> Option<(Tone, String)> {
        match &self.state {
            State::Wrong(reason) => Some((Tone::Urgent, reason.clone())),
            State::Judging => Some((Tone::Calm, t!("thinking"))),
            _ if !self.is_players_turn() => None,
            _ => (self.misses.prompt(&self.entry).or_else(|| self.hint.prompt()))
                .or_else(|| duty_prompt(self.table.position()))
                .or_else(|| Some((Tone::Calm, self.task()))),
        }
    }

    fn task(&self) -> String {
        let made = self.table.played().len() / 2;
        match self.exercise.goal {
            _ if matches!(self.topic, Topic::Tutorial(_)) => t!("task-arrow"),
            Goal::Line(_) if made > 0 => t!("task-go-on"),
            Goal::Line(_) | Goal::Better(_) => t!("task-find"),
            Goal::Win => t!("task-win"),
            Goal::Finish => t!("task-finish"),
            Goal::Hold(moves) => t!("task-hold", moves = moves.saturating_sub(made)),
        }
    }

    fn headline(&self) -> String {
        match (&self.topic, &self.exercise.goal) {
            (Topic::Tutorial(step), _) if step.is_last() => t!("tutorial-finished"),
            (Topic::Tutorial(_), _) => t!("drill-right"),
            (_, Goal::Hold(_)) => t!("drill-held"),
            (Topic::Lesson(_), _) => t!("drill-won"),
            _ if self.has_slipped => t!("drill-solved-late"),
            _ => t!("drill-solved"),
        }
    }

    fn moral(&self, progress: &Progress, now: Moment) -> String {
        let about = |puzzle: &Puzzle| {
            let (motif, grade) = (puzzle.motif, puzzle.grade());
            summary([t!("motif-{motif}"), t!("difficulty-{grade}")])
        };
        match &self.topic {
            Topic::Tutorial(step) => {
                let (family, id) = (step.game.family(), step.id);
                t!("tutorial-{family}-{id}-done")
            }
            Topic::Lesson(_) => honours::lessons_done(progress),
            Topic::Puzzle(puzzle) => about(puzzle),
            Topic::Daily(_, puzzle) => summary([about(puzzle), t!("daily-tomorrow")]),
            Topic::Mistake(fen, _) => {
                let own = progress.mistakes().find(|(other, _)| other == fen);
                own.and_then(|(_, mistake)| mistake.wait(now.day())).map_or_else(
                    || t!("mistake-mastered"),
                    |days| t!("mistake-returns", days = days),
                )
            }
        }
    }
}
