-- The milliseconds for which the server has run. Every time in a room is on this scale.
CREATE TABLE uptime (ms INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);

-- `room` and `move` are JSON.
CREATE TABLE rooms (code TEXT PRIMARY KEY, room TEXT NOT NULL) STRICT;
CREATE TABLE moves (
    room TEXT NOT NULL,
    ply INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (room, ply)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    family TEXT NOT NULL,
    identity TEXT NOT NULL,
    name TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (family, identity)
) STRICT;
CREATE INDEX leaders ON ratings (family, rating DESC);
