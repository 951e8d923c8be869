//! Runs a [`Link`], and passes what the server says on to the game.

use dioxus::prelude::*;
use kingme_profile::Visit;
use kingme_protocol::{Phrase, Refusal, Request, Room};
use kingme_table::Millis;
use text::slug;

use super::{App, Screen};
use crate::online::{Invitation, Link, Server, Status, Step};
use crate::platform::Order;
use crate::play::{Command, Session, Word};
use crate::{honours, platform};

impl App {
    /// The server that the player has named, or else the one that served this app.
    pub fn server(self) -> Option<Server> {
        let named = self.settings.read().server.trim().to_owned();
        Server::parse(&if named.is_empty() { self.place.read().address.clone() } else { named })
    }

    /// The server that is being asked, what for, and what has come of that.
    pub fn link_view(self) -> Option<(Server, Request, Status)> {
        self.link
            .read()
            .as_ref()
            .map(|link| (link.server().clone(), link.wish().clone(), link.status().clone()))
    }

    pub fn open_lobby(self) {
        self.show_only(&[Screen::Lobby]);
    }

    pub fn go_online(mut self, server: Server, wish: Request) {
        let Some(key) = self.key_for(&server) else { return self.complain(t!("notice-no-secret")) };
        self.open_lobby();
        let name = honours::player_name(&self.settings.peek()).unwrap_or_default();
        self.open(Screen::Connection);
        self.link.set(Some(Link::new(server, key, name, wish, platform::random_seed())));
        self.drive_link(Link::wake);
    }

    /// An installed app that has no server yet adopts the invitation's.
    pub fn accept(self, invitation: &Invitation) {
        match (invitation.server.clone(), self.server()) {
            (Some(server), None) => {
                self.change_settings(|settings| settings.server = server.to_string());
                self.go_online(server, invitation.request());
            }
            (Some(server), _) | (None, Some(server)) => {
                self.go_online(server, invitation.request());
            }
            (None, None) => self.complain(t!("server-needed")),
        }
    }

    pub fn return_to(self, visit: Visit) {
        if let Some(server) = Server::parse(&visit.server) {
            self.go_online(server, Request::Join(visit.code));
        }
    }

    /// Gives up on a game whose server has gone.
    pub fn forget_visit(self) {
        self.note_visit(None);
        self.show_only(&[]);
    }

    pub fn say(self, phrase: Phrase) {
        self.back();
        self.drive_link(|link, now| link.send(&Request::Say(phrase), now));
    }

    pub fn share_text(self, text: String) {
        self.device.order(&Order::Share(text));
    }

    pub fn share_watch_link(self) {
        self.back();
        if let Some((server, Request::Join(code) | Request::Watch(code), _)) = self.link_view() {
            self.share_text(
                Invitation { server: Some(server), code, is_to_watch: true }.to_string(),
            );
        }
    }

    pub(super) fn drive_link(mut self, work: impl FnOnce(&mut Link, Millis) -> Vec<Step>) {
        let worked = self
            .link
            .write()
            .as_mut()
            .map(|link| (work(link, platform::now()), link.next_wake(), link.status().clone()));
        let Some((steps, wake_at, status)) = worked else { return };
        self.link_wake_at.set(wake_at);
        for step in steps {
            self.take(step);
        }
        if let Status::Refused(refusal) = status {
            self.give_up(refusal);
        }
    }

    /// Hangs up once neither its own screen nor its game is open.
    pub(super) fn update_link(mut self) {
        let in_game = self.session.peek().as_ref().is_some_and(|session| session.room().is_some());
        if in_game || self.navigation.peek().holds(Screen::Connection) {
            return;
        }
        let Some(link) = self.link.take() else { return };
        // Leaving closes a room that nobody has joined.
        let is_closed = matches!(link.status(), Status::Inviting(..));
        if let Some(visit) = self.settings().visit.filter(|visit| visit.is_open) {
            self.note_visit((!is_closed).then_some(Visit { is_open: false, ..visit }));
        }
        for step in link.leave(platform::now()) {
            self.take(step);
        }
    }

    fn key_for(self, server: &Server) -> Option<String> {
        let (address, fresh, mut key) = (server.to_string(), platform::secret()?, None);
        self.change_settings(|settings| {
            key = settings
                .server_keys
                .iter()
                .find(|(known, _)| *known == address)
                .map(|(_, key)| key.clone());
            if key.is_none() {
                settings.server_keys.push((address, fresh.clone()));
            }
        });
        key.or(Some(fresh))
    }

    fn take(self, step: Step) {
        match step {
            Step::Connect(address) => self.device.order(&Order::Connect(Some(address))),
            Step::Close => self.device.order(&Order::Connect(None)),
            Step::Send(text) => self.device.order(&Order::Transmit(text)),
            Step::Pass(Word::Room(room)) => self.show_room(*room),
            Step::Pass(Word::Said(side, _))
                if self.settings.peek().muted
                    && self.room_now().is_some_and(|room| room.you != Some(side)) => {}
            Step::Pass(word) => self.send(Command::Server(word)),
            Step::Explain(refusal) => {
                let refusal = slug(refusal);
                self.confirm(t!("refusal-{refusal}"));
            }
        }
    }

    fn room_now(self) -> Option<Room> {
        self.session.peek().as_ref()?.room().cloned()
    }

    fn show_room(mut self, room: Room) {
        let server =
            self.link.peek().as_ref().map(|link| link.server().to_string()).unwrap_or_default();
        let (visit, is_over) =
            (Visit { server, code: room.code.clone(), is_open: true }, room.outcome.is_some());
        let is_seated = room.you.is_some();
        if self.room_now().is_some_and(|shown| shown.game_id == room.game_id) {
            self.send(Command::Server(Word::Room(room.into())));
        } else if room.has_begun() {
            match Session::join(room, self.preferences(), platform::now()) {
                Ok(session) => {
                    self.session.set(Some(session));
                    self.show_only(&[Screen::Game]);
                    self.end_tutorial_offer();
                }
                Err(error) => self.complain(t!("notice-cannot-open", cause = error.to_string())),
            }
        }
        // Only now, with a finished game saved, is the way back to it let go.
        if is_seated && !is_over {
            self.note_visit(Some(visit));
        } else if is_seated {
            self.end_visit(&visit.code);
        }
    }

    fn give_up(self, refusal: Refusal) {
        if let (Refusal::NoSuchRoom | Refusal::RoomFull, Some((_, Request::Join(code), _))) =
            (refusal, self.link_view())
        {
            self.end_visit(&code);
        }
        if self.room_now().is_some_and(|room| room.outcome.is_none()) {
            self.show_only(&[Screen::Lobby, Screen::Connection]);
        }
    }

    fn end_visit(self, code: &str) {
        if self.settings().visit.is_some_and(|visit| visit.code == code) {
            self.note_visit(None);
        }
    }

    fn note_visit(self, visit: Option<Visit>) {
        if self.settings.peek().visit != visit {
            self.change_settings(|settings| settings.visit = visit);
        }
    }
}
