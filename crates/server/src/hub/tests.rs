use std::net::Ipv4Addr;

use kingme_game::Reason;
use kingme_games::GameId;
use kingme_protocol::{self as protocol, Action, Phrase};
use kingme_table::{OfferKind, Ply, Table, TimeControl};
use tempfile::{TempDir, tempdir};

use super::*;
use crate::limits::{HOUR, MINUTE, SECOND};

const LIMITS: Limits = Limits { max_connections: 100, max_per_address: 4, max_rooms: 6 };
const BLITZ: TimeControl = TimeControl::PerGame { seconds: 180, increment: 2 };

/// A hub, with its time in the test's hands.
struct Bench {
    hub: Hub,
    folder: TempDir,
    clients: Vec<Client>,
}

struct Client {
    inbox: mpsc::Receiver<Message>,
    is_reading: bool,
    heard: Vec<Message>,
    room: Option<protocol::Room>,
    moves: Vec<Ply>,
}

fn terms(clock: TimeControl) -> Terms {
    Terms { game: GameId::default(), clock }
}

impl Bench {
    fn in_folder(folder: TempDir) -> Self {
        let hub = Hub::open(Store::open(folder.path()).unwrap(), LIMITS).unwrap();
        Self { hub, folder, clients: Vec::new() }
    }

    fn new() -> Self {
        Self::in_folder(tempdir().unwrap())
    }

    /// Drops the hub with no last word, as a crash would.
    fn restart(self) -> Self {
        drop(self.hub);
        Self::in_folder(self.folder)
    }

    /// The player's address is their key's length.
    fn connect(&mut self, key: &str) -> usize {
        let (outbox, inbox) = mpsc::channel(8);
        let address = Ipv4Addr::from_bits(key.len().try_into().unwrap()).into();
        self.clients.push(Client {
            inbox,
            is_reading: true,
            heard: Vec::new(),
            room: None,
            moves: Vec::new(),
        });
        let guest = Guest::new(Identity::of(key), key.into(), address, outbox);
        self.handle(Event::Arrived(self.clients.len() as u64 - 1, guest), 0);
        self.clients.len() - 1
    }

    fn handle(&mut self, event: Event, after: Millis) {
        self.hub.handle([event], self.hub.now + after).unwrap();
        for client in self.clients.iter_mut().filter(|client| client.is_reading) {
            while let Ok(message) = client.inbox.try_recv() {
                if let Message::Room(room) = &message {
                    (client.moves, client.room) =
                        (room.record(&client.moves).moves, Some(*room.clone()));
                }
                client.heard.push(message);
            }
        }
    }

    fn wait(&mut self, time: Millis) {
        self.handle(Event::Tick, time);
    }

    fn ask(&mut self, who: usize, request: Request) -> Result<(), Refusal> {
        self.clients[who].heard.clear();
        self.handle(Event::Asked(who as u64, request), 0);
        match self.clients[who].heard.last().unwrap() {
            Message::Refused(refusal) => Err(*refusal),
            _ => Ok(()),
        }
    }

    fn join(&mut self, key: &str, code: &str) -> usize {
        let who = self.connect(key);
        self.ask(who, Request::Join(code.into())).unwrap();
        who
    }

    fn room(&self, who: usize) -> protocol::Room {
        self.clients[who].room.clone().unwrap()
    }

    fn act(&mut self, who: usize, action: Action) -> Result<(), Refusal> {
        self.ask(who, Request::Act { turn: self.room(who).turn, action })
    }

    fn play(&mut self, players: [usize; 2], moves: &str) {
        for code in moves.split(' ') {
            let who = players[self.clients[players[0]].moves.len() % 2];
            self.act(who, Action::Move(code.into())).unwrap();
        }
    }

    fn by_side(&self, [one, other]: [usize; 2]) -> [usize; 2] {
        if self.room(one).you == Some(Side::First) { [one, other] } else { [other, one] }
    }

