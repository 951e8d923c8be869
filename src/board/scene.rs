//! The description that the board draws.

use kingme_game::{Cell, Diagram, Piece, Plan, Side, Spot};
use kingme_games::GameId;
use kingme_table::{Entry, Millis};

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
    pub marks: Vec<(Spot, Mark)>,
    pub trails: Vec<(Trail, Vec<Cell>)>,
    /// Pieces just taken, left as faint outlines.
    pub ghosts: Vec<(Cell, Piece)>,
    pub motion: Option<Motion>,
    /// What the selected piece may become, while its player is being asked.
    pub choices: Vec<(Spot, Piece)>,
    /// Changing this restarts the pulse of [`Mark::Urged`].
    pub pulse: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Last,
    Check,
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
    /// Where a hint says to touch, before it shows a path or if there is none to draw.
    Hinted,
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
    /// It comes out of a hand.
    pub drops: bool,
    /// Where a second piece slides from and to.
    pub escort: Option<(Cell, Cell)>,
    pub promotion: Option<Promotion>,
}

/// A piece that changes at the end of its move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Promotion {
    pub before: Piece,
    /// Whether it gets the whole crowning, or simply turns over.
    pub grand: bool,
}

impl Scene {
    pub fn new(game: GameId, diagram: Diagram, bottom: Side) -> Self {
        let (marks, trails, ghosts, choices, motion, pulse) = Default::default();
        let check = diagram.check;
        let mut scene = Self {
            art: game.family(),
            diagram,
            bottom,
            marks,
            trails,
            ghosts,
            motion,
            choices,
            pulse,
        };
        scene.mark(Mark::Check, check);
        scene
    }

    pub fn mark(&mut self, mark: Mark, spots: impl IntoIterator<Item = impl Into<Spot>>) {
        for spot in spots.into_iter().map(Into::into) {
            if !self.has(spot, mark) {
                self.marks.push((spot, mark));
            }
        }
    }

    pub fn has(&self, spot: impl Into<Spot>, mark: Mark) -> bool {
        self.marks.contains(&(spot.into(), mark))
    }

    /// Where the first of a mark is.
    pub(super) fn find(&self, mark: Mark) -> Option<Spot> {
        self.marks.iter().find(|(_, other)| *other == mark).map(|&(spot, _)| spot)
    }

    /// Marks the path and the victims of the move that led to the position.
    pub fn show_last_move(&mut self, plan: &Plan) {
        self.mark(Mark::Last, plan.cells());
        self.ghosts.extend(plan.captures.iter().map(|capture| (capture.cell, capture.piece)));
        if plan.passed_victims().next().is_some() {
            self.trails.push((Trail::Last, plan.cells()));
        }
    }

    /// Points out a move that has not been made.
    pub fn suggest(&mut self, plan: &Plan) {
        if plan.is_drop() {
            self.mark(Mark::Hinted, plan.path.iter().copied());
        } else {
            self.trails.push((Trail::Hint, plan.cells()));
        }
    }

    /// Shows the move being entered, if one is.
    pub fn show_entry(&mut self, entry: &Entry) {
        // All its candidates agree on the hops made so far.
        let Some(plan) = entry.candidates().next() else { return };
        let (hops, cells) = (entry.hops(), plan.cells());
        if hops > 0 {
            let piece = self.diagram.put(cells[0], None);
            for capture in plan.captures.iter().filter(|capture| capture.hop < hops) {
                self.diagram.put(capture.cell, None);
                self.ghosts.retain(|&(cell, _)| cell != capture.cell);
                self.ghosts.push((capture.cell, capture.piece));
            }
            self.diagram.put(cells[hops], piece);
            self.trails.push((Trail::Entered, cells[..=hops].to_vec()));
        }
        self.choices = entry.choices();
        self.mark(Mark::Selected, [plan.path[hops]]);
        let next = if entry.is_forked() { Mark::Fork } else { Mark::Next };
        for candidate in entry.candidates() {
            self.show_prospect(candidate, hops, next);
        }
    }

    /// Marks what is left of a move after `hops`, with `next` on its next landing.
    pub fn show_prospect(&mut self, plan: &Plan, hops: usize, next: Mark) {
        let ahead = || plan.path[hops + 1..].iter().filter_map(|spot| spot.cell());
        self.mark(next, ahead().take(1).chain(plan.escort.map(|(from, _)| from)));
        self.mark(Mark::Later, ahead().skip(1));
        let prey: Vec<_> = plan.passed_victims().filter(|capture| capture.hop >= hops).collect();
        if !prey.is_empty() {
            self.mark(Mark::Prey, prey.iter().map(|capture| capture.cell));
            self.trails.push((Trail::Prospect, plan.cells()[hops..].to_vec()));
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
