//! Grows the opening book from the start and from every ballot, likeliest positions first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use kingme_checkers::{Position, Rules};
use kingme_engine::Database;
use kingme_engine::lab::Player;
use kingme_game::{Game, History};
use kingme_games::GameId;

/// A move within this of the best is sound.
const SOUND: i32 = 10;
const MOST_CHOICES: usize = 4;

/// What a ply adds to a line's cost, beside the points that its moves gave up.
const PLY_COST: i32 = 6;
const BALLOT_COST: i32 = 6 * PLY_COST;

/// Appends to `path` until it has `positions` lines, so a run that is stopped goes on from there.
pub fn grow(
    path: &Path,
    positions: usize,
    nodes: u64,
    seed: u64,
    database: &Arc<Database>,
) -> Result<()> {
    let name = path.display();
    let mut file = (File::options().create(true).append(true).open(path))
        .with_context(|| format!("cannot open {name}"))?;
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    let written: HashMap<_, _> = text.lines().filter_map(|line| line.split_once('\t')).collect();

    let start = Position::start(Rules::AMERICAN);
    let ballots =
        GameId::default().ballots().into_iter().map(|ballot| (BALLOT_COST, ballot.join(" ")));
    let mut queue: BinaryHeap<_> = ballots.chain([(0, String::new())]).map(Reverse).collect();
    let (mut visited, mut lines) = (HashSet::new(), 0);
    while let Some(Reverse((cost, line))) = queue.pop().filter(|_| lines < positions) {
        let mut history = History::new(start);
        for code in line.split_whitespace() {
            history.push(history.current().parse_move(code)?);
        }
        let mut go_on =
            |code: &str, cost| queue.push(Reverse((cost, format!("{line} {code}").trim().into())));
        let position = history.current();
        if !visited.insert(position.key()) {
            continue;
        }
        if let [only] = position.legal_moves()[..] {
            go_on(&position.move_code(only), cost);
            continue;
        }
        let choices = if let Some(&choices) = written.get(line.as_str()) {
            choices.to_owned()
        } else {
            let choices = sound_moves(&history, nodes, seed, database);
            writeln!(file, "{line}\t{choices}")?;
            eprintln!("{} of {positions}: {line}", lines + 1);
            choices
        };
        let mut best = None;
        for (code, score) in choices.split(' ').filter_map(|choice| choice.split_once('=')) {
            let score: i32 =
                score.parse().with_context(|| format!("{name}: bad score {score:?}"))?;
            go_on(
                code,
                cost + PLY_COST + best.get_or_insert(score).saturating_sub(score).clamp(0, SOUND),
            );
        }
        lines += 1;
    }
    Ok(())
}

/// Best first, as the book writes them. A quick search weeds out those that lose outright.
fn sound_moves(
    history: &History<Position>,
    nodes: u64,
    seed: u64,
    database: &Arc<Database>,
) -> String {
    let mut scored: Vec<_> =
        history.current().legal_moves().into_iter().map(|mv| (0, mv)).collect();
    for (nodes, margin) in [(nodes / 10, 4 * SOUND), (nodes, SOUND)] {
        let mut player = Player::searching(nodes, 0).with_database(Some(Arc::clone(database)));
        for (score, mv) in &mut scored {
            let mut after = history.clone();
            after.push(*mv);
            *score =
                player.choose(&after, seed).map_or(i32::MAX, |reply| -reply.score.hundredths());
        }
        scored.sort_by_key(|&(score, _)| Reverse(score));
        let best = scored.first().map_or(0, |&(score, _)| score);
        scored.retain(|&(score, _)| score >= best - margin);
    }
    let word = |&(score, mv): &(i32, _)| format!("{}={score}", history.current().move_code(mv));
    scored.iter().take(MOST_CHOICES).map(word).collect::<Vec<_>>().join(" ")
}
