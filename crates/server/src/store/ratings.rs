//! Each player's Glicko-2 rating in each family of games.

use anyhow::Result;
use kingme_game::{PerSide, Side};
use kingme_games::GameId;
use kingme_protocol::Leader;
use rusqlite::{OptionalExtension, Row, params};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::{Identity, Store};
use crate::room::{Room, Seat};

const LEADERS: u32 = 20;

#[expect(clippy::cast_possible_truncation, reason = "a small number")]
fn shown(rating: f64) -> i32 {
    rating.round() as i32
}

impl Store {
    pub fn rating(&self, game: GameId, identity: &Identity) -> Result<i32> {
        Ok(shown(self.glicko(game, identity)?.rating))
    }

    /// Counts a rated game that is over, once. One in which a side never moved does not count.
    pub fn count(&self, room: &mut Room) -> Result<()> {
        let (game, record) = (room.record().game, room.record());
        let outcome = record.outcome.filter(|_| room.facts.rated && record.moves.len() >= 2);
        let (Some(outcome), PerSide { first: Some(first), second: Some(second) }) =
            (outcome, &mut room.facts.seats)
        else {
            return Ok(());
        };
        if first.new_rating.is_none() {
            let result = match outcome.winner {
                Some(Side::First) => Outcomes::WIN,
                Some(Side::Second) => Outcomes::LOSS,
                None => Outcomes::DRAW,
            };
            let before =
                (self.glicko(game, &first.identity)?, self.glicko(game, &second.identity)?);
            let after = glicko2(&before.0, &before.1, &result, &Glicko2Config::new());
            self.rate(game, first, after.0)?;
            self.rate(game, second, after.1)?;
        }
        Ok(())
    }

    pub fn leaders(&self, game: GameId, asker: &Identity) -> Result<Vec<Leader>> {
        const LINE: &str = "SELECT name, rating, games, identity = ?2,
            (SELECT count(*) + 1 FROM ratings WHERE family = ?1 AND rating > own.rating)
            FROM ratings AS own WHERE family = ?1";
        let leader = |row: &Row| {
            let (name, rating, games, you, rank) = row.try_into()?;
            Ok(Leader { rank, name, rating: shown(rating), games, you })
        };
        let who = [game.family(), &asker.0];
        let mut top = self
            .database
            .prepare_cached(&format!("{LINE} ORDER BY rating DESC LIMIT {LEADERS}"))?;
        let mut leaders = top.query_map(who, leader)?.collect::<Result<Vec<_>, _>>()?;
        if !leaders.iter().any(|leader| leader.you) {
            let mut own = self.database.prepare_cached(&format!("{LINE} AND identity = ?2"))?;
            leaders.extend(own.query_row(who, leader).optional()?);
        }
        Ok(leaders)
    }

    fn glicko(&self, game: GameId, identity: &Identity) -> Result<Glicko2Rating> {
        let find =
            "SELECT rating, deviation, volatility FROM ratings WHERE family = ? AND identity = ?";
        let found = (self.database.prepare_cached(find)?)
            .query_row([game.family(), &identity.0], |row| <(f64, f64, f64)>::try_from(row));
        Ok(found.optional()?.map(Into::into).unwrap_or_default())
    }

    fn rate(&self, game: GameId, seat: &mut Seat, new: Glicko2Rating) -> Result<()> {
        let put = "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6, 1) ON CONFLICT DO UPDATE
            SET name = ?3, rating = ?4, deviation = ?5, volatility = ?6, games = games + 1";
        let Glicko2Rating { rating, deviation, volatility } = new;
        (self.database.prepare_cached(put)?).execute(params![
            game.family(),
            seat.identity.0,
            seat.name,
            rating,
            deviation,
            volatility
        ])?;
        seat.new_rating = Some(shown(rating));
        Ok(())
    }
}
