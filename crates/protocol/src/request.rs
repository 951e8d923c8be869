use kingme_games::GameId;
use kingme_table::{OfferKind, TimeControl};
use serde::{Deserialize, Serialize};

/// What the app sends. Each gets a [`Message`](crate::Message) in answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// The first on every connection. Every version begins so, whatever else it adds.
    Hello {
        /// The app's [`VERSION`](crate::VERSION).
        version: u32,
        /// The secret that the player's seats and ratings belong to: 32 characters or more.
        #[serde(default)]
        key: String,
        /// What the player is called. It may be empty.
        #[serde(default)]
        name: String,
    },
    /// Opens a room, and takes a seat in it.
    Create(Terms),
    /// Asks for a rated game with anyone who asks for the same.
    Seek(Terms),
    /// Returns to the player's seat in the room with this code, or takes its free one.
    Join(String),
    /// Enters a room without a seat.
    Watch(String),
    /// Does something in the game.
    Act {
        /// The [`Room::turn`](crate::Room::turn) that the player was looking at.
        turn: u64,
        /// What they do.
        action: Action,
    },
    /// Says something to the room.
    Say(Phrase),
    /// Leaves the room or the queue, and closes a room that nobody else has joined.
    Leave,
    /// Asks for the best players of this game's family.
    Leaders(GameId),
    /// Asks whether the server is still there.
    Ping,
}

/// What is to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The game and its rule set.
    pub game: GameId,
    /// The time control.
    pub clock: TimeControl,
}

/// What a player can do in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Plays the move with this code.
    Move(String),
    /// Claims the game, where the rules allow it.
    Declare,
    /// Gives the game up.
    Resign,
    /// Makes an offer. Each side may make each kind once a turn.
    Offer(OfferKind),
    /// Accepts the other side's offer.
    Accept(OfferKind),
    /// Declines the other side's offer, or withdraws the player's own.
    Decline(OfferKind),
    /// Asks for another game, which begins when both have asked.
    Rematch,
}

/// All that can be said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    Thanks,
    GoodGame,
}

impl Phrase {
    /// Every phrase.
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodLuck, Self::NiceMove, Self::Oops, Self::Thanks, Self::GoodGame];
}
