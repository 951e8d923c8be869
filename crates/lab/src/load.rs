//! Many games at once through a server that this starts itself, on loopback.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use kingme_game::Side;
use kingme_games::GameId;
use kingme_protocol::{Action, Message, Request, Room, Terms, VERSION};
use kingme_table::TimeControl;
use rand::prelude::*;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::{self, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::contest::seeded;

const PACE: Duration = Duration::from_secs(3);
const PATIENCE: Duration = Duration::from_secs(10);
const SCRIPTS: u32 = 300;

/// Games begin this far apart, until all are under way.
const RAMP: Duration = Duration::from_millis(2);

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// Plays `games` of all three families, each with a move every three seconds, and prints how long
/// a move takes from one player to the other while all of them are under way.
pub fn run(program: &Path, games: u32, moves: u32) -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let data = tempfile::tempdir()?;
    let mut command = Command::new(program);
    command
        .args(["--listen", "127.0.0.1:0", "--max-per-address", "20000", "--data"])
        .arg(data.path());
    let started = command.stdout(Stdio::piped()).spawn();
    let mut server =
        Server(started.with_context(|| format!("cannot start {}", program.display()))?);
    let line = server.0.stdout.take().and_then(|output| BufReader::new(output).lines().next());
    let port: u16 = line
        .context("the server did not start")??
        .rsplit(':')
        .next()
        .unwrap_or_default()
        .parse()?;

    let ramp_moves = u32::try_from((RAMP * games).as_secs() / PACE.as_secs())? + 2;
    let scripts: Vec<_> =
        (0..SCRIPTS).map(|seed| script(seed, ramp_moves + moves)).collect::<Result<_>>()?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let mut relays = runtime.block_on(async {
        let start = Instant::now();
        let play = |(number, script): (u32, &Script)| {
            let first_move = start + PACE + PACE * number / games;
            let counted = start + PACE * (1 + ramp_moves);
            tokio::spawn(play(
                port,
                number,
                script.clone(),
                start + RAMP * number,
                first_move,
                counted..counted + PACE * moves,
            ))
        };
        let (tasks, mut relays): (Vec<_>, _) =
            ((0..games).zip(scripts.iter().cycle()).map(play).collect(), Vec::new());
        for task in tasks {
            relays.extend(task.await??);
        }
        anyhow::Ok(relays)
    })?;
    relays.sort_unstable();
    let [median, p99, most] = [50, 99, 100].map(|share| relays[(relays.len() - 1) * share / 100]);
    let status = fs::read_to_string(format!("/proc/{}/status", server.0.id())).unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim();
    println!(
        "{games} games, {} moves: median {median:.1?}, p99 {p99:.1?}, most {most:.1?}; server's peak memory {peak}",
        relays.len()
    );
    Ok(())
}

type Script = (GameId, Vec<String>);

/// Random moves that do not end the game.
fn script(seed: u32, plies: u32) -> Result<Script> {
    let (families, mut rng) = (GameId::families(), seeded(seed.into()));
    let game = families[seed as usize % families.len()];
    loop {
        let mut position = game.history(&game.start_fen())?;
        let moves = (0..plies).map(|_| {
            Some(position.play(&position.plans().choose(&mut rng)?.code.clone()).ok()?.code)
        });
        if let Some(moves) = moves.collect() {
            return Ok((game, moves));
        }
    }
}

async fn play(
    port: u16,
    number: u32,
    (game, moves): Script,
    begin: Instant,
    mut due: Instant,
    counted: std::ops::Range<Instant>,
) -> Result<Vec<Duration>> {
    sleep_until(begin).await;
    let mut players =
        [Client::connect(port, 2 * number).await?, Client::connect(port, 2 * number + 1).await?];
    players[0]
        .send(&Request::Create(Terms {
            game,
            clock: TimeControl::PerGame { seconds: 600, increment: 5 },
        }))
        .await?;
    let room = players[0].room_at(0).await?;
    players[1].send(&Request::Join(room.code)).await?;
    players[1].room_at(0).await?;
    if room.you == Some(Side::Second) {
        players.swap(0, 1);
    }
    while due < Instant::now() {
        due += PACE;
    }
    let mut relays = Vec::new();
    for (turn, code) in (0..).zip(moves) {
        if due >= counted.end {
            break;
        }
        sleep_until(due).await;
        let sent = Instant::now();
        players[0].send(&Request::Act { turn, action: Action::Move(code) }).await?;
        players[1].room_at(turn + 1).await?;
        relays.extend(counted.contains(&due).then(|| sent.elapsed()));
        players[0].room_at(turn + 1).await?;
        players.swap(0, 1);
        due += PACE;
    }
    // Leaving early would lighten the load on those still playing.
    sleep_until(counted.end + PACE / 3).await;
    Ok(relays)
}

struct Client(WebSocketStream<TcpStream>);

impl Client {
    async fn connect(port: u16, number: u32) -> Result<Self> {
        let stream = TcpStream::connect(("127.0.0.1", port)).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(1_024);
        let mut client =
            Self(client_async_with_config("ws://127.0.0.1/ws", stream, Some(config)).await?.0);
        client
            .send(&Request::Hello {
                version: VERSION,
                key: format!("{number:032}"),
                name: number.to_string(),
            })
            .await?;
        Ok(client)
    }

    async fn send(&mut self, request: &Request) -> Result<()> {
        Ok(self.0.send(serde_json::to_string(request)?.into()).await?)
    }

    async fn room_at(&mut self, turn: u64) -> Result<Room> {
        loop {
            let frame = timeout(PATIENCE, self.0.next()).await?.context("the server hung up")??;
            let tungstenite::Message::Text(text) = frame else { continue };
            match serde_json::from_str(&text)? {
                Message::Room(room) if room.turn == turn => return Ok(*room),
                Message::Refused(refusal) => bail!("the server refused: {refusal:?}"),
                _ => {}
            }
        }
    }
}
