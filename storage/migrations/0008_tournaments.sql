CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    stage TEXT NOT NULL
        CHECK (stage IN ('sign_up', 'check_in', 'playing', 'finished', 'cancelled', 'damaged')),
    settled INTEGER NOT NULL DEFAULT 0,  -- it is over, and its last message is out
    name TEXT NOT NULL,
    document TEXT NOT NULL,
    delivery TEXT,  -- as in `deliveries`
    UNIQUE (guild_id, number)
);
CREATE UNIQUE INDEX one_open_tournament_per_channel ON tournaments (channel_id)
    WHERE stage IN ('sign_up', 'check_in', 'playing');
CREATE INDEX tournaments_to_settle ON tournaments (id) WHERE NOT settled;

-- Written with the table itself, so that no crash can deal a fixture twice.
CREATE TABLE tournament_tables (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    fixture INTEGER NOT NULL,
    UNIQUE (tournament_id, fixture)
);

-- Derived from a finished tournament's document, whenever that is stored.
CREATE TABLE titles (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;
CREATE INDEX titles_by_person ON titles (user_id);
