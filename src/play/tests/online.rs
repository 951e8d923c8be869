use kingme_game::{Outcome, PerSide};
use kingme_games::GameId;
use kingme_protocol::{Player, Room, Terms};

use super::*;

fn room(turn: u64, kept: usize, moves: &str) -> Room {
    let player = || Some(Player { present: true, ..Default::default() });
    let ply = |code| serde_json::from_value(serde_json::json!({ "move": code })).unwrap();
    Room {
        code: "K7M2QX".into(),
        game_id: "../1".into(),
        terms: Terms { game: GameId::default(), clock: BLITZ },
        rated: false,
        you: Some(Side::First),
        players: PerSide::from_fn(|_| player()),
        turn,
        kept,
        moves: moves.split_whitespace().map(ply).collect(),
        spent_ms: 0,
        running: true,
        offer: None,
        outcome: None,
    }
}

impl Bench {
    fn online(room: Room) -> Self {
        let preferences =
            Preferences { hop_ms: HOP, turn_board: false, show_depth: true, coach: true };
        let mut bench = Self {
            session: Session::join(room, preferences, 0).unwrap(),
            now: 0,
            effects: Vec::new(),
        };
        bench.send(Command::Away(false));
        bench
    }

    fn hear(&mut self, room: Room) {
        self.send(Command::Server(Word::Room(room.into())));
    }
}

#[test]
fn an_online_move_outlasts_other_news_and_is_sent_again_after_a_lost_connection() {
    let mut bench = Bench::online(room(0, 0, ""));
    bench.send(Command::Hint);
    bench.tap("11 15");
    bench.hear(room(0, 0, ""));
    bench.send(Command::Server(Word::Cut));
    bench.hear(room(0, 0, ""));
    let [Effect::Tell(first), Effect::Tell(again)] = &bench.effects[..] else {
        panic!("{:?}", bench.effects)
    };
    assert_eq!((first, bench.plies()), (again, 1));
    bench.hear(room(1, 0, "11-15"));
    bench.wait(5 * HOP);
    bench.hear(room(2, 1, "23-19"));
    bench.wait(5 * HOP);
    assert_eq!((bench.plies(), bench.cues()), (2, vec![Cue::Move, Cue::Move]));
}

#[test]
fn only_the_server_ends_an_online_game_and_only_then_is_it_saved() {
    let mut bench = Bench::online(room(0, 0, ""));
    bench.send(Command::Away(true));
    bench.wait(200_000);
    bench.send(Command::Away(false));
    bench.tap("11 15");
    assert_eq!((bench.clocks()[0], bench.plies()), (0, 0));
    assert!(
        bench.session.view(bench.now).result.is_none() && !bench.effects.contains(&Effect::Save)
    );
    let outcome = Some(Outcome::win(Side::Second, Reason::Timeout));
    bench.hear(Room { outcome, ..room(0, 0, "") });
    assert!(
        bench.session.view(bench.now).result.is_some() && bench.effects.contains(&Effect::Save)
    );
    assert_eq!(bench.session.game().id, "online-1");
}

#[test]
fn a_server_that_sends_an_impossible_game_is_reported() {
    let mut bench = Bench::online(room(0, 0, ""));
    bench.hear(room(u64::MAX, usize::MAX, "11-18"));
    assert!(matches!(bench.effects[..], [Effect::Refused(_)]) && bench.plies() == 0);
}

#[test]
fn a_game_that_the_players_own_move_ends_is_saved_when_the_server_agrees() {
    let terms = Terms { game: "chess".parse().unwrap(), clock: TimeControl::Untimed };
    let chess = |turn, kept, moves| Room { terms, running: false, ..room(turn, kept, moves) };
    let mut bench = Bench::online(chess(4, 0, "e2e4 f7f6 d2d4 g7g5"));
    bench.tap("d1 h5");
    bench.wait(5 * HOP);
    assert!(
        bench.session.view(bench.now).result.is_none() && !bench.effects.contains(&Effect::Save)
    );
    let outcome = Some(Outcome::win(Side::First, Reason::Checkmate));
    bench.hear(Room { outcome, ..chess(5, 4, "d1h5") });
    assert!(bench.effects.contains(&Effect::Save));
}
