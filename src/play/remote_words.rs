//! Puts into words what only an online game has. In any other game, these say nothing.

use kingme_game::Side;
use kingme_protocol::Player;
use text::slug;

use super::Tone;
use super::words::Words;
use crate::honours;

impl Words<'_> {
    fn player(&self, side: Side) -> Option<&Player> {
        self.session.room()?.players[side].as_ref()
    }

    /// A player's name, or else their colour.
    pub fn called(&self, side: Side) -> String {
        self.player(side)
            .map_or_else(|| self.colour(side), |player| honours::guest_name(&player.name))
    }

    pub fn is_cut(&self) -> bool {
        self.session.remote.as_ref().is_some_and(|remote| remote.is_cut)
    }

    pub fn saying(&self, side: Side) -> Option<String> {
        let (_, phrase, _) =
            self.session.remote.as_ref()?.saying.filter(|saying| saying.0 == side)?;
        let phrase = slug(phrase);
        Some(t!("saying", phrase = t!("phrase-{phrase}")))
    }

    /// What is more to the point than whose turn it is.
    pub fn whereabouts(&self, side: Side) -> Option<String> {
        let (room, player) = (self.session.room()?, self.player(side)?);
        match (self.is_cut(), room.you == Some(side)) {
            (true, true) => Some(t!("reconnecting")),
            (false, false) if !player.present => Some(t!("away")),
            (false, false) if player.rematch => Some(t!("wants-rematch")),
            (false, true) if player.rematch => Some(t!("rematch-offered")),
            _ => None,
        }
    }

    pub fn rating(&self, side: Side) -> Option<String> {
        let Player { rating, new_rating, .. } = *self.player(side)?;
        let before = rating?;
        Some(
            new_rating
                .map_or_else(|| before.to_string(), |after| honours::rating_change(before, after)),
        )
    }

    pub fn absence(&self) -> Option<(Tone, String)> {
        let room = self.session.room()?;
        let absent = Side::BOTH
            .into_iter()
            .find(|&side| self.player(side).is_some_and(|player| !player.present))?;
        let clock = match room.terms.clock.initial() {
            None => "none",
            Some(_) if room.running => "running",
            Some(_) => "held",
        };
        Some((Tone::Calm, t!("opponent-away", who = self.called(absent), clock = clock)))
    }
}
