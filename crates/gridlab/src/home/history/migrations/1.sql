-- A problem is named by its key, and a time is in seconds since 1970.

CREATE TABLE submissions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    problem TEXT NOT NULL,
    created_at INTEGER NOT NULL DEFAULT (unixepoch()),
    runtime TEXT NOT NULL,
    -- 1 for a draft that another replaced, which was never judged.
    is_draft INTEGER NOT NULL DEFAULT 0,
    -- 0 tried, 1 accepted, 2 accepted at the limits too.
    standing INTEGER NOT NULL DEFAULT 0,
    -- These are null until there is a verdict.
    verdict TEXT,
    cpu_ms INTEGER,
    peak_bytes INTEGER,
    -- The failing case's texts, which the report leaves empty.
    input BLOB REFERENCES texts,
    expected BLOB REFERENCES texts,
    actual BLOB REFERENCES texts,
    source TEXT NOT NULL,
    -- JSON. An error is an English sentence and a Korean one.
    error TEXT,
    report TEXT
);
CREATE INDEX submissions_by_problem ON submissions (problem, id, standing, created_at, is_draft);

CREATE TABLE texts (sha256 BLOB PRIMARY KEY, gzip BLOB NOT NULL);

CREATE TABLE drafts (
    problem TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    saved_at INTEGER NOT NULL DEFAULT (unixepoch()),
    runtime TEXT NOT NULL,
    source TEXT NOT NULL
);

CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT NOT NULL);
