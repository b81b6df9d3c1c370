-- A private table leaves its channel free, and so does a challenge until it is dealt.
-- A table in the bot's DM has the guild_id 0.
ALTER TABLE tables ADD COLUMN takes_channel INTEGER NOT NULL DEFAULT 1;
DROP INDEX one_open_table_per_channel;
CREATE UNIQUE INDEX one_open_table_per_channel ON tables (channel_id)
    WHERE status IN ('lobby', 'playing') AND takes_channel;

-- In seconds, of the server's time zone when the game finished. It decides the game's month.
ALTER TABLE results ADD COLUMN utc_offset INTEGER NOT NULL DEFAULT 0;

ALTER TABLE servers ADD COLUMN role_called_at REAL;

-- Challenges and rematch calls that were not accepted, kept for a day.
CREATE TABLE invitations (
    user_id INTEGER NOT NULL,
    sender_id INTEGER NOT NULL,
    sent_at REAL NOT NULL,
    declined INTEGER NOT NULL DEFAULT 0,
    overtaken INTEGER NOT NULL DEFAULT 0  -- by someone else's declining the same challenge
);
CREATE INDEX invitations_by_person ON invitations (user_id);
CREATE INDEX invitations_by_age ON invitations (sent_at);

CREATE TABLE daily_deals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,  -- such as '2026-12-31'
    ends_at REAL NOT NULL,
    seed TEXT NOT NULL,  -- in hexadecimal
    settled INTEGER NOT NULL DEFAULT 0,  -- the day is over, and any podium is out
    UNIQUE (guild_id, day)
);
CREATE INDEX daily_deals_to_settle ON daily_deals (ends_at) WHERE NOT settled;

CREATE TABLE daily_entries (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    deal_id INTEGER NOT NULL REFERENCES daily_deals ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    margin INTEGER,  -- NULL unless the hand was played out
    -- A hash of the person and the deal, kept until the deal is settled. It outlasts the deletion
    -- of their data, which would otherwise be a way to try again.
    ticket TEXT,
    UNIQUE (deal_id, ticket)
);
CREATE INDEX daily_entries_by_person ON daily_entries (user_id);
