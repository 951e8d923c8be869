//! How each game is named, set up and explained on screen.

mod checkers;

use dioxus::prelude::*;
use kingme_engine::Level;
use kingme_game::Side;
use kingme_games::GameId;
use kingme_table::TimeControl;

use crate::board::{Mark, Scene};

/// The pieces of every game, as SVG symbols named `FAMILY-KIND`.
pub const ART: &str = include_str!("../../assets/art/checkers.svg");

/// The game's name without its rule set.
pub fn family(game: GameId) -> &'static str {
    match game {
        GameId::Checkers(_) => "checkers",
    }
}

/// The symbol that stands for a side.
pub fn emblem(game: GameId) -> String {
    match game {
        GameId::Checkers(_) => "checkers-man".into(),
    }
}

/// The controls that choose among a game's rule sets.
#[component]
pub fn RuleSwitches(game: GameId, onchange: EventHandler<GameId>) -> Element {
    match game {
        GameId::Checkers(rules) => checkers::switches(rules, onchange),
    }
}

/// The rules screen's sections.
pub fn lessons(game: GameId) -> Vec<Lesson> {
    match game {
        GameId::Checkers(rules) => checkers::lessons(rules),
    }
}

/// A rule in words, with a position that shows it.
pub struct Lesson {
    pub title: String,
    pub text: String,
    /// `None` is the start.
    pub fen: Option<&'static str>,
    /// Whether to mark the legal moves, which come from the real rules.
    pub show_moves: bool,
}

impl Lesson {
    pub fn scene(&self, game: GameId) -> Option<Scene> {
        let position = game.history(&self.fen.map_or_else(|| game.start_fen(), Into::into)).ok()?;
        let mut scene = Scene::new(game, position.diagram(), position.side_to_move());
        for plan in position.plans().iter().filter(|_| self.show_moves) {
            scene.mark(Mark::Movable, plan.path[0].cell());
            scene.show_prospect(plan, 0, Mark::Next);
        }
        Some(scene)
    }
}

pub fn rules_name(game: GameId) -> String {
    t!("rules-{game}")
}

pub fn level_name(level: Level) -> String {
    let number = level.number();
    t!("level-{number}")
}

pub fn colour_name(colour: &str) -> String {
    t!("colour-{colour}")
}

pub fn side_name(game: GameId, side: Side) -> String {
    let start = game.history(&game.start_fen());
    start.map(|start| colour_name(start.diagram().colours[side])).unwrap_or_default()
}

pub fn piece_name(colour: &str, kind: &str) -> String {
    t!("piece", colour = colour_name(colour), kind = t!("kind-{kind}"))
}

pub fn clock_name(clock: TimeControl) -> String {
    match clock {
        TimeControl::Untimed => t!("clock-summary-none"),
        TimeControl::PerTurn { seconds } => t!("clock-summary-turn", seconds = seconds),
        TimeControl::PerGame { seconds, increment } => {
            t!("clock-summary-game", minutes = seconds / 60, increment = increment)
        }
    }
}
