use std::sync::LazyLock;

use crate::{Goal, table};

/// An idea in checkers, and a position to try it in. Its words are the messages `lesson-ID` and
/// `lesson-ID-title`.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// Its name, which progress knows it by.
    pub id: &'static str,
    /// `opening`, `middle` or `ending`.
    pub phase: &'static str,
    /// The position.
    pub fen: &'static str,
    /// What is asked.
    pub goal: Goal,
    /// The first move that shows the idea.
    pub key: &'static str,
    /// A first move that misses the goal, where the lesson claims that one does.
    pub trap: Option<&'static str>,
}

impl Lesson {
    /// Every lesson, in the order to take them.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> =
            LazyLock::new(|| table(include_str!("../../../assets/school/lessons.tsv"), read));
        &ALL
    }
}

fn read([id, phase, fen, goal, key, trap]: [&'static str; 6]) -> Option<Lesson> {
    let goal = match goal {
        "win" => Goal::Win,
        "finish" => Goal::Finish,
        hold => Goal::Hold(hold.strip_prefix("hold ")?.parse().ok()?),
    };
    Some(Lesson { id, phase, fen, goal, key, trap: Some(trap).filter(|&trap| trap != "-") })
}
