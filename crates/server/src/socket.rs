//! One WebSocket: its greeting, its limits, and the messages between it and the hub.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{self, WebSocket, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use kingme_protocol::{Message, Refusal, Request, VERSION, clean_name};
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};

use crate::hub::{Event, Guest, GuestId};
use crate::limits::{self, Limits, Meter};
use crate::store::Identity;

const OLDEST_VERSION: u32 = 1;
const SHORTEST_KEY: usize = 32;

/// The wait for a greeting, for a write, and for the answer to a ping.
const PATIENCE: Duration = Duration::from_secs(10);

/// A reader that falls this many messages behind is dropped, and can reconnect.
const BACKLOG: usize = 64;

/// Counts the connections, and lets them through to the hub.
pub struct Door {
    hub: mpsc::Sender<Event>,
    limits: Limits,
    is_behind_proxy: bool,
    tally: Mutex<Tally>,
}

#[derive(Default)]
struct Tally {
    last_id: GuestId,
    open: u32,
    by_address: HashMap<IpAddr, u32>,
}

/// A place among the connections, which is given up when this is dropped.
struct Pass {
    door: Arc<Door>,
    id: GuestId,
    address: IpAddr,
}

impl Door {
    pub fn new(hub: mpsc::Sender<Event>, limits: Limits, is_behind_proxy: bool) -> Self {
        Self { hub, limits, is_behind_proxy, tally: Mutex::default() }
    }

    pub fn is_hub_keeping_up(&self) -> bool {
        !self.hub.is_closed() && self.hub.capacity() > 0
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn admit(self: Arc<Self>, address: IpAddr) -> Option<Pass> {
        let mut tally = self.tally();
        let from_there = tally.by_address.get(&address).copied().unwrap_or(0);
        if tally.open >= self.limits.max_connections || from_there >= self.limits.max_per_address {
            return None;
        }
        tally.by_address.insert(address, from_there + 1);
        (tally.open, tally.last_id) = (tally.open + 1, tally.last_id + 1);
        Some(Pass { id: tally.last_id, door: Arc::clone(&self), address })
    }

    /// In IPv6 a household has a whole /64, so that counts as one address.
    fn address_of(&self, peer: SocketAddr, headers: &HeaderMap) -> IpAddr {
        let forwarded =
            headers.get_all("x-forwarded-for").iter().next_back().filter(|_| self.is_behind_proxy);
        let forwarded =
            forwarded.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
        match forwarded.unwrap_or(peer.ip()).to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address @ IpAddr::V4(_) => address,
        }
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut tally = self.door.tally();
        tally.open -= 1;
        if let Some(count @ 2..) = tally.by_address.remove(&self.address) {
            tally.by_address.insert(self.address, count - 1);
        }
    }
}

pub async fn upgrade(
    State(door): State<Arc<Door>>,
    Extension(peer): Extension<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = door.address_of(peer, &headers);
    let upgrade =
        (upgrade.max_message_size(limits::MESSAGE_BYTES).max_frame_size(limits::MESSAGE_BYTES))
            .read_buffer_size(limits::MESSAGE_BYTES)
            .write_buffer_size(0);
    // Even a refusal needs the upgrade, since a page cannot read why one failed.
    upgrade.on_upgrade(move |socket| async move {
        let mut line =
            Line { socket, opened: Instant::now(), meter: Meter::default(), is_pinged: false };
        let ending = match door.admit(address) {
            Some(pass) => line.serve(&pass).await,
            None => Ending::Refused(Refusal::TooManyConnections),
        };
        if let Ending::Refused(refusal) = ending {
            line.refuse(refusal).await;
        }
    })
}

enum Ending {
    Gone,
    Refused(Refusal),
}

struct Line {
    socket: WebSocket,
    opened: Instant,
    meter: Meter,
    /// A ping has gone out, and nothing has come in since.
    is_pinged: bool,
}