    fn friends(&mut self, clock: TimeControl) -> [usize; 2] {
        let host = self.connect("ada");
        self.ask(host, Request::Create(terms(clock))).unwrap();
        let guest = self.join("bo", &self.room(host).code);
        self.by_side([host, guest])
    }

    fn strangers(&mut self, clock: TimeControl) -> [usize; 2] {
        let both = ["ada", "bo"].map(|key| self.connect(key));
        for who in both {
            self.ask(who, Request::Seek(terms(clock))).unwrap();
        }
        self.by_side(both)
    }

    /// The position and both clocks, as a client works them out.
    fn seen(&self, who: usize) -> (String, [Option<Millis>; 2]) {
        let mut record = self.room(who).record(&[]);
        record.moves.clone_from(&self.clients[who].moves);
        let table = Table::open(record).unwrap();
        (table.position().fen(), Side::BOTH.map(|side| table.time_left(side, 0)))
    }

    fn leaders(&mut self) -> Vec<(i32, u32)> {
        let who = self.connect("anyone");
        self.ask(who, Request::Leaders(GameId::default())).unwrap();
        let Message::Leaders(leaders) = &self.clients[who].heard[0] else { panic!() };
        leaders.iter().map(|leader| (leader.rating, leader.games)).collect()
    }
}

#[test]
fn colours_are_drawn_at_random() {
    let mut bench = Bench::new();
    let host = bench.connect("ada");
    let sides: Vec<_> = (0..40)
        .map(|_| {
            bench.wait(MINUTE);
            bench.ask(host, Request::Create(terms(BLITZ))).unwrap();
            bench.ask(host, Request::Leave).unwrap();
            bench.room(host).you.unwrap()
        })
        .collect();
    assert!(Side::BOTH.iter().all(|side| sides.contains(side)));
}

#[test]
fn a_repeated_late_illegal_or_out_of_turn_message_changes_nothing() {
    let mut bench = Bench::new();
    let players @ [first, second] = bench.friends(BLITZ);
    bench.play(players, "11-15 23-19");
    bench.act(first, Action::Offer(OfferKind::Draw)).unwrap();
    bench.act(second, Action::Decline(OfferKind::Draw)).unwrap();
    let before = bench.room(second);
    for (who, turn, action, refusal) in [
        (first, 0, Action::Move("8-11".into()), Refusal::OutOfTurn),
        (first, 3, Action::Move("8-11".into()), Refusal::OutOfTurn),
        (second, 2, Action::Move("8-11".into()), Refusal::OutOfTurn),
        (first, 2, Action::Move("8-12".into()), Refusal::Illegal),
        (first, 2, Action::Declare, Refusal::Illegal),
        (first, 2, Action::Offer(OfferKind::Draw), Refusal::AlreadyOffered),
        (second, 2, Action::Accept(OfferKind::Draw), Refusal::OutOfTurn),
        (first, 2, Action::Rematch, Refusal::OutOfTurn),
    ] {
        assert_eq!(bench.ask(who, Request::Act { turn, action }), Err(refusal));
    }
    assert_eq!(bench.room(second), before);
}

#[test]
fn the_code_lets_a_third_person_watch_and_no_more() {
    let mut bench = Bench::new();
    let players = bench.friends(BLITZ);
    bench.play(players, "11-15");
    let (code, third) = (bench.room(0).code, bench.connect("cy"));
    assert_eq!(bench.ask(third, Request::Join(code.clone())), Err(Refusal::RoomFull));
    bench.ask(third, Request::Watch(code.to_lowercase())).unwrap();
    assert_eq!(bench.act(third, Action::Move("23-19".into())), Err(Refusal::NoSeat));
    assert_eq!(bench.ask(third, Request::Say(Phrase::Oops)), Err(Refusal::NoSeat));
    bench.play(players, "23-19");
    assert_eq!((bench.seen(third), bench.room(third).you), (bench.seen(0), None));
}

