use kingme_protocol::{Refusal, Request};

use super::*;
use crate::platform::SocketEvent;
use crate::play::Word;

const ROOM: &str = r#"{"room":{"code":"K7M2QX","game_id":"1","terms":{"game":"chess","clock":{"kind":"untimed"}},
    "rated":true,"you":"first","players":{"first":{"name":"","present":true,"rematch":false},
    "second":{"name":"","present":true,"rematch":false}},"turn":0,"kept":0,"moves":[],"spent_ms":0,"running":false}}"#;

fn text(text: &str) -> SocketEvent {
    SocketEvent::Text(text.into())
}

fn link() -> Link {
    let wish = Request::Leaders("chess".parse().unwrap());
    Link::new(Server::parse("play.example").unwrap(), "key".into(), String::new(), wish, 0)
}

/// Returns what is asked for once the greeting is over.
fn connect(link: &mut Link) -> Vec<Step> {
    let now = link.next_wake().unwrap();
    assert_eq!(link.wake(now), [Step::Connect("wss://play.example/ws".into())]);
    link.hear(SocketEvent::Opened, now);
    link.hear(text(r#""welcome""#), now)
}

#[test]
fn an_address_is_read_however_it_is_typed() {
    for (typed, read) in [
        (" 192.168.1.5:8080 ", "http://192.168.1.5:8080/"),
        ("Play.Example.com", "https://play.example.com/"),
        ("pi.local", "http://pi.local/"),
        ("[::1]:80", "http://[::1]:80/"),
        ("wss://example.com/kingme/ws", "https://example.com/kingme/"),
        ("HTTP://example.com/kingme/index.html?x#join=K7M2QX", "http://example.com/kingme/"),
    ] {
        assert_eq!(Server::parse(typed).unwrap().to_string(), read);
    }
    assert_eq!(
        ["", "ftp://a", "two words", "https://", "me@there"].map(Server::parse),
        [const { None }; 5]
    );
}

#[test]
fn an_invitation_is_found_in_a_message() {
    let found = Invitation::parse("Come and look: https://example.com/#watch=k7m2qx.").unwrap();
    assert_eq!(found.to_string(), "https://example.com/#watch=K7M2QX");
    assert_eq!(Invitation::parse(" k7m 2qx").unwrap().request(), Request::Join("K7M2QX".into()));
    assert_eq!(["hello", "https://example.com/#game=K7M2QX"].map(Invitation::parse), [None, None]);
}

#[test]
fn a_connection_that_falls_silent_is_made_again_and_returns_to_its_room() {
    let mut link = link();
    connect(&mut link);
    link.hear(text(ROOM), 0);
    assert_eq!(link.hear(text(r#"{"from-the-future":1}"#), 0), []);
    assert_eq!(link.wake(link.next_wake().unwrap()), [Step::Send(r#""ping""#.into())]);
    assert_eq!(link.wake(link.next_wake().unwrap()), [Step::Close, Step::Pass(Word::Cut)]);
    assert_eq!(connect(&mut link), [Step::Send(r#"{"join":"K7M2QX"}"#.into())]);
}

#[test]
fn tries_come_further_apart_up_to_a_limit() {
    let mut link = link();
    let waits = [(); 7].map(|()| {
        let now = link.next_wake().unwrap();
        link.wake(now);
        link.hear(SocketEvent::Closed, now);
        link.next_wake().unwrap() - now
    });
    assert_eq!(
        (waits, link.status()),
        ([250, 500, 1_000, 2_000, 4_000, 4_000, 4_000], &Status::Unreachable)
    );
}

#[test]
fn a_refused_move_leaves_the_link_up_and_an_app_that_is_too_old_stops_trying() {
    let mut link = link();
    connect(&mut link);
    link.hear(text(ROOM), 0);
    assert_eq!(link.hear(text(r#"{"refused":"illegal"}"#), 0)[0], Step::Pass(Word::Refused));
    link.hear(text(r#"{"refused":"too-old"}"#), 0);
    link.hear(SocketEvent::Closed, 0);
    assert_eq!((link.status(), link.next_wake()), (&Status::Refused(Refusal::TooOld), None));
}
