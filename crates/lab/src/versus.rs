//! A match between two programs that speak UCI, to judge a change by.

use std::io::{BufRead, BufReader, Write};
use std::ops::Range;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use kingme_engine::lab::{Player, Searchable};
use kingme_game::{DECLARATION, History, Side};

use crate::contest::{MOST_PLIES, Tally, random_opening};

const OPENING_PLIES: usize = 6;

/// An opening with a greater lead than this would say little about the players.
const FAIR: i32 = 70;

/// `go` is what follows that word in each command, such as `nodes 5000`.
pub fn run<G: Searchable>(
    start: &G,
    commands: [&str; 2],
    go: &str,
    seeds: Range<u64>,
) -> Result<()> {
    let mut programs = [Program::start(commands[0])?, Program::start(commands[1])?];
    let mut tally = Tally::default();
    for seed in seeds {
        let opening = fair_opening(start, seed).context("no opening is fair")?;
        let mut game = |seat| play(opening.clone(), &mut programs, seat, go);
        tally.add([game(Side::First)?, game(Side::Second)?]);
        eprintln!("seed {seed}: {tally}");
    }
    println!("{tally}");
    Ok(())
}

fn fair_opening<G: Searchable>(start: &G, seed: u64) -> Option<G> {
    let openings =
        (0..1_000).map(|attempt| random_opening(start, OPENING_PLIES, seed << 10 | attempt));
    let is_fair = |opening: &History<G>| {
        let found = Player::searching(5_000, 0).choose(opening, seed);
        found.is_some_and(|found| found.score.hundredths().abs() <= FAIR)
    };
    openings.into_iter().find(is_fair).map(|opening| opening.current().clone())
}

/// Returns the winner. The first program plays `seat`.
fn play<G: Searchable>(
    start: G,
    programs: &mut [Program; 2],
    seat: Side,
    go: &str,
) -> Result<Option<Side>> {
    for program in &mut *programs {
        program.ask("ucinewgame\nisready", "readyok")?;
    }
    let mut command = format!("position fen {} moves", start.fen());
    let mut history = History::new(start);
    for _ in 0..MOST_PLIES {
        let (position, side) = (history.current(), history.current().side_to_move());
        if let Some(outcome) = position.outcome(history.earlier()) {
            return Ok(outcome.winner);
        }
        let mv = if let [only] = position.legal_moves()[..] {
            only
        } else {
            let program = &mut programs[usize::from(side != seat)];
            let answer = program.ask(&format!("{command}\ngo {go}"), "bestmove")?;
            match answer.split_whitespace().nth(1).unwrap_or_default() {
                DECLARATION if position.can_declare() => return Ok(Some(side)),
                code => position.parse_move(code)?,
            }
        };
        command = format!("{command} {}", position.move_code(mv));
        history.push(mv);
    }
    Ok(None)
}

struct Program {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Program {
    fn start(command: &str) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut process = (Command::new(words.next().unwrap_or_default()).args(words))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {command:?}"))?;
        let output = BufReader::new(process.stdout.take().context("it has no output")?);
        let mut program = Self { process, output };
        program.ask("uci", "uciok")?;
        Ok(program)
    }

    /// Sends `lines`, and returns the first line of the answer that starts with `reply`.
    fn ask(&mut self, lines: &str, reply: &str) -> Result<String> {
        let input = self.process.stdin.as_mut().context("it has no input")?;
        input.write_all(format!("{lines}\n").as_bytes())?;
        for line in (&mut self.output).lines() {
            let line = line?;
            if line.starts_with(reply) {
                return Ok(line);
            }
        }
        bail!("a program stopped before answering {reply}")
    }
}

impl Drop for Program {
    /// Waiting closes its input, which ends it.
    fn drop(&mut self) {
        self.process.wait().ok();
    }
}
