//! Every room, on one thread. Events are taken in batches: each batch is written to disk in one
//! transaction, and only then is anyone told of it.

mod requests;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use anyhow::Result;
use kingme_game::Side;
use kingme_protocol::{Message, Refusal, Request, Terms};
use kingme_table::Millis;
use rand::prelude::*;
use rand::rngs::SysRng;
use tokio::sync::mpsc;

use crate::limits::{Limits, Meter};
use crate::room::Room;
use crate::store::{Identity, Store};

const TICK: Duration = Duration::from_millis(100);
const QUEUE: usize = 4_096;
const BATCH: usize = 256;

/// While a clock runs the time is stored this often, so a crash gives back no more than this.
const HEARTBEAT: Millis = 500;

pub type GuestId = u64;

pub enum Event {
    Arrived(GuestId, Guest),
    Asked(GuestId, Request),
    Left(GuestId),
    Tick,
}

/// Someone who is connected.
pub struct Guest {
    identity: Identity,
    name: String,
    address: IpAddr,
    outbox: mpsc::Sender<Message>,
    /// The code of the room that they are in.
    room: Option<String>,
    is_watching: bool,
    phrases: Meter,
}

impl Guest {
    pub fn new(
        identity: Identity,
        name: String,
        address: IpAddr,
        outbox: mpsc::Sender<Message>,
    ) -> Self {
        Self {
            identity,
            name,
            address,
            outbox,
            room: None,
            is_watching: false,
            phrases: Meter::default(),
        }
    }

    fn side_in(&self, room: &Room) -> Option<Side> {
        room.side_of(&self.identity).filter(|_| !self.is_watching)
    }
}

/// What one address has used.
#[derive(Default)]
struct Usage {
    rooms: Meter,
    guesses: Meter,
}

/// A room, and who is in it.
struct Venue {
    room: Room,
    guests: Vec<GuestId>,
}

pub struct Hub {
    store: Store,
    limits: Limits,
    rng: StdRng,
    /// The server's uptime over all its runs.
    now: Millis,
    venues: HashMap<String, Venue>,
    guests: HashMap<GuestId, Guest>,
    seekers: Vec<(Terms, GuestId)>,
    /// The room of each player's quick match, while it lasts.
    matches: HashMap<Identity, String>,
    usage: HashMap<IpAddr, Usage>,
    /// What waits for the commit.
    letters: Vec<(GuestId, Message)>,
    is_commit_due: bool,
    committed_at: Millis,
}

pub fn channel() -> (mpsc::Sender<Event>, mpsc::Receiver<Event>) {
    mpsc::channel(QUEUE)
}

pub async fn tick(events: mpsc::Sender<Event>) {
    while events.send(Event::Tick).await.is_ok() {
        tokio::time::sleep(TICK).await;
    }
}

impl Hub {
    pub fn open(store: Store, limits: Limits) -> Result<Self> {
        let (now, rng) = (store.uptime()?, StdRng::try_from_rng(&mut SysRng)?);
        let rooms = store.rooms(now)?;
        let (venues, guests, seekers, matches, usage, letters) = Default::default();
        let mut hub = Self {
            store,
            limits,
            rng,
            now,
            venues,
            guests,
            seekers,
            matches,
            usage,
            letters,
            is_commit_due: false,
            committed_at: now,
        };
        for (code, room) in rooms {
            hub.venues.insert(code.clone(), Venue { room, guests: Vec::new() });
            // Its clock has stopped, which must be known after a second crash too.
            hub.publish(&code, None)?;
        }
        hub.flush()?;
        Ok(hub)
    }

    pub fn run(mut self, mut inbox: mpsc::Receiver<Event>) -> Result<()> {
        let (started, uptime, mut batch) = (Instant::now(), self.now, Vec::new());
        while inbox.blocking_recv_many(&mut batch, BATCH) > 0 {
            let now = uptime + Millis::try_from(started.elapsed().as_millis())?;
            self.handle(batch.drain(..), now)?;
        }
        Ok(())
    }

    fn handle(&mut self, events: impl IntoIterator<Item = Event>, now: Millis) -> Result<()> {
        self.now = now;
        for event in events {
            match event {
                Event::Arrived(id, guest) => drop(self.guests.insert(id, guest)),
                Event::Asked(id, request) => self.serve(id, request)?,
                Event::Left(id) => self.dismiss(id)?,
                Event::Tick => self.tick()?,
            }
        }
        self.flush()
    }

