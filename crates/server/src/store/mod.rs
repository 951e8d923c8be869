//! The database. One transaction is always open, and [`Store::commit`] makes it durable.

mod ratings;

use std::fmt::Write;
use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use kingme_table::{Millis, Ply};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::room::{Room, Stored};

/// Each takes the database from the version before it to its own. Never edit one that is released.
const MIGRATIONS: [&str; 1] = [include_str!("../../migrations/1.sql")];

/// Who a player is: the hash of their key, so that a copy of the database opens no seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Identity(String);

impl Identity {
    pub fn of(key: &str) -> Self {
        let mut hash = String::new();
        for byte in Sha256::digest(key) {
            write!(hash, "{byte:02x}").ok();
        }
        Self(hash)
    }
}

pub struct Store {
    database: Connection,
    _lock: Option<File>,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Self> {
        let open = || {
            fs::create_dir_all(folder)?;
            let lock = File::create(folder.join("lock"))?;
            lock.try_lock().map_err(|_| anyhow!("another server is using it"))?;
            Self::migrated(Connection::open(folder.join("kingme.sqlite"))?, Some(lock))
        };
        open().with_context(|| format!("cannot open the database in {}", folder.display()))
    }

    pub fn in_memory() -> Result<Self> {
        Self::migrated(Connection::open_in_memory()?, None)
    }

    fn migrated(database: Connection, lock: Option<File>) -> Result<Self> {
        let version: usize = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
        ensure!(version <= MIGRATIONS.len(), "it has version {version}, from a newer server");
        database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN")?;
        for migration in &MIGRATIONS[version..] {
            database.execute_batch(migration)?;
        }
        database.pragma_update(None, "user_version", MIGRATIONS.len())?;
        database.execute_batch("COMMIT; BEGIN")?;
        Ok(Self { database, _lock: lock })
    }

    /// How long the server had run, over all its runs, at the last commit.
    pub fn uptime(&self) -> Result<Millis> {
        Ok(self.database.query_row("SELECT ms FROM uptime", [], |row| row.get(0))?)
    }

    pub fn commit(&self, now: Millis) -> Result<()> {
        self.database.prepare_cached("UPDATE uptime SET ms = ?")?.execute([now])?;
        Ok(self.database.execute_batch("COMMIT; BEGIN")?)
    }

    /// A room that cannot be read is named on standard error, and stays in the database.
    pub fn rooms(&self, now: Millis) -> Result<Vec<(String, Room)>> {
        let mut moves =
            self.database.prepare("SELECT move FROM moves WHERE room = ? ORDER BY ply")?;
        let mut restore = |code: &str, stored: &str| -> Result<Room> {
            let texts = moves.query_map([code], |row| row.get::<_, String>(0))?;
            let plies = texts
                .map(|text| Ok(serde_json::from_str::<Ply>(&text?)?))
                .collect::<Result<_>>()?;
            Ok(Room::restore(serde_json::from_str(stored)?, plies, now)?)
        };
        let mut rooms = Vec::new();
        for row in self
            .database
            .prepare("SELECT code, room FROM rooms")?
            .query_map([], |row| row.try_into())?
        {
            let (code, stored): (String, String) = row?;
            match restore(&code, &stored) {
                Ok(room) => rooms.push((code, room)),
                Err(error) => eprintln!("warning: room {code} is left out: {error}"),
            }
        }
        Ok(rooms)
    }

    /// `moves` follow the first `kept`, and replace any others.
    pub fn put_room(&self, code: &str, room: &Stored, kept: usize, moves: &[Ply]) -> Result<()> {
        let put = "INSERT INTO rooms VALUES (?1, ?2) ON CONFLICT DO UPDATE SET room = ?2";
        self.database.prepare_cached(put)?.execute([code, &serde_json::to_string(room)?])?;
        self.cut_moves(code, kept)?;
        let mut add = self.database.prepare_cached("INSERT INTO moves VALUES (?, ?, ?)")?;
        for (ply, each) in (kept..).zip(moves) {
            add.execute(params![code, ply, serde_json::to_string(each)?])?;
        }
        Ok(())
    }

    pub fn delete_room(&self, code: &str) -> Result<()> {
        self.database.prepare_cached("DELETE FROM rooms WHERE code = ?")?.execute([code])?;
        self.cut_moves(code, 0)
    }

    fn cut_moves(&self, code: &str, kept: usize) -> Result<()> {
        let cut = "DELETE FROM moves WHERE room = ? AND ply >= ?";
        self.database.prepare_cached(cut)?.execute(params![code, kept])?;
        Ok(())
    }
}
