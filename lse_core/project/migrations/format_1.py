"""Format 1: the first tables."""

import sqlite3

_TABLES = (
    # Small JSON documents: the lexicon, the settings, saved views.
    "CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL)",
    # An import, or the labelling of every review by a run. Readers see only the blocks of jobs that are done.
    """CREATE TABLE jobs (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        kind TEXT NOT NULL CHECK (kind IN ('import', 'run')),
        state TEXT NOT NULL CHECK (state IN ('pending', 'done', 'discarded')),
        details TEXT
    )""",
    # Consecutive reviews, whose values are stored together as one array for each field.
    """CREATE TABLE blocks (
        id INTEGER PRIMARY KEY,
        job INTEGER NOT NULL REFERENCES jobs,
        first INTEGER NOT NULL,
        count INTEGER NOT NULL
    )""",
    "CREATE INDEX blocks_of_job ON blocks (job)",
    """CREATE TABLE fields (
        block INTEGER NOT NULL REFERENCES blocks ON DELETE CASCADE,
        name TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        data BLOB NOT NULL,
        UNIQUE (block, name)
    )""",
    """CREATE TABLE runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        details TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        model BLOB NOT NULL
    )""",
    # The reviews that the current run learned from, labelled by models that did not see their ratings.
    "CREATE TABLE out_of_fold (run INTEGER PRIMARY KEY REFERENCES runs, checksum INTEGER NOT NULL, data BLOB NOT NULL)",
    # One undoable step. It stays when undone, so that it can be redone.
    """CREATE TABLE edits (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        bulk INTEGER NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0
    )""",
    # NULL is a field that was not set. Without a span, the row labels the whole review.
    """CREATE TABLE corrections (
        id INTEGER PRIMARY KEY,
        edit INTEGER NOT NULL REFERENCES edits,
        review INTEGER NOT NULL,
        start INTEGER,
        end INTEGER,
        sentiment INTEGER,
        aspect_ids TEXT,
        explanation INTEGER
    )""",
    "CREATE INDEX corrections_of_review ON corrections (review)",
    "CREATE INDEX corrections_of_edit ON corrections (edit)",
    """CREATE TABLE withdrawals (
        correction INTEGER NOT NULL REFERENCES corrections,
        edit INTEGER NOT NULL REFERENCES edits,
        PRIMARY KEY (correction, edit)
    ) WITHOUT ROWID""",
    "CREATE TABLE notes (review INTEGER PRIMARY KEY, text TEXT NOT NULL)",
    # Labels of the accuracy check, which training never reads. `offered` are the aspects there were to choose from.
    """CREATE TABLE checks (
        review INTEGER NOT NULL,
        start INTEGER NOT NULL,
        end INTEGER NOT NULL,
        sentiment INTEGER,
        aspect_ids TEXT,
        explanation INTEGER,
        offered TEXT NOT NULL,
        UNIQUE (review, start, end)
    )""",
)


def migrate(connection: sqlite3.Connection) -> None:
    for statement in _TABLES:
        connection.execute(statement)
