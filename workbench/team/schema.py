"""This module builds the history's SQLite file, step by step.

A released step is never changed: a new layout is one more step, and the file's `user_version` counts those taken.
Ids are random or hashes, so that two histories can be joined. A column of type JSON holds a list or a table.
"""

MIGRATIONS = (
    """
    CREATE TABLE people (id TEXT PRIMARY KEY, name TEXT NOT NULL);
    CREATE TABLE versions (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, design TEXT NOT NULL, parent TEXT,
        person TEXT NOT NULL, author TEXT NOT NULL, time REAL NOT NULL, reason TEXT NOT NULL,
        changes JSON NOT NULL, figures JSON NOT NULL
    );
    CREATE INDEX versions_by_design ON versions (game, design, time);
    CREATE TABLE contents (id TEXT PRIMARY KEY REFERENCES versions ON DELETE CASCADE, content BLOB NOT NULL);
    CREATE TABLE pictures (id TEXT PRIMARY KEY, content BLOB NOT NULL);
    CREATE TABLE picture_uses (
        id TEXT PRIMARY KEY, version TEXT NOT NULL REFERENCES versions ON DELETE CASCADE, path TEXT NOT NULL,
        picture TEXT NOT NULL REFERENCES pictures
    );
    CREATE INDEX picture_uses_by_version ON picture_uses (version);
    CREATE INDEX picture_uses_by_picture ON picture_uses (picture);
    CREATE TABLE snapshots_seen (id TEXT PRIMARY KEY);
    CREATE TABLE notices (id TEXT PRIMARY KEY, person TEXT NOT NULL, time REAL NOT NULL, text TEXT NOT NULL);
    CREATE TABLE comments (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, design TEXT NOT NULL, version TEXT NOT NULL,
        thread TEXT NOT NULL, pin JSON NOT NULL, person TEXT NOT NULL, author TEXT NOT NULL,
        time REAL NOT NULL, text TEXT NOT NULL, closed_by TEXT NOT NULL
    );
    CREATE INDEX comments_by_design ON comments (game, design, time);
    CREATE TABLE pinned_scripts (id TEXT PRIMARY KEY REFERENCES comments ON DELETE CASCADE, script TEXT NOT NULL);
    CREATE TABLE playtests (
        id TEXT PRIMARY KEY, version TEXT NOT NULL REFERENCES versions, person TEXT NOT NULL,
        time REAL NOT NULL, facts JSON NOT NULL, script TEXT NOT NULL
    );
    CREATE TABLE tables (
        id TEXT PRIMARY KEY, version TEXT NOT NULL REFERENCES versions, person TEXT NOT NULL,
        time REAL NOT NULL, script TEXT NOT NULL, move INTEGER NOT NULL, news INTEGER NOT NULL,
        turn_starts JSON NOT NULL, bot_seats JSON NOT NULL, agreed JSON NOT NULL, over INTEGER NOT NULL
    );
    CREATE TABLE seats (
        id TEXT PRIMARY KEY, table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, number INTEGER NOT NULL,
        token TEXT NOT NULL UNIQUE, bot TEXT NOT NULL, by_bot INTEGER NOT NULL, name TEXT NOT NULL,
        rating INTEGER, remark TEXT NOT NULL, last_move INTEGER NOT NULL, last_step INTEGER NOT NULL,
        script_before TEXT NOT NULL
    );
    CREATE INDEX seats_by_table ON seats (table_id);
    """,
)
