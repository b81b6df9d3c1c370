-- Times are seconds since 1970, UTC.

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('lobby', 'playing', 'finished', 'closed', 'damaged')),
    deadline REAL,
    document TEXT NOT NULL
);
CREATE UNIQUE INDEX one_open_table_per_channel ON tables (channel_id)
    WHERE status IN ('lobby', 'playing');

CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    move TEXT NOT NULL,  -- in move notation, or 'deal' or 'undo'
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE TABLE hands (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    document TEXT NOT NULL,  -- the state in which the hand ended
    PRIMARY KEY (table_id, number)
);

CREATE TABLE results (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    between_people INTEGER NOT NULL
);
CREATE INDEX results_by_guild ON results (guild_id, finished_at);

CREATE TABLE placings (
    table_id INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;

-- A row lives from a table's opening until its last message has gone out.
CREATE TABLE deliveries (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    document TEXT
);

CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    dm_channel_id INTEGER,
    preferences TEXT
);

-- The last moment at which the bot is known to have been running.
CREATE TABLE uptime (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    last_seen REAL NOT NULL
);