#[test]
fn a_takeback_needs_consent_and_a_rematch_swaps_colours() {
    let mut bench = Bench::new();
    let players @ [first, second] = bench.friends(BLITZ);
    bench.play(players, "11-15 23-19");
    bench.act(first, Action::Offer(OfferKind::Takeback)).unwrap();
    assert_eq!(bench.act(first, Action::Accept(OfferKind::Takeback)), Err(Refusal::OutOfTurn));
    bench.act(second, Action::Accept(OfferKind::Takeback)).unwrap();
    assert_eq!(bench.clients[second].moves, []);
    bench.play(players, "9-13");
    let resignation = Request::Act { turn: 0, action: Action::Resign };
    bench.ask(first, resignation.clone()).unwrap();
    for who in [first, first, second] {
        assert!(bench.room(who).outcome.is_some());
        bench.act(who, Action::Rematch).unwrap();
    }
    assert_eq!(bench.ask(first, resignation), Err(Refusal::OutOfTurn));
    assert_eq!(bench.by_side(players), [second, first]);
    bench.play([second, first], "10-14");
    let (code, seen) = (bench.room(first).code, bench.seen(first));
    let mut bench = bench.restart();
    let back = bench.join("ada", &code);
    assert_eq!(bench.seen(back), seen);
}

#[test]
fn the_clock_waits_for_a_host_who_is_away_and_then_runs_to_a_forfeit() {
    let mut bench = Bench::new();
    let host = bench.connect("ada");
    bench.ask(host, Request::Create(terms(TimeControl::PerTurn { seconds: 15 }))).unwrap();
    bench.handle(Event::Left(host as u64), 0);
    let guest = bench.join("bo", &bench.room(host).code);
    bench.wait(MINUTE);
    assert!(!bench.room(guest).running);
    bench.join("ada", &bench.room(host).code);
    bench.wait(14 * SECOND);
    assert_eq!(bench.room(guest).outcome, None);
    bench.wait(SECOND);
    assert_eq!(
        bench.room(guest).outcome,
        Some(kingme_game::Outcome::win(Side::Second, Reason::Timeout))
    );
}

#[test]
fn after_two_crashes_the_clocks_are_as_they_were_and_wait_for_both_players() {
    let mut bench = Bench::new();
    let players = bench.friends(BLITZ);
    bench.wait(5 * SECOND);
    bench.play(players, "11-15");
    bench.wait(7 * SECOND);
    let (code, (fen, _)) = (bench.room(0).code, bench.seen(0));
    let mut bench = bench.restart();
    let one = bench.join("ada", &code);
    bench.handle(Event::Left(one as u64), 20 * SECOND);
    let mut bench = bench.restart();
    bench.wait(20 * SECOND);
    for key in ["ada", "bo"] {
        let who = bench.join(key, &code);
        assert_eq!(bench.seen(who), (fen.clone(), [Some(177_000), Some(173_000)]));
        assert_eq!(bench.room(who).running, key == "bo");
    }
}

#[test]
fn a_quick_match_needs_the_same_terms_and_another_player_and_counts_once() {
    let mut bench = Bench::new();
    for (key, clock) in [("cy", TimeControl::Untimed), ("cy", TimeControl::Untimed)] {
        let who = bench.connect(key);
        bench.ask(who, Request::Seek(terms(clock))).unwrap();
        assert_eq!(bench.clients[who].heard, [Message::Seeking]);
    }
    let players @ [first, second] = bench.strangers(BLITZ);
    bench.play(players, "11-15 23-19");
    let again = bench.connect("ada");
    bench.ask(again, Request::Seek(terms(BLITZ))).unwrap();
    assert_eq!(bench.room(again).code, bench.room(first).code);
    bench.act(second, Action::Resign).unwrap();
    bench.act(second, Action::Rematch).unwrap();
    assert_eq!(bench.room(first).players.first.unwrap().new_rating, Some(1662));
    assert_eq!(bench.restart().leaders(), [(1662, 1), (1338, 1)]);
}

