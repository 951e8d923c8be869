use kingme_protocol::{Leader, Message, Refusal, Request, Terms, VERSION};
use kingme_table::Millis;

use super::{Invitation, Server};
use crate::platform::SocketEvent;
use crate::play::Word;

/// A connection that has not opened, or answered, after this long is taken for dead.
const PATIENCE_MS: Millis = 6_000;
const QUIET_MS: Millis = 10_000;
const FIRST_RETRY_MS: Millis = 250;
const LONGEST_RETRY_MS: Millis = 4_000;

/// Asks a server for one thing, and asks again whenever the connection has to be made again.
pub struct Link {
    server: Server,
    hello: Request,
    /// Once it has led into a room, it is to enter that room.
    wish: Request,
    status: Status,
    phase: Phase,
    wake_at: Option<Millis>,
    retry_ms: Millis,
    /// Spreads out the players who all lost one server at once.
    jitter_ms: Millis,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Dialling,
    /// Something has been sent, and nothing heard since.
    Expecting,
    Quiet,
    Resting,
    Ended,
}

/// What has come of the wish.
#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Connecting,
    Unreachable,
    Seeking(Terms),
    /// The room is open, and has a free seat.
    Inviting(Invitation, Terms),
    Playing,
    Leaders(Vec<Leader>),
    Refused(Refusal),
    /// The device would not even try, for this reason.
    Barred(String),
}

/// Something for the shell to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Connect(String),
    Send(String),
    Close,
    Pass(Word),
    /// Say why a request in a game was refused.
    Explain(Refusal),
}

impl Link {
    /// Nothing is sent until the first [`Link::wake`].
    pub fn new(server: Server, key: String, name: String, wish: Request, seed: u64) -> Self {
        Self {
            server,
            hello: Request::Hello { version: VERSION, key, name },
            wish,
            status: Status::Connecting,
            phase: Phase::Resting,
            wake_at: Some(0),
            retry_ms: FIRST_RETRY_MS,
            jitter_ms: seed % FIRST_RETRY_MS,
        }
    }

    pub fn server(&self) -> &Server {
        &self.server
    }

    pub fn wish(&self) -> &Request {
        &self.wish
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn next_wake(&self) -> Option<Millis> {
        self.wake_at
    }

    pub fn wake(&mut self, now: Millis) -> Vec<Step> {
        match self.phase {
            _ if self.wake_at.is_none_or(|at| at > now) => Vec::new(),
            Phase::Dialling | Phase::Expecting => self.rest(now),
            _ => self.check(now),
        }
    }

    /// Finds out now whether the server is there, as when a phone is unlocked.
    pub fn check(&mut self, now: Millis) -> Vec<Step> {
        match self.phase {
            Phase::Quiet => self.send(&Request::Ping, now),
            Phase::Resting => {
                self.enter(Phase::Dialling, now + PATIENCE_MS);
                vec![Step::Connect(self.server.socket())]
            }
            _ => Vec::new(),
        }
    }

    /// With no connection it is dropped. The game sends a move again once there is one.
    pub fn send(&mut self, request: &Request, now: Millis) -> Vec<Step> {
        match self.phase {
            Phase::Quiet => self.enter(Phase::Expecting, now + PATIENCE_MS),
            Phase::Expecting => {}
            _ => return Vec::new(),
        }
        serde_json::to_string(request).map(Step::Send).into_iter().collect()
    }

    pub fn leave(mut self, now: Millis) -> Vec<Step> {
        [self.send(&Request::Leave, now), vec![Step::Close]].concat()
    }

    pub fn hear(&mut self, event: SocketEvent, now: Millis) -> Vec<Step> {
        match (event, self.phase) {
            (_, Phase::Resting | Phase::Ended) | (SocketEvent::Text(_), Phase::Dialling) => {
                Vec::new()
            }
            (SocketEvent::Opened, _) => {
                self.phase = Phase::Quiet;
                self.send(&self.hello.clone(), now)
            }
            (SocketEvent::Closed, _) => self.rest(now),
            (SocketEvent::Barred(cause), _) => self.end(Status::Barred(cause)),
            (SocketEvent::Text(text), _) => {
                self.enter(Phase::Quiet, now + QUIET_MS);
                serde_json::from_str(&text)
                    .map(|message| self.read(message, now))
                    .unwrap_or_default()
            }
        }
    }

    fn read(&mut self, message: Message, now: Millis) -> Vec<Step> {
        let is_playing = self.status == Status::Playing;
        match (message, &self.wish) {
            (Message::Welcome, wish) => return self.send(&wish.clone(), now),
            (Message::Seeking, &Request::Seek(terms)) => self.status = Status::Seeking(terms),
            (Message::Room(room), _) => {
                let invitation = Invitation {
                    server: Some(self.server.clone()),
                    code: room.code.clone(),
                    is_to_watch: room.you.is_none(),
                };
                (self.wish, self.retry_ms) = (invitation.request(), FIRST_RETRY_MS);
                self.status = if room.has_begun() {
                    Status::Playing
                } else {
                    Status::Inviting(invitation, room.terms)
                };
                return vec![Step::Pass(Word::Room(room))];
            }
            (Message::Said(side, phrase), _) => return vec![Step::Pass(Word::Said(side, phrase))],
            (Message::Leaders(leaders), _) => return self.end(Status::Leaders(leaders)),
            (Message::Refused(Refusal::TooManyConnections | Refusal::TooManyGuesses), _)
                if is_playing =>
            {
                return self.rest(now);
            }
            (Message::Refused(refusal), _) if !is_playing || ends_a_game(refusal) => {
                return self.end(Status::Refused(refusal));
            }
            (Message::Refused(refusal), _) => {
                return vec![Step::Pass(Word::Refused), Step::Explain(refusal)];
            }
            (Message::Seeking | Message::Done, _) => {}
        }
        Vec::new()
    }

    fn enter(&mut self, phase: Phase, until: Millis) {
        (self.phase, self.wake_at) = (phase, Some(until));
    }

    fn rest(&mut self, now: Millis) -> Vec<Step> {
        self.enter(Phase::Resting, now + self.retry_ms + self.jitter_ms);
        self.retry_ms = LONGEST_RETRY_MS.min(2 * self.retry_ms);
        if self.status != Status::Playing {
            self.status = Status::Unreachable;
        }
        vec![Step::Close, Step::Pass(Word::Cut)]
    }

    fn end(&mut self, status: Status) -> Vec<Step> {
        (self.status, self.phase, self.wake_at) = (status, Phase::Ended, None);
        vec![Step::Close, Step::Pass(Word::Cut)]
    }
}

fn ends_a_game(refusal: Refusal) -> bool {
    matches!(refusal, Refusal::NoSuchRoom | Refusal::RoomFull | Refusal::TooOld | Refusal::TooNew)
}
