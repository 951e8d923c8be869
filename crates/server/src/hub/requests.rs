//! What comes of each request.

use kingme_game::Side;
use kingme_games::GameId;
use kingme_protocol::{
    Action, CODE_LENGTH, CODE_LETTERS, Message, Phrase, Refusal, Request, Terms, code_of,
};
use rand::prelude::*;

use super::{Guest, GuestId, Hub, Venue};
use crate::limits;
use crate::room::{Room, Seat};

/// A request's own fault, or the database's.
enum Failure {
    Refused(Refusal),
    Fatal(anyhow::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::Fatal(error)
    }
}

type Served<T = ()> = Result<T, Failure>;

impl Hub {
    pub(super) fn serve(&mut self, id: GuestId, request: Request) -> anyhow::Result<()> {
        let served = match request {
            Request::Create(terms) => self.create(id, terms),
            Request::Seek(terms) => self.seek(id, terms),
            Request::Join(code) => self.join(id, &code),
            Request::Watch(code) => {
                self.find(id, &code).and_then(|code| self.enter(id, &code, true))
            }
            Request::Act { turn, action } => self.act(id, turn, &action),
            Request::Say(phrase) => self.say(id, phrase),
            Request::Leave => self.leave(id),
            Request::Leaders(game) => self.list_leaders(id, game),
            Request::Hello { .. } | Request::Ping => Ok(()),
        };
        match served {
            Ok(()) => {}
            Err(Failure::Refused(refusal)) => self.letters.push((id, Message::Refused(refusal))),
            Err(Failure::Fatal(error)) => return Err(error),
        }
        Ok(())
    }

    /// One that has been dropped may still have requests in the queue.
    fn guest(&self, id: GuestId) -> Served<&Guest> {
        Ok(self.guests.get(&id).ok_or(Refusal::NoSeat)?)
    }

    /// The code of the room in which a guest is sitting, the room, and their side.
    fn seated(&mut self, id: GuestId) -> Served<(String, &mut Venue, Side)> {
        let guest = self.guests.get(&id).ok_or(Refusal::NoSeat)?;
        let code = guest.room.clone().ok_or(Refusal::NoSeat)?;
        let venue = self.venues.get_mut(&code).ok_or(Refusal::NoSeat)?;
        let side = guest.side_in(&venue.room).ok_or(Refusal::NoSeat)?;
        Ok((code, venue, side))
    }

    fn create(&mut self, id: GuestId, terms: Terms) -> Served {
        let open = self
            .seated(id)
            .ok()
            .filter(|(_, venue, _)| !venue.room.has_begun() && venue.room.terms() == terms);
        let code = match open {
            Some((code, ..)) => code,
            None => self.open_room(&[id], terms)?,
        };
        self.enter(id, &code, false)
    }

    fn seek(&mut self, id: GuestId, terms: Terms) -> Served {
        let identity = self.guest(id)?.identity.clone();
        // They may never have heard of a match that was made as their connection broke.
        if let Some(code) = self.matches.get(&identity).cloned() {
            return self.enter(id, &code, false);
        }
        if !limits::allows(terms.clock) {
            return Err(Refusal::BadClock.into());
        }
        self.step_out(id)?;
        let is_free = |guest: &Guest| {
            guest.identity != identity && !self.matches.contains_key(&guest.identity)
        };
        let other = self.seekers.iter().find(|(theirs, other)| {
            *theirs == terms && self.guests.get(other).is_some_and(is_free)
        });
        if let Some(&(_, other)) = other {
            let code = self.open_room(&[id, other], terms)?;
            return [other, id].into_iter().try_for_each(|each| self.enter(each, &code, false));
        }
        self.seekers.push((terms, id));
        self.letters.push((id, Message::Seeking));
        Ok(())
    }

    /// Opens a room at the first guest's expense. With two, its game is rated.
    fn open_room(&mut self, guests: &[GuestId], terms: Terms) -> Served<String> {
        if !limits::allows(terms.clock) {
            return Err(Refusal::BadClock.into());
        }
        let address = self.guest(guests[0])?.address;
        if !self.usage.entry(address).or_default().rooms.take(self.limits.rooms(), self.now) {
            return Err(Refusal::TooManyRooms.into());
        }
        if self.venues.len() >= self.limits.max_rooms {
            let finished = self
                .venues
                .iter()
                .filter_map(|(code, venue)| Some((venue.room.finished_at()?, code)));
            let oldest = finished.min().ok_or(Refusal::TooManyRooms)?.1.clone();
            self.close(&oldest)?;
        }
        let is_rated = guests.len() == 2;
        let mut room = Room::new(terms, self.new_game_id(), is_rated, self.now)
            .map_err(anyhow::Error::from)?;
        let side = if self.rng.random() { Side::First } else { Side::Second };
        for &id in guests {
            let mut seat = self.seat_for(id)?;
            seat.rating =
                is_rated.then(|| self.store.rating(terms.game, &seat.identity)).transpose()?;
            room.seat(seat, side, self.now)?;
        }
        let code = loop {
            let letters = (0..CODE_LENGTH).filter_map(|_| CODE_LETTERS.choose(&mut self.rng));
            let code: String = letters.map(|&letter| char::from(letter)).collect();
            if !self.venues.contains_key(&code) {
                break code;
            }
        };
        self.venues.insert(code.clone(), Venue { room, guests: Vec::new() });
        Ok(code)
    }

