//! Endings, crowning and notation, case by case.
#![cfg(test)]

use std::collections::HashMap;

use kingme_checkers::bitboard::squares;
use kingme_checkers::{Move, Position, Rules};
use kingme_game::{AnyHistory, Game, History, MoveError, Outcome, Reason, Remark, Side};

const HOUSE: Rules = Rules::new(true, true);

fn position(rules: Rules, fen: &str) -> Position {
    Position::start(rules).with_fen(fen).unwrap()
}

fn after(rules: Rules, fen: &str, moves: &str) -> History<Position> {
    let mut history = History::new(position(rules, fen));
    for code in moves.split_whitespace() {
        history.play(code).unwrap();
    }
    history
}

#[test]
fn taking_the_last_piece_wins() {
    let outcome = after(Rules::AMERICAN, "B:W18:B14", "14x23").outcome();
    assert_eq!(outcome, Some(Outcome::win(Side::First, Reason::NoPieces)));
}

#[test]
fn blocking_every_piece_wins() {
    let outcome = after(Rules::AMERICAN, "B:W29:B18,25", "18-22").outcome();
    assert_eq!(outcome, Some(Outcome::win(Side::First, Reason::Blocked)));
}

#[test]
fn the_third_occurrence_draws_and_ends_play() {
    let mut game = after(Rules::AMERICAN, "B:WK32:BK1", "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
    assert_eq!(game.outcome(), None);
    game.play("28-32").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::draw(Reason::Repetition)));
    assert!(game.plans().is_empty());
    assert_eq!(game.play("1-5"), Err(MoveError::GameOver("1-5".into())));
}

#[test]
fn forty_king_moves_each_draw_and_a_man_restarts_the_count() {
    let mut game = after(Rules::AMERICAN, "B:WK31,K32:BK1,K2,12", "");
    let mut visits = HashMap::new();
    let mut restarted = game.clone();
    for _ in 0..80 {
        assert_eq!(game.outcome(), None);
        restarted = if game.side_to_move() == Side::First { game.clone() } else { restarted };
        let now = *game.current();
        let stays_home =
            |mv: &Move| now.play(*mv).quiet_plies() > 0 && mv.to() & squares(13, 20) == 0;
        let moves = now.legal_moves().into_iter().filter(stays_home);
        let freshest = moves.min_by_key(|&mv| visits.get(&now.play(mv).key()).copied()).unwrap();
        *visits.entry(now.play(freshest).key()).or_insert(0) += 1;
        game.push(freshest);
    }
    assert_eq!(game.outcome(), Some(Outcome::draw(Reason::NoProgress)));

    restarted.play("12-16").unwrap();
    assert_eq!(restarted.current().quiet_plies(), 0);
}

#[test]
fn crowning_ends_an_american_turn_but_a_house_man_jumps_on_uncrowned() {
    let fen = "B:W5,26,27:B22";
    assert_eq!(after(Rules::AMERICAN, fen, "22x31").fen(), "W:W5,27:BK31");
    let mut house = after(HOUSE, fen, "");
    let plan = house.play("22x31x24").unwrap();
    assert_eq!((plan.promotion, plan.remark), (None, Some(Remark::BackwardJump)));
    assert_eq!(house.fen(), "W:W5:B24");
}

#[test]
fn a_king_survives_a_loop_home_either_way() {
    for code in ["2x9x18x11x2", "2x11x18x9x2"] {
        assert_eq!(after(Rules::AMERICAN, "B:W6,7,14,15:BK2", code).fen(), "W:W:BK2");
    }
}

#[test]
fn a_jump_may_be_named_by_its_ends_only_when_one_route_fits() {
    let single = position(Rules::AMERICAN, "B:W6,14:B2");
    assert_eq!(single.move_code(single.parse_move("2x18").unwrap()), "2x9x18");
    let forked = position(Rules::AMERICAN, "B:W6,7,14,15:B2");
    let error = forked.parse_move("2x18").unwrap_err().to_string();
    assert_eq!(error, "2x18 is ambiguous: write 2x9x18 or 2x11x18");
    assert!(forked.parse_move("2x9").unwrap_err().to_string().contains("taken and finished"));
}

#[test]
fn fen_reads_as_people_write_it() {
    let start = Position::start(Rules::AMERICAN);
    for fen in ["B:W21-32:B1-12", "b:b1-12:w21-32.", " B: W32,21-31, :B01-12 ", "B:R21-32:B1-12"] {
        assert_eq!(start.with_fen(fen), Ok(start), "{fen}");
    }
}

#[test]
fn a_bad_fen_names_its_fault() {
    for (fen, cause) in [
        ("", "two lists"),
        ("X:W21:B1", "side to move"),
        ("B:21:B1", "does not start with B or W"),
        ("B:é21:B1", "does not start with B or W"),
        ("B:B21:B1", "same side"),
        ("B:W33:B1", "\"33\" is not a square"),
        ("B:W0:B1", "\"0\" is not a square"),
        ("B:W9:B1-12", "9 is listed twice"),
        ("B:W22-21:B1", "backward"),
        ("B:W2:B1", "write K2"),
        ("B:W:B", "empty"),
    ] {
        let error = Position::start(Rules::AMERICAN).with_fen(fen).unwrap_err().to_string();
        assert!(error.contains(cause), "{fen}: {error}");
    }
}
