-- Times are milliseconds since 1970.

CREATE TABLE campaigns (
    id      TEXT PRIMARY KEY,
    request TEXT UNIQUE,           -- that made it, so that a retry makes no other
    name    TEXT NOT NULL,
    system  TEXT NOT NULL,
    seq     INTEGER NOT NULL,      -- of its last entry; 0 while it is being restored
    changed INTEGER NOT NULL,
    deleted INTEGER NOT NULL DEFAULT FALSE
) STRICT;

-- The present state.
CREATE TABLE records (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    key      TEXT NOT NULL,
    value    TEXT NOT NULL,
    PRIMARY KEY (campaign, key)
) STRICT;

-- The log.
CREATE TABLE entries (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    seq      INTEGER NOT NULL,
    in_force INTEGER NOT NULL,
    request  TEXT,                 -- who sent it, and their ID for it
    written  INTEGER NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (campaign, seq)
) STRICT;
CREATE INDEX entries_in_force ON entries (campaign, seq) WHERE in_force;
CREATE UNIQUE INDEX entries_by_request ON entries (campaign, request) WHERE request IS NOT NULL;

-- The records that each entry in force read or changed: how undo finds what depends on what.
-- They are grouped by stretch of the log, so that a command writes to a few pages however long the log is.
CREATE TABLE touches (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    stretch  INTEGER NOT NULL,
    key      TEXT NOT NULL,
    seq      INTEGER NOT NULL,
    PRIMARY KEY (campaign, stretch, key, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE links (
    id       TEXT PRIMARY KEY,
    kind     TEXT NOT NULL,
    campaign TEXT NOT NULL,        -- empty for the referee's
    creature TEXT NOT NULL,        -- empty but for a player's
    token    TEXT NOT NULL,
    digest   BLOB NOT NULL UNIQUE,
    created  INTEGER NOT NULL,
    UNIQUE (campaign, kind, creature)
) STRICT;
