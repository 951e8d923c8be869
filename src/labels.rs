//! What a game of the library is called, in a list and in a file.

use kingme_game::{PerSide, Side};
use kingme_games::GameId;
use kingme_profile::{Card, Kept, Shelf};
use kingme_records::Tree;
use time::OffsetDateTime;

use crate::play::seat_name;
use crate::{games, honours};

pub fn title(card: &Card) -> String {
    let PerSide { first, second } = &card.players;
    if !card.name.is_empty() {
        card.name.clone()
    } else if card.is_online {
        t!("against", name = honours::guest_name(&card.players[!card.near]))
    } else if card.is_played {
        card.level.map_or_else(
            || t!("pass-and-play"),
            |level| t!("against", name = games::level_name(level)),
        )
    } else if !first.is_empty() && !second.is_empty() && !is_colour(first) && !is_colour(second) {
        t!("versus", first = first.as_str(), second = second.as_str())
    } else if !card.event.is_empty() {
        card.event.clone()
    } else {
        t!("untitled")
    }
}

/// Collections of problems give colours as their players' names.
fn is_colour(name: &str) -> bool {
    ["black", "red", "white"].iter().any(|colour| name.eq_ignore_ascii_case(colour))
}

/// The result as the player thinks of it, if there is one to give.
pub fn standing(card: &Card) -> Option<String> {
    let shelf =
        [Shelf::Unfinished, Shelf::Won, Shelf::Lost].into_iter().find(|&shelf| card.is_on(shelf));
    let own = shelf.map(text::slug).map(|shelf| t!("shelf-{shelf}"));
    own.or_else(|| Some(result(card.game, card.ending?.winner)))
}

pub fn result(game: GameId, winner: Option<Side>) -> String {
    winner.map_or_else(
        || t!("shelf-drawn"),
        |side| t!("colour-won", colour = games::side_name(game, side)),
    )
}

/// A day where the player is.
#[derive(Clone, Copy)]
pub struct Day(time::Date);

impl Day {
    pub fn of(date_ms: u64, minutes_east: i64) -> Self {
        let seconds =
            (date_ms / 1000).cast_signed().saturating_add(minutes_east.saturating_mul(60));
        Self(
            OffsetDateTime::from_unix_timestamp(seconds)
                .unwrap_or(OffsetDateTime::UNIX_EPOCH)
                .date(),
        )
    }

    pub fn in_words(self) -> String {
        t!(
            "day",
            day = self.0.day(),
            month = u8::from(self.0.month()),
            year = self.0.year().to_string()
        )
    }

    /// The year, the month and the day.
    pub fn in_figures(self, separator: char) -> String {
        format!(
            "{:04}{separator}{:02}{separator}{:02}",
            self.0.year(),
            u8::from(self.0.month()),
            self.0.day()
        )
    }
}

/// The date in a game's own file, without the parts that are unknown, or else its day here.
pub fn date(card: &Card, minutes_east: i64) -> String {
    match card.date.split([' ', '?']).next().unwrap_or_default().trim_end_matches(['.', '-', '/']) {
        "" => Day::of(card.date_ms, minutes_east).in_words(),
        written => written.into(),
    }
}

/// Gives a game's moves the names and the date that another program would want with them.
pub fn for_export(kept: &Kept, mut tree: Tree, player: &str, minutes_east: i64) -> Tree {
    let game = kept.saved_game();
    let event = Some(kept.name.clone())
        .filter(|name| !name.is_empty())
        .or(game.as_ref().map(|_| t!("app-name")));
    if let Some(event) = event {
        tree.tags.retain(|(name, _)| name != "Event");
        tree.tags.insert(0, ("Event".into(), event));
    }
    if let Some(game) = game {
        let separator =
            if tree.game().description().format == kingme_game::Format::Kif { '/' } else { '.' };
        tree.tags.push(("Date".into(), Day::of(kept.date_ms, minutes_east).in_figures(separator)));
        tree.players = PerSide::from_fn(|side| seat_name(&game, side, || player.into()));
    }
    tree
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_the_players_own() {
        const LATE_ON_CHRISTMAS_EVE: u64 = 1_798_153_200_000;
        assert_eq!(Day::of(LATE_ON_CHRISTMAS_EVE, 0).in_words(), "24 Dec 2026");
        assert_eq!(Day::of(LATE_ON_CHRISTMAS_EVE, 120).in_figures('.'), "2026.12.25");
        assert_eq!(Day::of(u64::MAX, i64::MAX).in_figures('-'), "1970-01-01");
    }
}
