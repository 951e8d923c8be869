//! The description that the board draws.

use kingme_game::{Cell, Diagram, Piece, Plan, Side};
use kingme_games::GameId;
use kingme_table::Millis;

/// From the start of a crowning until the second piece lands. `crowning.css` is timed to match.
pub const CROWN_LANDS_MS: Millis = 380;

/// The length of a whole crowning.
pub const CROWNING_MS: Millis = 1400;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The prefix of the pieces' symbols in `assets/art`.
    pub art: &'static str,
    pub diagram: Diagram,
    /// The side that looks at the board from the bottom of the screen.
    pub bottom: Side,
    pub marks: Vec<(Cell, Mark)>,
    pub trails: Vec<(Trail, Vec<Cell>)>,
    /// Pieces just taken, left as faint outlines.
    pub ghosts: Vec<(Cell, Piece)>,
    pub motion: Option<Motion>,
    /// Changing this restarts the pulse of [`Mark::Urged`].
    pub pulse: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Last,
    Movable,
    /// The piece that has to move, after another was touched.
    Urged,
    Selected,
    /// Where the selected piece can land next.
    Next,
    /// The same, while the player is being asked to choose between routes.
    Fork,
    /// Where it can land after that.
    Later,
    /// A piece that must be taken.
    Victim,
    /// A piece that the selected one could take.
    Prey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trail {
    Last,
    Entered,
    Prospect,
    Hint,
}

/// A piece on its way. The diagram already has it at the end.
#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    /// Tells one movement from the next, so that each is animated once.
    pub serial: u64,
    /// Where it slides from and each place where it lands. One cell alone means no slide.
    pub cells: Vec<Cell>,
    pub hop_ms: Millis,
    /// The ghosts that it makes, each with the slide that passes over it, if one does.
    pub victims: Vec<(Cell, Option<usize>)>,
    /// What the piece is until it is crowned at the end.
    pub crowns: Option<Piece>,
}

impl Scene {
    pub fn new(game: GameId, diagram: Diagram, bottom: Side) -> Self {
        let (marks, trails, ghosts) = Default::default();
        Self {
            art: crate::games::family(game),
            diagram,
            bottom,
            marks,
            trails,
            ghosts,
            motion: None,
            pulse: 0,
        }
    }

    pub fn mark(&mut self, mark: Mark, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            if !self.has(cell, mark) {
                self.marks.push((cell, mark));
            }
        }
    }

    pub fn has(&self, cell: Cell, mark: Mark) -> bool {
        self.marks.contains(&(cell, mark))
    }

    /// Marks what is left of a move after `hops`, with `next` on its next landing.
    pub fn show_prospect(&mut self, plan: &Plan, hops: usize, next: Mark) {
        let ahead = &plan.cells()[hops..];
        self.mark(next, ahead.iter().skip(1).take(1).copied());
        self.mark(Mark::Later, ahead.iter().skip(2).copied());
        if !plan.captures.is_empty() {
            let prey = plan.captures.iter().filter(|capture| capture.hop >= hops);
            self.mark(Mark::Prey, prey.map(|capture| capture.cell));
            self.trails.push((Trail::Prospect, ahead.to_vec()));
        }
    }

    /// The column and row on the screen, from the top left.
    pub fn place(&self, cell: Cell) -> (i32, i32) {
        let (file, rank) = (i32::from(cell.file), i32::from(cell.rank));
        match self.bottom {
            Side::First => (file, i32::from(self.diagram.ranks) - 1 - rank),
            Side::Second => (i32::from(self.diagram.files) - 1 - file, rank),
        }
    }

    /// The same, as the variables that `board.css` positions things by.
    pub(super) fn place_style(&self, cell: Cell) -> String {
        let (x, y) = self.place(cell);
        format!("--x:{x};--y:{y}")
    }
}
