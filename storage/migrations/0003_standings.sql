-- Games are numbered on each server, in the order in which they finished.
ALTER TABLE results ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
ALTER TABLE results ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;
-- Whether the placings' later columns are filled in. SQL cannot work them out for older games.
ALTER TABLE results ADD COLUMN measured INTEGER NOT NULL DEFAULT 0;
UPDATE results SET number = ordered.number FROM (
    SELECT table_id, row_number() OVER (PARTITION BY guild_id ORDER BY finished_at, table_id) AS number
    FROM results
) AS ordered WHERE ordered.table_id = results.table_id;
DROP INDEX results_by_guild;
CREATE UNIQUE INDEX results_by_number ON results (guild_id, number);
CREATE INDEX results_to_measure ON results (table_id) WHERE NOT measured;

-- A negative user_id, here and below, is the alias of a person whose data was deleted.
ALTER TABLE placings ADD COLUMN side INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN level TEXT;
ALTER TABLE placings ADD COLUMN forfeited INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN hands INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN hand_points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN best_hand INTEGER;
ALTER TABLE placings ADD COLUMN went_out INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN deepest_dig INTEGER NOT NULL DEFAULT 0;
UPDATE placings SET side = seat;
CREATE INDEX placings_by_person ON placings (user_id, table_id, side, place);
CREATE INDEX placings_of_computers ON placings (table_id, level, side, place) WHERE level IS NOT NULL;

-- The first season has no row.
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    started_at REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;

-- Boards, standings and ratings all derive from results.
CREATE TABLE boards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    period TEXT NOT NULL,  -- 'all', 'season 2' or 'month 2026-12'
    state TEXT NOT NULL CHECK (state IN ('live', 'building', 'retired')),
    first_game INTEGER NOT NULL,
    last_game INTEGER NOT NULL,
    counted_to INTEGER NOT NULL
);
CREATE UNIQUE INDEX one_board_per_period ON boards (guild_id, period, state) WHERE state != 'retired';
CREATE INDEX boards_to_tend ON boards (state) WHERE state != 'live';

CREATE VIEW periods AS
    SELECT guild_id, number, 'all' AS period FROM results WHERE between_people
    UNION ALL
    SELECT guild_id, number, 'season ' || season FROM results WHERE between_people
    UNION ALL
    SELECT guild_id, number, strftime('month %Y-%m', CAST(finished_at AS INTEGER), 'unixepoch')
    FROM results WHERE between_people;

INSERT INTO boards (guild_id, period, state, first_game, last_game, counted_to)
    SELECT guild_id, period, 'building', min(number), max(number), min(number) - 1
    FROM periods GROUP BY guild_id, period;

CREATE TABLE standings (
    board_id INTEGER NOT NULL REFERENCES boards,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    points INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    hands INTEGER NOT NULL,
    hand_points INTEGER NOT NULL,
    best_hand INTEGER,
    went_out INTEGER NOT NULL,
    deepest_dig INTEGER NOT NULL,
    -- What each order sorts by, with `wins`.
    rating INTEGER NOT NULL,
    rate_order REAL NOT NULL,
    hand_order INTEGER NOT NULL,
    PRIMARY KEY (board_id, user_id)
) WITHOUT ROWID;
CREATE INDEX standings_by_person ON standings (user_id);
CREATE INDEX standings_by_rating ON standings (board_id, rating DESC);
CREATE INDEX standings_by_wins ON standings (board_id, wins DESC, rating DESC);
CREATE INDEX standings_by_rate ON standings (board_id, rate_order DESC, rating DESC);
CREATE INDEX standings_by_hand ON standings (board_id, hand_order DESC, rating DESC);

-- A person's all-time rating after each of their games.
CREATE TABLE ratings (
    board_id INTEGER NOT NULL REFERENCES boards,
    user_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    change INTEGER NOT NULL,
    PRIMARY KEY (board_id, user_id, number)
) WITHOUT ROWID;

ALTER TABLE servers ADD COLUMN removed_at REAL;
CREATE INDEX tables_by_guild ON tables (guild_id);
CREATE INDEX tables_cut_short ON tables (id) WHERE status IN ('closed', 'damaged');
