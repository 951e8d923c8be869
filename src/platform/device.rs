//! The phone or computer around the game. The scripts in `assets/scripts` do whatever a page can,
//! and the host takes over the orders that it does better.

use dioxus::document::{self, Eval, EvalError};
use dioxus::logger::tracing::warn;
use dioxus::prelude::*;
use kingme_profile::SoundSet;
use kingme_table::Gesture;
use serde::{Deserialize, Serialize};

use crate::play::Cue;

const SCRIPT: &str = concat!(
    include_str!("../../assets/scripts/drag.js"),
    include_str!("../../assets/scripts/pointer.js"),
    include_str!("../../assets/scripts/keyboard.js"),
    include_str!("../../assets/scripts/sound.js"),
    include_str!("../../assets/scripts/files.js"),
    include_str!("../../assets/scripts/socket.js"),
    include_str!("../../assets/scripts/browser.js"),
    include_str!("../../assets/scripts/android.js"),
    include_str!("../../assets/scripts/main.js"),
    "await serve(dioxus);",
);

/// What the device reports. `messages.d.ts` has the same list.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum DeviceEvent {
    Gesture(Gesture),
    /// The page is out of sight.
    Hidden(bool),
    /// The app is not the one in front.
    Suspended(bool),
    ReducedMotion(bool),
    /// Whether text reached the clipboard.
    Copied(bool),
    /// A file was written to this place.
    Saved(String),
    /// A file could not be written, for this reason.
    NotSaved(String),
    File(FileEvent),
    Place(Place),
    /// The app was opened by a link to a game or to a room.
    Link(String),
    Socket(SocketEvent),
    Back,
    Escape,
}

/// A file that the player picked. It comes in parts, so that no one message is slow.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum FileEvent {
    Begin,
    /// In base 64.
    Part(String),
    End,
    /// It is over this many megabytes, and was not read.
    TooLarge(u32),
    Failed(String),
}

/// What becomes of the one WebSocket. It is the page's, so that it has the system's TLS.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum SocketEvent {
    Opened,
    Text(String),
    Closed,
    /// The page may not open it, for this reason.
    Barred(String),
}

/// Where the app is.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Place {
    /// The page's own address, if it is on the web.
    pub address: String,
    pub minutes_east: i64,
}

/// What the device is asked to do. `messages.d.ts` has the same list.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Order {
    Sound(Cue),
    /// Lets the page get its audio ready on the next touch, which is the only time that it may.
    SoundWanted(bool),
    SoundSet(SoundSet),
    Vibrate(Cue),
    KeepAwake(bool),
    /// How many times Back can be pressed before it leaves the app.
    Depth(usize),
    /// The colours have changed, and what surrounds the page should follow.
    Theme(String),
    /// Opens the share sheet, or copies where there is none.
    Share(String),
    Copy(String),
    /// Closes the WebSocket, and opens one to this address if there is one.
    Connect(Option<String>),
    Transmit(String),
    SaveFile {
        name: String,
        text: String,
    },
}

#[derive(Clone, Copy)]
pub struct Device {
    page: Eval,
    listener: Callback<DeviceEvent>,
}

/// Starts the scripts, and passes on all that the device reports.
pub fn use_device(listener: impl FnMut(DeviceEvent) + 'static) -> Device {
    let listener = use_callback(listener);
    super::host::use_lifecycle(listener);
    use_hook(|| {
        let mut page = document::eval(SCRIPT);
        spawn(async move {
            loop {
                match page.recv().await {
                    Ok(event) => listener(event),
                    Err(EvalError::Serialization(error)) => warn!("unreadable page event: {error}"),
                    Err(_) => break,
                }
            }
        });
        Device { page, listener }
    })
}

impl Device {
    /// Carries an order out. A failure is logged, and costs the game nothing.
    pub fn order(self, order: &Order) {
        if !super::host::take_order(order, self.listener)
            && let Err(error) = self.page.send(order)
        {
            warn!("the page did not take an order: {error}");
        }
    }
}
