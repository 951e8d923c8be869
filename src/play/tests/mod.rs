mod online;

use kingme_engine::{Engine, Level, Limits, Untimed};
use kingme_game::{Reason, Spot};
use kingme_profile::{Choices, SavedGame};
use kingme_table::TimeControl;
use kingme_worker::{News, Work};

use super::*;

const HOP: Millis = 200;
const START: &str = "B:W21-32:B1-12";
const BLITZ: TimeControl = TimeControl::PerGame { seconds: 180, increment: 2 };

/// A session against the computer, with the clock and the engine in the test's hands.
struct Bench {
    session: Session,
    now: Millis,
    effects: Vec<Effect>,
}

impl Bench {
    fn new(fen: &str, clock: TimeControl) -> Self {
        let mut choices = Choices::default();
        (choices.clock, choices.level, choices.unrated) = (clock, Level::TOP, true);
        let mut game = SavedGame::new(choices, 0);
        game.record.start = fen.into();
        Self::open(game)
    }

    fn open(game: SavedGame) -> Self {
        let preferences =
            Preferences { hop_ms: HOP, turn_board: false, show_depth: true, coach: false };
        let session = Session::open(game, preferences, 7).unwrap();
        let mut bench = Self { session, now: 0, effects: Vec::new() };
        bench.send(Command::Away(false));
        bench
    }

    fn send(&mut self, command: Command) {
        self.effects.extend(self.session.handle(command, self.now));
    }

    fn tap(&mut self, squares: &str) {
        for name in squares.split(' ') {
            let squares = self.session.scene().diagram.squares;
            let cell = squares.iter().find(|square| square.name == name).unwrap().cell;
            self.send(Command::Gesture(Gesture::Tap(Spot::Cell(cell))));
        }
    }

    /// Lets time pass, waking the session only when it has asked to be.
    fn wait(&mut self, time: Millis) {
        let until = self.now + time;
        while let Some(wake) = self.session.next_wake(self.now).filter(|&wake| wake <= until) {
            self.now = wake;
            self.send(Command::Wake);
        }
        self.now = until;
    }

    fn latest_job(&self) -> Job {
        let mut jobs = self.effects.iter().filter_map(|effect| match effect {
            Effect::Think(job) => Some(job.clone()),
            _ => None,
        });
        jobs.next_back().unwrap()
    }

    fn answer(&mut self, mut job: Job) {
        job.request.limits = Limits::default();
        job.request.limits.depth = Some(6);
        let report = Engine::default().think(&job.request, &mut Untimed).unwrap();
        self.send(Command::Engine(Answer { job: job.id, news: News::Done(report) }));
    }

    fn coach(&mut self) {
        let (job, answers) = (self.latest_job(), std::cell::RefCell::new(Vec::new()));
        assert!(matches!(job.work, Work::Review(_)));
        kingme_worker::run(&mut Engine::default(), &job, &|| false, &|answer| {
            answers.borrow_mut().push(answer);
        });
        for answer in answers.take() {
            self.send(Command::Engine(answer));
        }
    }

    fn plies(&self) -> usize {
        self.session.game().record.moves.len()
    }

    fn cues(&self) -> Vec<Cue> {
        let cue = |effect: &Effect| if let Effect::Cue(cue) = effect { Some(*cue) } else { None };
        self.effects.iter().filter_map(cue).collect()
    }

    fn clocks(&self) -> [Millis; 2] {
        Side::BOTH.map(|side| self.session.table.time_left(side, self.now).unwrap())
    }

    fn prompt(&self) -> String {
        self.session.view(self.now).bottom.prompt.unwrap().1
    }
}

#[test]
fn a_reply_waits_for_the_move_before_it_at_no_cost_to_either_clock() {
    let mut bench = Bench::new(START, BLITZ);
    bench.tap("11 15");
    bench.answer(bench.latest_job());
    bench.wait(HOP);
    assert_eq!((bench.plies(), bench.clocks()), (1, [182_000, 180_000]));
    bench.wait(2 * HOP);
    assert_eq!(bench.plies(), 2);
}

#[test]
fn undo_stops_the_search_restores_the_clocks_and_drops_a_late_answer() {
    let mut bench = Bench::new(START, BLITZ);
    bench.wait(5_000);
    bench.tap("11 15");
    let stale = bench.latest_job();
    bench.wait(1_000);
    bench.send(Command::Undo(Side::First));
    assert!(bench.effects.contains(&Effect::StopThinking));
    assert_eq!((bench.plies(), bench.clocks()), (0, [180_000; 2]));

    bench.tap("9 13");
    bench.answer(stale);
    bench.wait(5_000);
    assert_eq!(bench.plies(), 1);
}

#[test]
fn out_of_sight_the_engine_and_the_clocks_stop_until_the_player_returns() {
    let mut bench = Bench::new(START, BLITZ);
    bench.tap("11 15");
    let interrupted = bench.latest_job();
    bench.wait(1_000);
    bench.send(Command::Away(true));
    assert!(bench.effects.ends_with(&[Effect::StopThinking, Effect::Save]));
    bench.wait(1_000_000);
    bench.send(Command::Away(false));
    assert_eq!(bench.clocks(), [182_000, 179_000]);
    assert_ne!(bench.latest_job().id, interrupted.id);
}

