//! What the board shows of a game.

use kingme_game::Side;
use kingme_table::Table;

use super::Session;
use crate::board::Scene;

/// The position, with the path and the victims of the move that led to it.
pub fn last_move_scene(table: &Table, bottom: Side) -> Scene {
    let mut scene = Scene::new(table.record().game, table.position().diagram(), bottom);
    if let Some(plan) = table.played().last() {
        scene.show_last_move(plan);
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
        self.turn.misses.mark(&mut scene, &self.entry);
        self.turn.hint.mark(&mut scene);
        scene
    }
}
