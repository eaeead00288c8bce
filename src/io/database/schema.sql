-- The reference database, version 1. docs/database.md explains it.

-- A file or a folder that has been added.
CREATE TABLE sources (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE,
    -- With its repeats.
    games INTEGER NOT NULL
) STRICT;

-- Of players and events. One that is unknown is the empty name.
CREATE TABLE names (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    -- In lower case and without accents.
    folded TEXT NOT NULL
) STRICT;

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    source INTEGER NOT NULL,
    -- A checksum of the moves, the players and the year, by which a repeat is found.
    checksum INTEGER NOT NULL,
    black INTEGER NOT NULL,
    white INTEGER NOT NULL,
    event INTEGER NOT NULL,
    year INTEGER,
    month INTEGER,
    day INTEGER,
    -- A win without a score is 64 to 0, and has an ending: resignation, time or ruling.
    black_score INTEGER,
    white_score INTEGER,
    ending TEXT,
    -- A board string, unless it is the usual start.
    start TEXT,
    -- A byte for each disc placed: 0 is a1, 1 is b1, 63 is h8.
    moves BLOB NOT NULL,
    -- The game as SGF, if it has variations or comments.
    annotated TEXT
) STRICT;
CREATE INDEX games_by_checksum ON games (checksum);

-- The other sources that have a game. It passes to one of them when its own is removed.
CREATE TABLE repeats (
    game INTEGER NOT NULL,
    source INTEGER NOT NULL,
    PRIMARY KEY (game, source)
) STRICT, WITHOUT ROWID;

-- The index of positions, which follows from the games alone. src/database/index.rs has its layout.
CREATE TABLE blocks (
    id INTEGER PRIMARY KEY,
    entries BLOB NOT NULL,
    names BLOB NOT NULL
) STRICT;
CREATE TABLE positions (
    discs INTEGER NOT NULL,
    block INTEGER NOT NULL,
    hashes BLOB NOT NULL,
    PRIMARY KEY (discs, block)
) STRICT;
