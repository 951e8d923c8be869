use kingme_coach::Grade;
use kingme_engine::{Engine, Limits};
use kingme_game::{Cell, Piece, Side, Spot};
use kingme_games::GameId;
use kingme_profile::Kept;
use kingme_records::Source;
use kingme_table::Millis;
use kingme_worker::Job;

use super::*;
use crate::play::Effect;

const GAME: &str = "11-15 24-20 8-11 28-24 3-8 23-19 9-14 26-23 5-9 22-17 1-5 17-13 0-1";

/// The analysis board, with the clock and the engine in the test's hands.
struct Bench {
    study: Study,
    now: Millis,
    job: Option<Job>,
    saves: usize,
}

impl Bench {
    fn new(text: &str) -> Self {
        let tree = Source::open(text.as_bytes()).unwrap().games().next().unwrap().tree.unwrap();
        let study = Study::open(Kept::written(tree, 0), true, 200, 1).unwrap();
        let mut bench = Self { study, now: 0, job: None, saves: 0 };
        bench.act(Action::Away(false));
        bench
    }

    fn act(&mut self, action: Action) {
        for effect in self.study.handle(action, self.now) {
            match effect {
                Effect::Think(job) => self.job = Some(job),
                Effect::StopThinking => self.job = None,
                Effect::Save => self.saves += 1,
                _ => {}
            }
        }
    }

    fn wait(&mut self, time: Millis) {
        let until = self.now + time;
        while let Some(wake) = self.study.next_wake().filter(|&wake| wake <= until) {
            self.now = wake;
            self.act(Action::Wake);
        }
        self.now = until;
    }

    fn tap(&mut self, squares: &str) {
        for name in squares.split(' ') {
            let cell = self
                .study
                .scene()
                .diagram
                .squares
                .iter()
                .find(|square| square.name == name)
                .unwrap()
                .cell;
            self.act(Action::Gesture(Gesture::Tap(cell.into())));
        }
    }

    /// Runs the job, and delivers at most this many of its answers.
    fn answer(&mut self, most: usize) {
        let (mut job, answers) = (self.job.take().unwrap(), std::cell::RefCell::new(Vec::new()));
        job.request.limits = Limits::default();
        job.request.limits.depth = Some(8);
        kingme_worker::run(&mut Engine::default(), &job, &|| false, &|answer| {
            answers.borrow_mut().push(answer);
        });
        for answer in answers.take().into_iter().take(most) {
            self.act(Action::Engine(answer));
        }
    }

    fn line(&self) -> String {
        self.study.cursor.codes().join(" ")
    }

    fn text(&self) -> String {
        self.study.game().1.to_text().split("\n\n").nth(1).unwrap().trim().into()
    }
}

#[test]
fn autoplay_runs_to_the_end_and_any_touch_stops_it() {
    let mut bench = Bench::new("11-15 23-19 8-11 22-17");
    bench.act(Action::Autoplay(true));
    bench.wait(1_500);
    bench.act(Action::Backward);
    bench.wait(10_000);
    assert_eq!(bench.line(), "11-15");
    bench.act(Action::Autoplay(true));
    bench.wait(10_000);
    assert_eq!((bench.study.view().ply, bench.study.next_wake()), (4, None));
}

#[test]
fn other_moves_become_variations_and_never_change_the_game() {
    let mut bench = Bench::new("11-15 23-19 1-0");
    bench.tap("11 15 22 18 15 22");
    bench.act(Action::Return);
    assert_eq!(bench.line(), "11-15");
    bench.act(Action::Scrub(99));
    bench.tap("8 11");
    assert_eq!(bench.text(), "1. 11-15 23-19 (1... 22-18 2. 15x22) (1... 23-19 2. 8-11) 1-0");
    bench.act(Action::DeleteVariation);
    assert_eq!((&*bench.text(), bench.saves), ("1. 11-15 23-19 (1... 22-18 2. 15x22) 1-0", 4));
}

#[test]
fn a_position_gets_three_lines_once_it_lingers_and_a_line_is_not_kept() {
    let mut bench = Bench::new(GAME);
    bench.act(Action::Scrub(2));
    assert_eq!(bench.job, None);
    bench.wait(200);
    bench.answer(usize::MAX);
    let lines = bench.study.lines();
    assert!(
        lines.len() == 3
            && lines
                .is_sorted_by(|one, next| one.score >= next.score && one.moves[0] != next.moves[0])
    );
    bench.act(Action::ShowLine(1));
    assert_eq!(bench.line(), format!("11-15 24-20 {}", lines[1].moves[0]));
    bench.act(Action::Return);
    assert_eq!((&*bench.line(), bench.saves), ("11-15 24-20", 0));
}

#[test]
fn a_review_that_is_stopped_goes_on_from_where_it_was() {
    let mut bench = Bench::new(GAME);
    bench.act(Action::Show(Panel::Review));
    bench.answer(5);
    bench.act(Action::Review(false));
    assert_eq!(bench.study.review_view().progress, Some((5, 12)));
    bench.act(Action::Review(true));
    assert_eq!(bench.job.as_ref().unwrap().request.moves.len(), 7);
    bench.answer(usize::MAX);
    assert_eq!(
        bench.study.view().graph.iter().map(|point| point.0).collect::<Vec<_>>(),
        (1..=12).collect::<Vec<_>>()
    );
}

#[test]
fn a_mistake_can_be_shown_and_tried_again_without_touching_the_game() {
    let mut bench = Bench::new("[FEN \"B:W22,29,30,32:B1,2,3,14\"] 14-18 22x15 0-1");
    bench.act(Action::Show(Panel::Review));
    bench.answer(usize::MAX);
    bench.act(Action::ShowWhy(1));
    bench.wait(10_000);
    assert!(bench.line().starts_with("14-18 22x15 "));

    let mut attempt = |squares| {
        bench.act(Action::TryAgain(1));
        assert_eq!((&*bench.line(), bench.study.view().share), ("", None));
        bench.tap(squares);
        bench.answer(usize::MAX);
        bench.study.review_view().finding.unwrap().grade.unwrap()
    };
    assert_eq!(attempt("14 18"), Grade::Blunder);
    assert!(attempt("2 6") <= Grade::Good);
    assert_eq!(bench.saves, 0);
}

#[test]
fn the_editor_writes_each_game_as_its_rules_read_it() {
    for game in GameId::families() {
        let mut editor = Editor::new(game, game.start_fen()).unwrap();
        editor.set_side(Side::First);
        assert_eq!(editor.checked(), Ok(game.start_fen()));
        editor.clear();
        assert!(editor.checked().is_err());
    }
    let mut editor = Editor::new(GameId::Chess, GameId::Chess.start_fen()).unwrap();
    editor.brush = None;
    editor.tap(Cell { file: 7, rank: 0 }.into());
    assert!(editor.fen().ends_with("/RNBQKBN1 w Qkq - 0 1"));

    let mut editor = Editor::new(GameId::Shogi, "4k4/9/9/9/9/9/9/9/4K4 b G".into()).unwrap();
    editor.brush = Some(Piece { side: Side::Second, kind: "pawn" });
    editor.add_to_hand();
    editor.add_to_hand();
    editor.tap(Spot::Hand(Side::First, 2));
    assert_eq!(editor.checked().unwrap(), "4k4/9/9/9/9/9/9/9/4K4 b 2p 1");
}
