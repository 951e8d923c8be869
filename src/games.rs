//! The words and the art for each game, which are found by the names in its description.

use kingme_engine::{Level, Style};
use kingme_game::{Custom, Piece, Side};
use kingme_games::{GameId, Handicap};
use kingme_table::TimeControl;

/// The pieces of every game, as SVG symbols named `FAMILY-KIND`.
pub const ART: &str = concat!(
    include_str!("../assets/art/checkers.svg"),
    include_str!("../assets/art/chess.svg"),
    include_str!("../assets/art/shogi.svg"),
);

pub fn has_custom(game: GameId, custom: Custom) -> bool {
    game.description().customs.contains(&custom)
}

/// The piece that stands for a side.
pub fn emblem(game: GameId, side: Side) -> Piece {
    Piece { side, kind: game.description().emblem }
}

pub fn family_name(game: GameId) -> String {
    let family = game.family();
    t!("family-{family}")
}

/// The rule set, or the handicap if there is one.
pub fn rules_name(game: GameId, handicap: Option<Handicap>) -> String {
    handicap.map_or_else(
        || t!("rules-{game}"),
        |handicap| t!("with-handicap", handicap = handicap_name(handicap)),
    )
}

/// What a game is called: by its rule set, or by the handicap that it starts from.
pub fn title(game: GameId, start: &str) -> String {
    rules_name(game, game.handicap_at(start))
}

pub fn handicap_name(handicap: Handicap) -> String {
    let id = handicap.id();
    t!("handicap-{id}")
}

pub fn level_name(level: Level) -> String {
    let number = level.number();
    t!("level-{number}")
}

pub fn style_name(style: Style) -> String {
    let id = style.id();
    t!("style-{id}")
}

pub fn colour_name(colour: &str) -> String {
    t!("colour-{colour}")
}

pub fn side_name(game: GameId, side: Side) -> String {
    colour_name(game.description().colours[side])
}

pub fn kind_name(kind: &str) -> String {
    t!("kind-{kind}")
}

pub fn piece_name(colour: &str, kind: &str) -> String {
    t!("piece", colour = colour_name(colour), kind = kind_name(kind))
}

pub fn clock_name(clock: TimeControl) -> String {
    match clock {
        TimeControl::Untimed => t!("clock-summary-none"),
        TimeControl::PerTurn { seconds } => t!("clock-summary-turn", seconds = seconds),
        TimeControl::PerGame { seconds, increment } => {
            t!("clock-summary-game", minutes = seconds / 60, increment = increment)
        }
        TimeControl::Byoyomi { seconds, period } => {
            t!("clock-summary-byoyomi", minutes = seconds / 60, period = period)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_in_the_lessons_and_their_moves_has_art_and_a_name() {
        for game in GameId::families() {
            for lesson in game.description().lessons {
                let position = game.history(lesson.fen).unwrap();
                let standing =
                    position.diagram().squares.into_iter().filter_map(|square| square.piece);
                for Piece { kind, .. } in
                    standing.chain(position.plans().iter().map(kingme_game::Plan::arrival))
                {
                    assert!(
                        ART.contains(&format!("id=\"{}-{kind}\"", game.family())),
                        "{game} {kind}"
                    );
                    assert!(!kind_name(kind).starts_with("kind-"), "{kind}");
                }
            }
        }
    }
}
