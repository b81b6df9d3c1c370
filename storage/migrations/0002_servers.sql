CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    settings TEXT
);