#[test]
fn a_turn_clock_warns_once_and_then_forfeits() {
    let mut bench = Bench::new(START, TimeControl::PerTurn { seconds: 15 });
    bench.wait(9_999);
    assert_eq!(bench.cues(), []);
    bench.wait(5_000);
    assert_eq!((bench.cues(), bench.session.is_live()), (vec![Cue::LowTime], true));
    bench.wait(1);
    assert_eq!(bench.cues(), [Cue::LowTime, Cue::Loss]);
    assert_eq!(bench.session.game().record.outcome.unwrap().reason, Reason::Timeout);
}

#[test]
fn the_result_waits_for_each_capture_and_the_crown() {
    let mut bench = Bench::new("B:W18,26:B15", TimeControl::Untimed);
    bench.tap("15 31");
    bench.wait(2 * HOP);
    assert!(bench.session.view(bench.now).result.is_none());
    bench.wait(2_000);
    assert_eq!(bench.cues(), [Cue::Capture, Cue::Capture, Cue::Crown, Cue::Win]);
    assert_eq!(bench.prompt(), "You win. Red has no pieces left.");
}

#[test]
fn the_computer_answers_a_draw_offer_on_the_merits() {
    for (fen, answer) in [
        (START, "No draw. There is plenty left to play for."),
        ("B:WK30,K31,K32:BK1", "No draw. The computer likes its chances."),
        ("B:WK32:BK1", "Both sides agreed."),
        ("B:W21-29:B1-12", "Both sides agreed."),
    ] {
        let mut bench = Bench::new(fen, TimeControl::Untimed);
        bench.send(Command::OfferDraw(Side::First));
        bench.answer(bench.latest_job());
        assert_eq!(bench.prompt(), answer, "{fen}");
    }
}

#[test]
fn an_idle_untimed_board_asks_for_no_timer() {
    let mut bench = Bench::new(START, TimeControl::Untimed);
    bench.tap("11 15");
    bench.answer(bench.latest_job());
    bench.wait(2_000);
    assert_eq!((bench.plies(), bench.session.next_wake(bench.now)), (2, None));
}

#[test]
fn a_failed_engine_pauses_the_game_and_is_asked_again_on_resuming() {
    let mut bench = Bench::new(START, BLITZ);
    bench.tap("11 15");
    let news = News::Failed("no memory".into());
    bench.send(Command::Engine(Answer { job: bench.latest_job().id, news }));
    assert!(bench.effects.contains(&Effect::EngineFailed("no memory".into())));
    assert!(bench.session.view(bench.now).paused);
    bench.send(Command::Pause(false));
    bench.answer(bench.latest_job());
    bench.wait(1_000);
    assert_eq!(bench.plies(), 2);
}

#[test]
fn the_computer_declares_a_win_that_it_has() {
    let mut choices = Choices::default();
    choices.game = kingme_games::GameId::Shogi;
    let mut game = SavedGame::new(choices, 1);
    game.record.start = "RB2K4/GGSS5/PPPP5/9/9/9/9/9/4k4 b 10P".into();
    let mut bench = Bench::open(game);
    bench.answer(bench.latest_job());
    bench.wait(1_000);
    assert_eq!(bench.prompt(), "Sente wins. Declared under the 27-point rule.");
}

#[test]
fn a_hint_names_the_piece_and_then_the_move_with_its_reason() {
    let mut bench = Bench::new("B:W15,16,18,30:B3,5,7,17", TimeControl::Untimed);
    bench.send(Command::Hint);
    bench.answer(bench.latest_job());
    assert_eq!(bench.prompt(), "Look at the marked man. Hint again for the move.");
    assert!(bench.session.scene().trails.is_empty());
    bench.send(Command::Hint);
    assert_eq!(bench.prompt(), "Try 7-11. It wins a two-for-one.");
}

#[test]
fn the_coach_stops_the_clocks_to_warn_of_a_blunder_and_lets_a_sound_move_pass() {
    let mut bench = Bench::new("B:W22,29,30,32:B1,2,3,14", BLITZ);
    bench.session.preferences.coach = true;
    bench.tap("14 18");
    bench.coach();
    bench.wait(60_000);
    assert_eq!(
        (&*bench.prompt(), bench.clocks()[1]),
        ("Careful. This gave a man away for nothing.", 180_000)
    );
    bench.send(Command::Reply(Side::First, true));
    assert_eq!(bench.plies(), 0);

    bench.tap("2 6");
    bench.coach();
    bench.answer(bench.latest_job());
    bench.wait(1_000);
    assert_eq!(bench.plies(), 2);
}

#[test]
fn help_in_a_rated_game_is_given_only_once_the_player_has_agreed_to_its_cost() {
    for (help, question) in [(Command::Hint, "A hint"), (Command::Undo(Side::First), "An undo")] {
        let mut bench = Bench::open(SavedGame::new(Choices::default(), 0));
        bench.tap("11 15");
        bench.answer(bench.latest_job());
        bench.wait(5 * HOP);
        for agrees in [false, true] {
            bench.effects.clear();
            bench.send(help.clone());
            assert_eq!(bench.prompt(), format!("{question} makes this game unrated."));
            assert_eq!((bench.plies(), bench.effects.len()), (2, 0));
            bench.send(Command::Reply(Side::First, agrees));
            assert_eq!(bench.session.game().stakes.is_rated(), !agrees);
        }
        assert_eq!(bench.effects[0], Effect::Save);
        assert_eq!(bench.plies() == 0, help != Command::Hint);
    }
}