    fn flush(&mut self) -> Result<()> {
        while self.is_commit_due || !self.letters.is_empty() {
            if std::mem::take(&mut self.is_commit_due) {
                self.store.commit(self.now)?;
                self.committed_at = self.now;
            }
            for (id, message) in std::mem::take(&mut self.letters) {
                // Nobody waits for a slow reader, and it is never left with a gap in its messages.
                if self.guests.get(&id).is_some_and(|guest| guest.outbox.try_send(message).is_err())
                {
                    self.dismiss(id)?;
                }
            }
        }
        Ok(())
    }

    fn tick(&mut self) -> Result<()> {
        let (now, mut changed, mut expired) = (self.now, Vec::new(), Vec::new());
        for (code, Venue { room, .. }) in &mut self.venues {
            self.is_commit_due |= room.is_running() && now >= self.committed_at + HEARTBEAT;
            if room.advance(now) {
                changed.push(code.clone());
            } else if room.has_expired(now) {
                expired.push(code.clone());
            }
        }
        self.usage.retain(|_, usage| !(usage.rooms.is_unused(now) && usage.guesses.is_unused(now)));
        changed.iter().try_for_each(|code| self.publish(code, None))?;
        expired.iter().try_for_each(|code| self.close(code))
    }

    /// Stores a room, and tells those in it. A `newcomer` is told all of its moves.
    fn publish(&mut self, code: &str, newcomer: Option<GuestId>) -> Result<()> {
        let Some(Venue { room, guests }) = self.venues.get_mut(code) else { return Ok(()) };
        room.advance(self.now);
        self.store.count(room)?;
        let (stored, kept) = room.settle(self.now);
        self.store.put_room(code, &stored, kept, &room.record().moves[kept..])?;
        self.is_commit_due = true;
        for seat in Side::BOTH.iter().filter_map(|&side| room.facts.seats[side].as_ref()) {
            if room.facts.rated && room.finished_at().is_none() {
                self.matches.insert(seat.identity.clone(), code.into());
            } else if self.matches.get(&seat.identity).is_some_and(|theirs| theirs == code) {
                self.matches.remove(&seat.identity);
            }
        }
        for &id in guests.iter() {
            let mut view = room.view(code, if newcomer == Some(id) { 0 } else { kept }, self.now);
            view.you = self.guests.get(&id).and_then(|guest| guest.side_in(room));
            self.letters.push((id, Message::Room(view.into())));
        }
        Ok(())
    }

    fn close(&mut self, code: &str) -> Result<()> {
        let Some(Venue { room, guests }) = self.venues.remove(code) else { return Ok(()) };
        for id in guests {
            self.guests.entry(id).and_modify(|guest| guest.room = None);
            self.letters.push((id, Message::Refused(Refusal::NoSuchRoom)));
        }
        if room.facts.rated && room.finished_at().is_none() {
            self.matches.retain(|_, theirs| theirs != code);
        }
        self.is_commit_due = true;
        self.store.delete_room(code)
    }

    fn dismiss(&mut self, id: GuestId) -> Result<()> {
        self.step_out(id)?;
        self.guests.remove(&id);
        Ok(())
    }

    /// Takes a guest out of the queue and out of their room. Their seat stays theirs.
    fn step_out(&mut self, id: GuestId) -> Result<()> {
        self.seekers.retain(|&(_, seeker)| seeker != id);
        let Some(code) = self.guests.get_mut(&id).and_then(|guest| guest.room.take()) else {
            return Ok(());
        };
        if let Some(venue) = self.venues.get_mut(&code) {
            venue.guests.retain(|&other| other != id);
        }
        if self.call_the_roll(&code) { self.publish(&code, None) } else { Ok(()) }
    }

    /// Tells a room which of its players are in it, and returns whether that is news.
    fn call_the_roll(&mut self, code: &str) -> bool {
        let Some(Venue { room, guests }) = self.venues.get_mut(code) else { return false };
        let here: Vec<_> =
            guests.iter().filter_map(|id| self.guests.get(id)?.side_in(room)).collect();
        Side::BOTH
            .map(|side| room.set_present(side, here.contains(&side), self.now))
            .contains(&true)
    }
}
