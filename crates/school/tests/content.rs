//! The content is whole, and each claim in it holds.
#![cfg(test)]

use std::collections::HashSet;
use std::sync::Arc;

use kingme_engine::{Database, Engine, Report, Request, Untimed};
use kingme_game::Spoils;
use kingme_games::GameId;
use kingme_profile::{Points, Progress};
use kingme_school::{
    CROWNS_A_STEP, Exercise, Goal, Lesson, Puzzle, Reward, Ruling, Step, Topic, TutorialStep,
    achievements,
};
use kingme_text::message;

const NODES: u64 = 150_000;

fn rows(table: &str) -> usize {
    table.lines().count() - 1
}

fn assert_has_words(id: &str) {
    assert_ne!(message(id, []), id);
}

fn engine() -> Engine {
    let mut engine = Engine::default();
    engine.set_database(Arc::new(Database::built_in().unwrap()));
    engine
}

fn search(engine: &mut Engine, mut request: Request) -> Report {
    request.limits.nodes = Some(NODES);
    engine.think(&request, &mut Untimed).unwrap()
}

/// Plays `first`, and then lets the engine play both sides until there is a ruling.
fn play_out(engine: &mut Engine, exercise: &Exercise, first: &str) -> Ruling {
    let mut position = exercise.game.problem(&exercise.fen).unwrap();
    let (player, mut moves, mut next) = (position.side_to_move(), Vec::new(), first.to_owned());
    loop {
        position.play(&next).unwrap();
        moves.push(next);
        if let Some(outcome) = position.outcome() {
            return exercise.rule_on_end(outcome.winner.map(|winner| winner == player));
        }
        let report =
            search(engine, Request::new(exercise.game, exercise.fen.clone(), moves.clone()));
        if position.side_to_move() != player {
            match exercise.rule(position.as_ref(), &report, moves.len().div_ceil(2)) {
                Ruling::Open => {}
                ruling => return ruling,
            }
        }
        next = report.line[0].clone();
    }
}

#[test]
fn each_lessons_key_reaches_its_goal_against_the_best_defence_and_its_trap_does_not() {
    assert_eq!(Lesson::all().len(), rows(include_str!("../../../assets/school/lessons.tsv")));
    let mut engine = engine();
    for lesson in Lesson::all() {
        let (id, exercise) = (lesson.id, Topic::Lesson(lesson).exercise());
        assert_eq!(play_out(&mut engine, &exercise, lesson.key), Ruling::Reached, "{id}");
        if let Some(trap) = lesson.trap {
            assert_eq!(play_out(&mut engine, &exercise, trap), Ruling::Missed, "{id}");
        }
        for words in [
            format!("lesson-{id}"),
            format!("lesson-{id}-title"),
            format!("phase-{}", lesson.phase),
        ] {
            assert_has_words(&words);
        }
    }
}

#[test]
fn each_step_of_a_tutorial_can_be_played_in_every_way_that_it_allows() {
    let steps: Vec<_> = GameId::families().into_iter().flat_map(TutorialStep::all).collect();
    assert_eq!(steps.len(), rows(include_str!("../../../assets/school/tutorial.tsv")));
    for step in steps {
        let Exercise { game, fen, goal: Goal::Line(line) } = Topic::Tutorial(step).exercise()
        else {
            panic!("{step:?}")
        };
        let mut position = game.problem(&fen).unwrap();
        for ways in &line {
            let legal: Vec<_> = position.plans().into_iter().map(|plan| plan.code).collect();
            assert!(ways.split('|').all(|way| legal.contains(&way.into())), "{step:?}");
            position.play(ways.split('|').next().unwrap()).unwrap();
        }
        let ends = ["win", "block", "draw", "mate", "drop"].contains(&step.id);
        assert_eq!(position.outcome().is_some(), ends, "{step:?}");
        for part in ["", "-done"] {
            assert_has_words(&format!("tutorial-{}-{}{part}", game.family(), step.id));
        }
    }
}

