//! The channel to the scripts in `assets/scripts`, which do what only the page can.

use dioxus::document::{self, Eval, EvalError};
use dioxus::logger::tracing::warn;
use kingme_table::Gesture;
use serde::{Deserialize, Serialize};

use crate::play::Cue;

const SCRIPT: &str = concat!(
    include_str!("../../assets/scripts/drag.js"),
    include_str!("../../assets/scripts/pointer.js"),
    include_str!("../../assets/scripts/keyboard.js"),
    include_str!("../../assets/scripts/sound.js"),
    include_str!("../../assets/scripts/device.js"),
    include_str!("../../assets/scripts/main.js"),
    "await serve(dioxus);",
);

/// What the page reports. `messages.d.ts` has the same list.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PageEvent {
    Gesture(Gesture),
    Hidden(bool),
    ReducedMotion(bool),
    Back,
    Escape,
}

/// What the page is asked to do. `messages.d.ts` has the same list.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Order {
    Sound(Cue),
    SoundWanted(bool),
    Vibrate(Cue),
    KeepAwake(bool),
}

#[derive(Clone, Copy)]
pub struct Page(Eval);

impl Page {
    /// Starts the scripts.
    pub fn connect() -> Self {
        Self(document::eval(SCRIPT))
    }

    /// The next event, or `None` once the page has gone.
    pub async fn next(&mut self) -> Option<PageEvent> {
        loop {
            match self.0.recv().await {
                Ok(event) => return Some(event),
                Err(EvalError::Serialization(error)) => warn!("unreadable page event: {error}"),
                Err(_) => return None,
            }
        }
    }

    pub fn play_sound(self, cue: Cue) {
        self.send(Order::Sound(cue));
    }

    /// Lets the page get its audio ready on the next touch, which is the only time that it may.
    pub fn want_sound(self, wanted: bool) {
        self.send(Order::SoundWanted(wanted));
    }

    pub fn vibrate(self, cue: Cue) {
        self.send(Order::Vibrate(cue));
    }

    pub fn keep_awake(self, awake: bool) {
        self.send(Order::KeepAwake(awake));
    }

    pub(super) fn send(self, order: impl Serialize) {
        if let Err(error) = self.0.send(order) {
            warn!("the page did not take an order: {error}");
        }
    }
}
