use std::cell::RefCell;

use kingme_engine::{Database, Engine};
use kingme_games::GameId;
use kingme_profile::{Mistake, Moment, Progress};
use kingme_school::{Lesson, Puzzle, Topic, TutorialStep};
use kingme_table::Millis;
use kingme_worker::{Job, News};

use super::*;
use crate::play::Effect;

const NOW: Moment = Moment { at_ms: 0, minutes_east: 0 };

/// A drill, with the shell's part played for it.
struct Bench {
    drill: Drill,
    now: Millis,
    engine: Engine,
    job: Option<Job>,
    progress: Progress,
}

impl Bench {
    fn new(topic: Topic) -> Self {
        let mut engine = Engine::default();
        engine.set_database(Database::built_in().unwrap().into());
        let drill = Drill::open(topic, 200, 7).unwrap();
        let mut bench = Self { drill, now: 0, engine, job: None, progress: Progress::default() };
        bench.send(Nudge::Away(false));
        bench
    }

    fn lesson(id: &str) -> Self {
        Self::new(Topic::Lesson(Lesson::all().iter().find(|lesson| lesson.id == id).unwrap()))
    }

    fn send(&mut self, nudge: Nudge) {
        for effect in self.drill.handle(nudge, self.now) {
            match effect {
                Effect::Save => self.drill.note(&mut self.progress, NOW),
                Effect::Think(job) => self.job = Some(job),
                Effect::StopThinking => self.job = None,
                _ => {}
            }
        }
    }

    /// Runs the engine and the clock until nothing more happens.
    fn settle(&mut self) {
        loop {
            if let Some(mut job) = self.job.take() {
                job.request.limits = kingme_engine::Limits::default();
                job.request.limits.nodes = Some(100_000);
                let answers = RefCell::new(Vec::new());
                kingme_worker::run(&mut self.engine, &job, &|| false, &|answer| {
                    answers.borrow_mut().push(answer);
                });
                for answer in answers.take() {
                    self.send(Nudge::Engine(answer));
                }
            }
            let Some(wake) = self.drill.next_wake().or(self.job.as_ref().map(|_| self.now)) else {
                return;
            };
            self.now = wake;
            self.send(Nudge::Wake);
        }
    }

    fn enter(&mut self, code: &str) {
        let plan = self.drill.entry.plans().iter().find(|plan| plan.code == code).unwrap().clone();
        let plies = self.plies();
        for spot in plan.path {
            if self.plies() == plies {
                self.send(Nudge::Gesture(Gesture::Tap(spot)));
            }
        }
    }

    fn play(&mut self, code: &str) {
        self.enter(code);
        self.settle();
    }

    fn follow_the_line(&mut self) {
        while let Some(code) = self.drill.known_move().map(|plan| plan.code.clone()) {
            self.play(&code);
        }
    }

    fn plies(&self) -> usize {
        self.drill.table.played().len()
    }

    fn phase(&self) -> Phase {
        self.drill.view(&self.progress, NOW).phase
    }

    fn is_solved(&self) -> bool {
        matches!(self.phase(), Phase::Solved { .. })
    }

    fn prompt(&self) -> String {
        self.drill.view(&self.progress, NOW).prompt.unwrap().1
    }
}

#[test]
fn every_tutorial_can_be_finished_and_counts_only_at_its_end() {
    for game in GameId::families() {
        for step in TutorialStep::all(game) {
            let mut bench = Bench::new(Topic::Tutorial(step));
            bench.follow_the_line();
            assert!(bench.is_solved(), "{step:?}");
            assert_eq!(bench.progress.has_studied(&TutorialStep::key(game)), step.is_last());
        }
    }
}

#[test]
fn every_puzzle_can_be_solved_by_touch() {
    for puzzle in GameId::families().into_iter().flat_map(Puzzle::all) {
        let mut bench = Bench::new(Topic::Puzzle(puzzle));
        bench.follow_the_line();
        assert!(bench.is_solved() && bench.progress.attempts()[0].solved, "{puzzle:?}");
    }
}

#[test]
fn a_wrong_try_is_refuted_on_the_board_and_counts_against_the_puzzle_at_once() {
    let firsts = GameId::families().into_iter().flat_map(|game| Puzzle::all(game).take(1));
    let endings =
        Puzzle::all(GameId::default()).filter(|puzzle| puzzle.fen.matches(',').count() == 2);
    for puzzle in firsts.chain(endings) {
        let mut bench = Bench::new(Topic::Daily(0, puzzle));
        let right = bench.drill.known_move();
        let wrong =
            bench.drill.entry.plans().iter().find(|&plan| Some(plan) != right).unwrap().clone();
        bench.enter(&wrong.code);
        assert!(!bench.progress.attempts()[0].solved);
        bench.settle();
        assert_eq!(bench.phase(), Phase::Wrong);
        assert!(bench.prompt().contains(&bench.drill.table.played()[1].notation));
        bench.send(Nudge::Retry);
        assert_eq!(bench.plies(), 0);
        bench.follow_the_line();
        assert!(bench.is_solved() && bench.progress.has_solved_daily(0));
        assert!(!bench.progress.attempts()[0].solved);
    }
}

#[test]
fn a_lesson_stops_at_the_move_that_lets_it_go_and_hints_lead_to_its_end() {
    let mut bench = Bench::lesson("opposition");
    bench.play("10-6");
    assert!(bench.prompt().starts_with("That lets the win go."));
    bench.send(Nudge::Retry);
    while !bench.is_solved() {
        bench.send(Nudge::Hint);
        bench.settle();
        let crate::play::Hint::Piece(plan, _) = &bench.drill.hint else {
            panic!("{}", bench.prompt())
        };
        bench.play(&plan.code.clone());
    }
    assert!(bench.progress.has_studied("opposition"));
}

#[test]
fn the_engine_stops_out_of_sight_and_its_answer_to_a_move_taken_back_is_ignored() {
    let mut bench = Bench::lesson("first-moves");
    bench.enter("11-15");
    bench.send(Nudge::Away(true));
    assert_eq!(bench.job, None);
    bench.send(Nudge::Away(false));
    let stale = bench.job.clone();
    bench.send(Nudge::Restart);
    bench.job = stale;
    bench.settle();
    assert_eq!(bench.plies(), 0);
}

#[test]
fn a_failed_engine_is_reported_and_the_move_can_be_made_again() {
    let mut bench = Bench::lesson("first-moves");
    bench.enter("11-15");
    let job = bench.job.take().unwrap().id;
    bench.send(Nudge::Engine(Answer { job, news: News::Failed("no memory".into()) }));
    assert_eq!(bench.prompt(), "The computer stopped: no memory.");
    bench.send(Nudge::Retry);
    bench.play("11-15");
    assert_eq!(bench.plies(), 2);
}

#[test]
fn any_sound_move_puts_a_mistake_right() {
    let mistake = Mistake::new(GameId::default(), "14-18".into(), "2-6".into());
    let mut bench = Bench::new(Topic::Mistake("B:W22,29,30,32:B1,2,3,14".into(), mistake));
    bench.play("14-18");
    assert!(bench.prompt().ends_with("Red answers 22x15."), "{}", bench.prompt());
    bench.send(Nudge::Retry);
    bench.play("1-6");
    assert!(bench.is_solved());
}
