-- 'people', or the level of the computers on a solo board.
ALTER TABLE boards ADD COLUMN against TEXT NOT NULL DEFAULT 'people';
DROP INDEX one_board_per_period;
CREATE UNIQUE INDEX one_board_per_period ON boards (guild_id, period, against, state)
    WHERE state != 'retired';
CREATE INDEX results_by_stakes ON results (guild_id, stakes, solo_level, number);

-- Servers whose boards must all be built again. SQL cannot tell which boards those are until older
-- results have been judged, so `BoardStore.begin_rebuilds` takes it from here.
CREATE TABLE rebuilds (guild_id INTEGER PRIMARY KEY);
INSERT INTO rebuilds SELECT DISTINCT guild_id FROM results;

-- People who have left a server, and whom a manager took off its boards.
CREATE TABLE hidden (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    last_table INTEGER NOT NULL,  -- the newest at the time: a seat at a later one shows a return
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX hidden_by_person ON hidden (user_id);
