//! What the board shows of a game.

use kingme_game::{Duty, Plan, Side};
use kingme_table::Table;

use super::Session;
use super::session::{Hint, Note};
use crate::board::{Mark, Scene, Trail};

/// The position, with the path and the victims of the move that led to it.
pub fn last_move_scene(table: &Table, bottom: Side) -> Scene {
    let mut scene = Scene::new(table.record().game, table.position().diagram(), bottom);
    if let Some(plan) = table.played().last() {
        scene.mark(Mark::Last, plan.cells());
        scene.ghosts.extend(plan.captures.iter().map(|capture| (capture.cell, capture.piece)));
        if plan.passed_victims().next().is_some() {
            scene.trails.push((Trail::Last, plan.cells()));
        }
    }
    scene
}

impl Session {
    /// The side whose pieces start at the bottom of the screen.
    pub(super) fn bottom(&self) -> Side {
        if !(self.preferences.turn_board && self.game.is_shared()) {
            return self.game.near;
        }
        // The board turns only once the last move has landed.
        let landing = self.stage.is_busy() && self.entry.hops() == 0;
        let side = self.table.position().side_to_move();
        if landing { !side } else { side }
    }

    pub fn scene(&self) -> Scene {
        let mut scene = last_move_scene(&self.table, self.bottom());
        scene.motion = self.stage.motion().cloned();
        let starts = self.entry.plans().iter().map(|plan| plan.path[0]);
        if let Some(plan) = self.entry.candidates().next() {
            self.show_entry(&mut scene, plan);
        }
        if self.entry.hops() == 0 {
            scene.mark(Mark::Movable, starts.clone());
        }
        if let Some(Note::Neglected(duty)) = self.turn.note {
            let captures = self.entry.plans().iter().filter_map(|plan| plan.captures.first());
            scene.mark(Mark::Urged, starts);
            scene.mark(
                Mark::Victim,
                captures.map(|capture| capture.cell).filter(|_| duty == Duty::Capture),
            );
            scene.pulse = self.turn.misses;
        }
        match &self.turn.hint {
            Hint::Shown(plan) if plan.is_drop() => {
                scene.mark(Mark::Hinted, plan.path.iter().copied());
            }
            Hint::Shown(plan) => scene.trails.push((Trail::Hint, plan.cells())),
            Hint::None | Hint::Wanted => {}
        }
        scene
    }

    /// Shows the move being entered. All its candidates agree with `plan` on the hops made so far.
    fn show_entry(&self, scene: &mut Scene, plan: &Plan) {
        let (hops, cells) = (self.entry.hops(), plan.cells());
        if hops > 0 {
            let piece = scene.diagram.put(cells[0], None);
            for capture in plan.captures.iter().filter(|capture| capture.hop < hops) {
                scene.diagram.put(capture.cell, None);
                scene.ghosts.retain(|&(cell, _)| cell != capture.cell);
                scene.ghosts.push((capture.cell, capture.piece));
            }
            scene.diagram.put(cells[hops], piece);
            scene.trails.push((Trail::Entered, cells[..=hops].to_vec()));
        }
        scene.choices = self.entry.choices();
        scene.mark(Mark::Selected, [plan.path[hops]]);
        let next = if self.entry.is_forked() { Mark::Fork } else { Mark::Next };
        for candidate in self.entry.candidates() {
            scene.show_prospect(candidate, hops, next);
        }
    }
}
