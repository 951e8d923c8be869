//! The Universal Chess Interface, with each game's own positions and moves, and its shogi dialect.

mod go;
mod searcher;

use std::io::{BufRead, stdin};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use kingme_engine::{Database, Engine, Request};
use kingme_games::GameId;
use rand::TryRng;

use self::go::Go;
use self::searcher::{Dialect, Searcher, say};
use crate::UciOptions;

struct Session<'a> {
    options: &'a UciOptions,
    dialect: Dialect,
    seed: u64,
    /// `None` after a bad `position`, so that `go` never answers for the one before it.
    position: Option<Request>,
    searcher: Searcher,
}

/// Answers commands until `quit` or the end of input. A bad command is reported and skipped, and
/// makes the exit status non-zero.
pub fn serve(options: &UciOptions) -> Result<ExitCode> {
    let (game, mut engine) = (options.game, Engine::default());
    if !options.no_database && game == GameId::default() {
        engine.set_database(Database::built_in()?.into());
    }
    let mut session = Session {
        options,
        dialect: Dialect::Uci,
        seed: options.seed.map_or_else(|| rand::rngs::SysRng.try_next_u64(), Ok)?,
        position: Some(Request::new(game, game.start_fen(), Vec::new())),
        searcher: Searcher::new(engine),
    };
    let mut status = ExitCode::SUCCESS;
    for line in stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).replace('\u{feff}', "");
        let words: Vec<_> = line.split_whitespace().collect();
        if words == ["quit"] {
            session.searcher.stop();
            break;
        }
        if let Err(error) = session.obey(&words) {
            eprintln!("error: {error}");
            status = ExitCode::FAILURE;
        }
    }
    session.searcher.finish();
    Ok(status)
}

impl Session<'_> {
    fn obey(&mut self, words: &[&str]) -> Result<()> {
        match words {
            // Shogi interfaces send those two options unasked, and neither has anything to set.
            []
            | ["debug" | "gameover", ..]
            | ["setoption", "name", "USI_Hash" | "USI_Ponder", ..] => {}
            [greeting @ ("uci" | "usi")] => {
                self.dialect = if *greeting == "usi" { Dialect::Usi } else { Dialect::Uci };
                say(concat!("id name King Me ", env!("CARGO_PKG_VERSION")));
                say("id author the King Me contributors");
                say(&format!("{greeting}ok"));
            }
            ["isready"] => say("readyok"),
            ["ucinewgame" | "usinewgame"] => {
                self.searcher.reset();
                self.seed = self.seed.wrapping_add(1);
            }
            ["position", rest @ ..] => {
                self.position = None;
                self.position = Some(parse_position(self.options.game, rest)?);
            }
            // The other end waits for an answer, whatever went wrong.
            ["go", rest @ ..] => self.go(rest).inspect_err(|_| self.dialect.answer(None))?,
            ["stop"] => self.searcher.stop(),
            ["setoption", ..] => bail!("there are no options: use the command line's flags"),
            _ => bail!("unknown command {:?}", words.join(" ")),
        }
        Ok(())
    }

    fn go(&mut self, words: &[&str]) -> Result<()> {
        self.searcher.finish();
        let mut request = self.position.clone().context("go needs a valid position first")?;
        let starter = request.game.history(&request.start)?.side_to_move();
        let turn = if request.moves.len() % 2 == 0 { starter } else { !starter };
        let Go { limits, infinite } = Go::parse(words, turn, request.game.description().white)?;
        (request.level, request.limits, request.seed) = (self.options.level, limits, self.seed);
        (request.style, request.book) = (self.options.style, !self.options.no_book);
        self.searcher.start(request, infinite, self.dialect);
        Ok(())
    }
}

fn parse_position(game: GameId, words: &[&str]) -> Result<Request> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = match parts.next().unwrap_or_default() {
        ["startpos"] => game.start_fen(),
        ["fen" | "sfen", fen @ ..] => fen.join(" "),
        _ => bail!("position takes startpos, fen or sfen, then moves"),
    };
    let moves = parts.next().unwrap_or_default().iter().map(|&code| code.into()).collect();
    let request = Request::new(game, start, moves);
    request.check()?;
    Ok(request)
}