#[test]
fn walking_out_of_a_rated_game_with_no_clock_loses_it() {
    let mut bench = Bench::new();
    let players @ [first, second] = bench.strangers(TimeControl::Untimed);
    bench.play(players, "11-15 23-19");
    bench.handle(Event::Left(first as u64), HOUR);
    bench.wait(4 * MINUTE);
    assert!(!bench.room(second).players.first.unwrap().present && bench.leaders().is_empty());
    bench.wait(MINUTE);
    assert_eq!(bench.room(second).outcome.unwrap().winner, Some(Side::Second));
}

#[test]
fn wrong_codes_are_rationed_but_a_player_still_finds_their_seat() {
    let mut bench = Bench::new();
    bench.friends(TimeControl::Untimed);
    let (code, guesser) = (bench.room(0).code, bench.connect("eve"));
    for _ in 0..10 {
        assert_eq!(bench.ask(guesser, Request::Join("no".into())), Err(Refusal::NoSuchRoom));
    }
    assert_eq!(bench.ask(guesser, Request::Watch(code.clone())), Err(Refusal::TooManyGuesses));
    bench.join("ada", &code);
    bench.wait(6 * SECOND);
    assert_eq!(bench.ask(guesser, Request::Watch(code)), Ok(()));
}

#[test]
fn rooms_are_limited_for_an_address_and_for_the_server_and_expire() {
    let mut bench = Bench::new();
    let create = |bench: &mut Bench, key| {
        let who = bench.connect(key);
        let created = bench.ask(who, Request::Create(terms(BLITZ)));
        assert_eq!(bench.ask(who, Request::Create(terms(BLITZ))), created);
        created.is_ok()
    };
    assert_eq!(["a"; 5].map(|key| create(&mut bench, key)), [true, true, true, true, false]);
    assert_eq!(["bb"; 3].map(|key| create(&mut bench, key)), [true, true, false]);
    let clock = TimeControl::PerTurn { seconds: 0 };
    assert_eq!(bench.ask(0, Request::Create(terms(clock))), Err(Refusal::BadClock));
    bench.wait(24 * HOUR);
    assert_eq!(bench.clients[1].heard.last(), Some(&Message::Refused(Refusal::NoSuchRoom)));
    assert!(bench.restart().hub.venues.is_empty());
}

#[test]
fn a_watcher_who_reads_nothing_is_dropped_and_the_game_goes_on() {
    let mut bench = Bench::new();
    let players = bench.friends(BLITZ);
    let watcher = bench.connect("cy");
    bench.ask(watcher, Request::Watch(bench.room(0).code)).unwrap();
    bench.clients[watcher].is_reading = false;
    bench.play(players, "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 9-14 28-24");
    assert!(bench.clients[watcher].inbox.is_closed());
    assert_eq!(bench.clients[players[1]].moves.len(), 10);
}

#[test]
fn chat_is_rationed() {
    let mut bench = Bench::new();
    let [first, second] = bench.friends(BLITZ);
    let said = [(); 4].map(|()| bench.ask(first, Request::Say(Phrase::Hello)));
    assert_eq!(said, [Ok(()), Ok(()), Ok(()), Err(Refusal::TooFast)]);
    assert_eq!(
        bench.clients[second].heard.last(),
        Some(&Message::Said(Side::First, Phrase::Hello))
    );
}

#[test]
fn a_version_1_database_opens_whole() {
    let folder = tempdir().unwrap();
    let database = rusqlite::Connection::open(folder.path().join("kingme.sqlite")).unwrap();
    database.execute_batch(include_str!("../../tests/fixtures/v1.sql")).unwrap();
    let mut bench = Bench::in_folder(folder);
    let who = bench.join("ada", "K7M2QX");
    assert_eq!(
        (bench.clients[who].moves.len(), bench.seen(who).1),
        (1, [Some(177_000), Some(173_000)])
    );
    assert_eq!(
        (bench.room(who).offer.unwrap().kind, bench.leaders()),
        (OfferKind::Draw, vec![(1662, 1)])
    );
}