#[test]
fn every_puzzle_offers_a_choice_and_ends_in_a_win_or_a_piece_more() {
    for (game, least) in GameId::families().into_iter().zip([1_000, 150, 150]) {
        let (mut fens, mut grades) = (HashSet::new(), HashSet::new());
        for puzzle in Puzzle::all(game) {
            let mut position = game.problem(puzzle.fen).unwrap();
            let solver = position.side_to_move();
            assert!(fens.insert(puzzle.fen) && position.choices() >= 3, "{puzzle:?}");
            for code in puzzle.solution.split(' ') {
                assert_eq!(position.play(code).unwrap().code, code);
            }
            let pieces = position.diagram().squares.into_iter().filter_map(|square| square.piece);
            let lead: i32 = pieces.map(|piece| if piece.side == solver { 1 } else { -1 }).sum();
            let has_won = position.outcome().is_some_and(|outcome| outcome.winner == Some(solver));
            assert!(
                has_won || game.description().spoils == Spoils::Counted && lead > 0,
                "{puzzle:?}"
            );
            assert_has_words(&format!("motif-{}", puzzle.motif));
            grades.insert(puzzle.grade());
        }
        assert!(fens.len() >= least && grades.len() == 3, "{game}: {} {grades:?}", fens.len());
    }
}

#[test]
fn a_second_search_finds_the_same_one_win_in_a_sample_of_the_checkers_puzzles() {
    let (game, mut engine) = (GameId::default(), engine());
    for puzzle in Puzzle::all(game).step_by(25) {
        let mut request = Request::new(game, puzzle.fen.into(), Vec::new());
        request.others = 1;
        let report = search(&mut engine, request);
        assert_eq!(puzzle.solution.split(' ').next(), Some(report.line[0].as_str()), "{puzzle:?}");
        assert!(
            report.score.share(game) > 0.8 && report.others[0].score.share(game) < 0.75,
            "{puzzle:?}"
        );
    }
}

#[test]
fn the_next_puzzle_is_new_and_follows_the_players_rating() {
    let game = GameId::default();
    let course = |is_solved| {
        let mut progress = Progress::default();
        let ratings = (0..15).map(|lot| {
            let puzzle = Puzzle::next(game, &progress, lot).unwrap();
            assert!(!progress.has_tried(puzzle.fen));
            progress.attempt(game, puzzle.fen, puzzle.rating, is_solved, lot);
            puzzle.rating
        });
        ratings.collect::<Vec<_>>()
    };
    let (rising, falling) = (course(true), course(false));
    assert!(rising[14] > rising[0] + 400 && falling[14] < falling[0], "{rising:?} {falling:?}");
}

#[test]
fn no_daily_challenge_comes_twice_in_a_year() {
    let year: HashSet<_> = (20_000..20_366).map(|day| Puzzle::daily(day).unwrap().fen).collect();
    assert_eq!(year.len(), 366);
    assert!([i64::MIN, -1, i64::MAX].into_iter().all(|day| Puzzle::daily(day).is_some()));
}

#[test]
fn the_campaign_climbs_the_ladder_with_odds_where_a_win_would_be_out_of_reach() {
    let (steps, mut engine) = (Step::all(), engine());
    assert_eq!(steps.len(), rows(include_str!("../../../assets/school/campaign.tsv")));
    assert_eq!(
        steps.iter().map(|step| step.choices.level.number()).collect::<HashSet<_>>().len(),
        8
    );
    for step in steps {
        let game = step.choices.game;
        let score = search(&mut engine, Request::new(game, step.fen.clone(), Vec::new())).score;
        let is_to_move = step.choices.side == Some(game.problem(&step.fen).unwrap().side_to_move());
        let share = if is_to_move { score } else { -score }.share(game);
        let needs_odds = step.choices.level.number() >= 6 && step.goal == Points::Win;
        assert!(!needs_odds || share > 0.75, "{}: {share}", step.id);
        for part in ["", "-title"] {
            assert_has_words(&format!("step-{}{part}", step.id));
        }
    }
    assert!(Reward::ALL.iter().all(|&(_, cost)| cost <= CROWNS_A_STEP * steps.len()));
}

#[test]
fn a_new_player_has_no_achievement_and_each_has_its_words() {
    for achievement in achievements(&Progress::default()) {
        assert!(!achievement.is_earned());
        for part in ["", "-title"] {
            assert_has_words(&format!("achievement-{}{part}", achievement.id));
        }
    }
}
