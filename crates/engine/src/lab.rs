//! What `kingme-lab` needs to make the engine's data. None of it is a stable interface.

use std::sync::Arc;

use kingme_game::History;

pub use crate::checkers::database::write_database;
pub use crate::checkers::judge::{FINISHING_PLIES, SCALE};
pub use crate::checkers::{index, layout};
use crate::engine::Untimed;
use crate::level::{Schooling, Strength};
use crate::search::{Breadth, MAX_PLY, Memory, Task, search};
pub use crate::search::{Found, Searchable};
use crate::{Database, Level, Limits, Style};

pub mod chess {
    pub use crate::chess::judge::{SCALE, WORDS, picture};
}

pub mod network {
    pub use crate::network::{
        HIDDEN_ONE, OUTPUT_ONE, Picture, RESULT_ONE, STAGES, WIDTH, for_each_input, write,
    };
}

pub mod linear {
    pub use crate::linear::{EARLIEST, Featured, Tally, Weight, write};
}

/// The engine without the text of a request and a report, which would cost more than a short search.
pub struct Player {
    strength: Strength,
    nodes: u64,
    style: Style,
    database: Option<Arc<Database>>,
    memory: Memory,
}

impl Player {
    /// A level as it is played, without the book, and stopped at `most_nodes`.
    pub fn of_level<G: Searchable>(level: Level, style: Style, most_nodes: u64) -> Self {
        Self {
            strength: level.strength(&G::LADDER),
            nodes: most_nodes,
            style,
            database: None,
            memory: Memory::default(),
        }
    }

    /// The full search, stopped at `nodes`.
    pub fn searching(nodes: u64, whim: i32) -> Self {
        let strength = Strength::new(MAX_PLY, 0, nodes, whim);
        Self { strength, nodes, style: Style::Balanced, database: None, memory: Memory::default() }
    }

    pub fn with_database(self, database: Option<Arc<Database>>) -> Self {
        Self { database, ..self }
    }

    /// Judges without the network, as it must before there is one.
    pub fn untrained(self) -> Self {
        Self { strength: self.strength.with(Schooling::None), ..self }
    }

    pub fn choose<G: Searchable>(
        &mut self,
        history: &History<G>,
        seed: u64,
    ) -> Option<Found<G::Move>> {
        let Self { strength, style, .. } = *self;
        let database = self.database.as_ref();
        let limits = Limits { nodes: Some(self.nodes), ..Limits::default() };
        let task = Task {
            history,
            database,
            strength,
            style,
            limits,
            seed,
            breadth: Breadth::Best(1),
            is_judging: false,
        };
        search(&task, &mut self.memory, &mut Untimed)
    }
}