impl Line {
    async fn serve(&mut self, pass: &Pass) -> Ending {
        let (identity, name) = match self.greet().await {
            Ok(greeted) => greeted,
            Err(ending) => return ending,
        };
        let (outbox, mut messages) = mpsc::channel(BACKLOG);
        let (hub, guest) = (&pass.door.hub, Guest::new(identity, name, pass.address, outbox));
        hub.send(Event::Arrived(pass.id, guest)).await.ok();
        let mut pings = tokio::time::interval_at(Instant::now() + PATIENCE, PATIENCE);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let ending = loop {
            let step = tokio::select! {
                request = self.receive() => match request {
                    Ok(Request::Ping | Request::Hello { .. }) => self.send(&Message::Done).await,
                    Ok(request) => hub.send(Event::Asked(pass.id, request)).await.map_err(|_| Ending::Gone),
                    Err(ending) => Err(ending),
                },
                message = messages.recv() => match message {
                    Some(message) => self.send(&message).await,
                    None => Err(Ending::Gone),
                },
                _ = pings.tick() => self.ping().await,
            };
            if let Err(ending) = step {
                break ending;
            }
        };
        hub.send(Event::Left(pass.id)).await.ok();
        ending
    }

    async fn greet(&mut self) -> Result<(Identity, String), Ending> {
        let refusal = match timeout(PATIENCE, self.receive()).await.map_err(|_| Ending::Gone)?? {
            Request::Hello { version: ..OLDEST_VERSION, .. } => Refusal::TooOld,
            Request::Hello { version, .. } if version > VERSION => Refusal::TooNew,
            Request::Hello { key, name, .. } if key.len() >= SHORTEST_KEY => {
                self.send(&Message::Welcome).await?;
                return Ok((Identity::of(&key), clean_name(&name)));
            }
            _ => Refusal::Unreadable,
        };
        Err(Ending::Refused(refusal))
    }

    async fn receive(&mut self) -> Result<Request, Ending> {
        loop {
            let frame =
                self.socket.recv().await.ok_or(Ending::Gone)?.map_err(|error| {
                    match error.into_inner().downcast_ref() {
                        Some(tungstenite::Error::Capacity(_)) => Ending::Refused(Refusal::TooLarge),
                        _ => Ending::Gone,
                    }
                })?;
            self.is_pinged = false;
            let now = self.opened.elapsed().as_millis().try_into().unwrap_or_default();
            if !self.meter.take(limits::MESSAGES, now) {
                return Err(Ending::Refused(Refusal::TooFast));
            }
            match frame {
                ws::Message::Text(text) => {
                    return serde_json::from_str(&text)
                        .map_err(|_| Ending::Refused(Refusal::Unreadable));
                }
                ws::Message::Binary(_) => return Err(Ending::Refused(Refusal::Unreadable)),
                ws::Message::Close(_) => return Err(Ending::Gone),
                ws::Message::Ping(_) | ws::Message::Pong(_) => {}
            }
        }
    }

    async fn ping(&mut self) -> Result<(), Ending> {
        if std::mem::replace(&mut self.is_pinged, true) {
            return Err(Ending::Gone);
        }
        self.write(ws::Message::Ping(axum::body::Bytes::new())).await
    }

    async fn send(&mut self, message: &Message) -> Result<(), Ending> {
        let text = serde_json::to_string(message).map_err(|_| Ending::Gone)?;
        self.write(ws::Message::text(text)).await
    }

    async fn write(&mut self, frame: ws::Message) -> Result<(), Ending> {
        let written = timeout(PATIENCE, self.socket.send(frame)).await;
        written.ok().and_then(Result::ok).ok_or(Ending::Gone)
    }

    /// Closing with input unread would reset the connection, and could lose the refusal.
    async fn refuse(&mut self, refusal: Refusal) {
        if self.send(&Message::Refused(refusal)).await.is_ok()
            && self.write(ws::Message::Close(None)).await.is_ok()
        {
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
    }
}
