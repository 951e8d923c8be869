//! The connection to a server, as a state machine with no socket, timer or Dioxus in it.

mod address;
mod link;
#[cfg(test)]
mod tests;

pub use self::address::{Invitation, Server};
pub use self::link::{Link, Status, Step};
