//! What every reader does: grow a tree move by move, and say where that went wrong.

use std::fmt;

use kingme_game::Game;
use kingme_games::GameId;
use serde::{Deserialize, Serialize};

use crate::{NodeId, START, Tree, TreeError, one_line};

/// What came of reading one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// As much of it as is legal, unless it was refused whole.
    pub tree: Option<Tree>,
    /// The first thing wrong with it.
    pub fault: Option<Fault>,
    /// How much of the source has now been read, in hundredths.
    pub percent: u8,
}

impl Reading {
    pub(crate) fn refused(cause: impl fmt::Display) -> Self {
        Self { tree: None, fault: Some(Fault::of_whole(cause)), percent: 100 }
    }
}

/// Something wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// The number and the text of the move at fault, if one is.
    pub at: Option<(usize, String)>,
    /// What is wrong.
    pub cause: String,
}

impl Fault {
    /// One that is not about any move.
    pub fn of_whole(cause: impl fmt::Display) -> Self {
        Self::new(None, cause)
    }

    /// A file can make any quotation as long as it likes, so both are cut short.
    fn new(at: Option<(usize, &str)>, cause: impl fmt::Display) -> Self {
        let brief = |text: &str, most| one_line(&text.chars().take(most).collect::<String>());
        let at = at.map(|(number, text)| (number, brief(text, 40)));
        Self { at, cause: brief(&cause.to_string(), 300) }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((number, text)) = &self.at {
            write!(formatter, "move {number} ({text}): ")?;
        }
        formatter.write_str(&self.cause)
    }
}

pub(crate) struct Builder<G> {
    pub tree: Tree,
    /// The move that the next one follows.
    pub at: NodeId,
    positions: Vec<G>,
    fault: Option<Fault>,
}

impl<G: Game> Builder<G> {
    /// `fen` is the start, unless that is the usual one, which `usual` is.
    pub fn new(game: GameId, usual: &G, fen: Option<&str>) -> Result<Self, TreeError> {
        let start = fen.map_or_else(|| Ok(usual.clone()), |fen| usual.with_problem(fen))?;
        Ok(Self {
            tree: Tree::new(game, start.fen()),
            at: START,
            positions: vec![start],
            fault: None,
        })
    }

    pub fn position(&self) -> &G {
        &self.positions[self.at]
    }

    pub fn play(&mut self, mv: G::Move) -> Result<(), TreeError> {
        let (code, next) = (self.position().move_code(mv), self.position().play(mv));
        self.at = self.tree.add(self.at, code)?;
        self.positions.push(next);
        Ok(())
    }

    pub fn comment(&mut self, separator: char, text: &str) {
        append(&mut self.tree.nodes[self.at].comment, separator, text);
    }

    /// Notes a fault in the next move, unless there has been one already.
    pub fn fail(&mut self, number: usize, text: &str, cause: impl fmt::Display) {
        self.fault.get_or_insert_with(|| Fault::new(Some((number, text)), cause));
    }

    pub fn finish(self) -> Reading {
        Reading { tree: Some(self.tree), fault: self.fault, percent: 100 }
    }
}

pub(crate) fn append(comment: &mut String, separator: char, text: &str) {
    if !comment.is_empty() && !text.is_empty() {
        comment.push(separator);
    }
    comment.push_str(text);
}
