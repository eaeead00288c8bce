-- The reference database, version 2. docs/database.md explains it.

-- A file or a folder that has been added. It has the games of every file at or below its path.
CREATE TABLE sources (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE,
    -- With those that other sources have too.
    games INTEGER NOT NULL
) STRICT;

-- A file that has given games. One in an archive has its name after the archive's path.
CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE
) STRICT;

-- Of players and events. One that is unknown is the empty name.
CREATE TABLE names (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    -- In lower case and without accents.
    folded TEXT NOT NULL
) STRICT;

-- What one file says of one game.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    file INTEGER NOT NULL,
    -- Of the start and the moves, by which the other rows of the same game are found.
    checksum INTEGER NOT NULL,
    black INTEGER NOT NULL,
    white INTEGER NOT NULL,
    -- Or the site, if the game has no event.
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
    annotated TEXT,
    -- The row that stands for the game, unless this one does. Only such rows are searched.
    same_as INTEGER,
    -- As JSON, if there are any: the tags such as site and round, and a date that is not clear.
    details TEXT
) STRICT;
CREATE INDEX games_by_checksum ON games (checksum);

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