    fn new_game_id(&mut self) -> String {
        format!("{:016x}", self.rng.next_u64())
    }

    fn seat_for(&self, id: GuestId) -> Served<Seat> {
        let Guest { identity, name, .. } = self.guest(id)?;
        Ok(Seat {
            identity: identity.clone(),
            name: name.clone(),
            rating: None,
            new_rating: None,
            rematch: false,
        })
    }

    /// Over the limit a right code is refused like a wrong one, but a player still finds their seat.
    fn find(&mut self, id: GuestId, code: &str) -> Served<String> {
        let guest = self.guests.get(&id).ok_or(Refusal::NoSeat)?;
        let found = code_of(code).and_then(|code| self.venues.get_key_value(&code));
        let guesses = &mut self.usage.entry(guest.address).or_default().guesses;
        match found {
            Some((code, venue))
                if venue.room.side_of(&guest.identity).is_some()
                    || guesses.has_room(limits::GUESSES, self.now) =>
            {
                Ok(code.clone())
            }
            None if guesses.take(limits::GUESSES, self.now) => Err(Refusal::NoSuchRoom.into()),
            _ => Err(Refusal::TooManyGuesses.into()),
        }
    }

    fn join(&mut self, id: GuestId, code: &str) -> Served {
        let (code, seat) = (self.find(id, code)?, self.seat_for(id)?);
        let room = &mut self.venues.get_mut(&code).ok_or(Refusal::NoSuchRoom)?.room;
        if room.side_of(&seat.identity).is_none() {
            room.seat(seat, Side::First, self.now)?;
        }
        self.enter(id, &code, false)
    }

    fn enter(&mut self, id: GuestId, code: &str, is_watching: bool) -> Served {
        let others = self.venues.get(code).into_iter().flat_map(|venue| &venue.guests);
        let others =
            others.filter(|&&other| other != id).filter_map(|other| self.guests.get(other));
        if is_watching && others.filter(|other| other.is_watching).count() >= limits::WATCHERS {
            return Err(Refusal::RoomFull.into());
        }
        if self.guest(id)?.room.as_deref() != Some(code) {
            self.step_out(id)?;
            self.venues.get_mut(code).ok_or(Refusal::NoSuchRoom)?.guests.push(id);
        }
        self.guests
            .entry(id)
            .and_modify(|guest| (guest.room, guest.is_watching) = (Some(code.into()), is_watching));
        if self.call_the_roll(code) {
            self.publish(code, Some(id))?;
        } else if let Some(Venue { room, .. }) = self.venues.get(code) {
            // Nothing has changed, so nobody can flood the others by entering over and over.
            let mut view = room.view(code, 0, self.now);
            view.you = self.guest(id)?.side_in(room);
            self.letters.push((id, Message::Room(view.into())));
        }
        Ok(())
    }

    fn act(&mut self, id: GuestId, turn: u64, action: &Action) -> Served {
        let (now, game_id) = (self.now, self.new_game_id());
        let (code, Venue { room, .. }, side) = self.seated(id)?;
        let has_advanced = room.advance(now);
        let acted = room.act(side, turn, action, &game_id, now);
        if has_advanced || acted.is_ok() {
            self.publish(&code, None)?;
        }
        Ok(acted?)
    }

    fn say(&mut self, id: GuestId, phrase: Phrase) -> Served {
        let (_, venue, side) = self.seated(id)?;
        let hearers = venue.guests.clone();
        if !self
            .guests
            .get_mut(&id)
            .is_some_and(|guest| guest.phrases.take(limits::PHRASES, self.now))
        {
            return Err(Refusal::TooFast.into());
        }
        self.letters
            .extend(hearers.into_iter().map(|hearer| (hearer, Message::Said(side, phrase))));
        Ok(())
    }

    fn leave(&mut self, id: GuestId) -> Served {
        let unjoined = self
            .seated(id)
            .ok()
            .filter(|(_, venue, _)| !venue.room.has_begun())
            .map(|(code, ..)| code);
        self.step_out(id)?;
        if let Some(code) = unjoined {
            self.close(&code)?;
        }
        self.letters.push((id, Message::Done));
        Ok(())
    }

    fn list_leaders(&mut self, id: GuestId, game: GameId) -> Served {
        let leaders = self.store.leaders(game, &self.guest(id)?.identity)?;
        self.letters.push((id, Message::Leaders(leaders)));
        Ok(())
    }
}
