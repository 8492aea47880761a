"""Format 2: who corrected what and when, among which aspects; the explanations of both sides; stamped runs; sources."""

import io
import json
import sqlite3
import zlib
from collections import Counter
from typing import Any
from zipfile import is_zipfile

import numpy as np

from lse_core.text.folding import searchable
from lse_core.text.legible import may_need_repair

_TABLES = (
    # The kinds are now `jobs.Kind`.
    """CREATE TABLE new_jobs (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        kind TEXT NOT NULL,
        state TEXT NOT NULL CHECK (state IN ('pending', 'done', 'discarded')),
        details TEXT
    )""",
    "INSERT INTO new_jobs SELECT * FROM jobs",
    "DROP TABLE jobs",
    "ALTER TABLE new_jobs RENAME TO jobs",
    # A model is the blocks of a job, as one transaction of its size would hold up an edit. NULL once deleted.
    """CREATE TABLE new_runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        details TEXT NOT NULL,
        model INTEGER REFERENCES jobs
    )""",
    # The author is empty for the project's owner, and the time where it is not known.
    "ALTER TABLE edits ADD author TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE edits ADD created TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE edits ADD colleague INTEGER NOT NULL DEFAULT 0",  # taken from the author's own file
    "ALTER TABLE edits ADD size INTEGER NOT NULL DEFAULT 0",  # its rows of `corrections`
    "ALTER TABLE checks ADD author TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE checks ADD created TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE corrections ADD offered TEXT",  # the aspects there were to choose from
    # Such a row takes back what was said of its span, or of its review.
    "ALTER TABLE corrections ADD withdraws INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX withdrawing ON corrections (review) WHERE withdraws",
    "DELETE FROM fields WHERE name = 'fingerprints'",
    "UPDATE fields SET name = replace(name, 'doubt', 'check_priority') WHERE name IN ('doubt', 'summary:doubt')",
)
_STANDING = """edit IN (SELECT id FROM edits WHERE NOT undone) AND id NOT IN (
    SELECT correction FROM withdrawals JOIN edits ON edits.id = withdrawals.edit WHERE NOT undone
)"""
_STAMPED = ("review_sentiment", "start", "end", "sentiment", "aspects", "explanation")
_MODEL_PART_BYTES = 2 << 20


def migrate(connection: sqlite3.Connection) -> None:
    for statement in _TABLES:
        connection.execute(statement)
    runs = {run: json.loads(details) for run, details in connection.execute("SELECT id, details FROM runs ORDER BY id")}
    labels = connection.execute("SELECT details FROM jobs WHERE kind = 'run' AND state = 'done'").fetchone()
    current = runs[json.loads(labels[0])["run"]] if labels else None
    for details in runs.values():
        details |= {"version": "0.1.0", "stamp": None, "end": details["review_count"]}

    standing = f"SELECT count(*), total(id), total(id * id % 1000003) FROM corrections WHERE {_STANDING}"
    learned = list(connection.execute(standing).fetchone())
    _drop_withdrawals(connection)
    _read_legibly(connection)
    _list_sources(connection)
    _name_retired_aspects(connection, runs)
    _quote_searches(connection)
    _note_offered_aspects(connection, current)
    if current:
        _fit_spans_to_sentences(connection, current["settings"]["preset"])
        _add_other_side(connection)
        current["stamp"] = _stamp(connection, current["review_count"])
    connection.execute("UPDATE edits SET size = (SELECT count(*) FROM corrections WHERE edit = edits.id)")
    sizes = Counter(dict(connection.execute("SELECT id, size FROM edits WHERE NOT undone AND size ORDER BY id")))
    for details in runs.values():
        if details["corrections"] == learned:
            details["corrections"] = [sizes.total(), zlib.crc32(repr(list(sizes.items())).encode())]
    _move_models(connection, runs)
    connection.execute("DELETE FROM out_of_fold")  # made again when the drivers are next needed


def _document(connection: sqlite3.Connection, name: str, default: Any) -> Any:
    row = connection.execute("SELECT json FROM documents WHERE name = ?", (name,)).fetchone()
    return json.loads(row[0]) if row else default


def _set_document(connection: sqlite3.Connection, name: str, value: object) -> None:
    connection.execute("DELETE FROM documents WHERE name = ?", (name,))
    if value:
        connection.execute("INSERT INTO documents VALUES (?, ?)", (name, json.dumps(value)))


def _blocks(connection: sqlite3.Connection, kind: str) -> list[tuple[int, int, int]]:
    """The id, the first review and the size of each."""
    jobs = "SELECT id FROM jobs WHERE kind = ? AND state = 'done'"
    query = f"SELECT id, first, count FROM blocks WHERE job IN ({jobs}) ORDER BY first"
    return connection.execute(query, (kind,)).fetchall()


def _field(connection: sqlite3.Connection, block: int, name: str, dtype: str = "u1") -> np.ndarray:
    (data,) = connection.execute("SELECT data FROM fields WHERE block = ? AND name = ?", (block, name)).fetchone()
    return np.frombuffer(data, dtype)


def _set_field(connection: sqlite3.Connection, block: int, name: str, data: bytes) -> None:
    connection.execute("INSERT OR REPLACE INTO fields VALUES (?, ?, ?, ?)", (block, name, zlib.crc32(data), data))


def _read_legibly(connection: sqlite3.Connection) -> None:
    """Search now looks through entities and tags. The stored labels took every review to be readable."""
    for block, *_ in _blocks(connection, "import"):
        texts = _field(connection, block, "texts").tobytes().split(b"\xff")
        if any(may_need_repair(text.decode(errors="replace")) for text in texts):
            folded = (searchable(text.decode(errors="replace")).encode(errors="replace") for text in texts)
            _set_field(connection, block, "folded", b"\xff".join(folded))
    for block, _, size in _blocks(connection, "run"):
        for name in ("unreadable", "summary:unreadable"):
            _set_field(connection, block, name, bytes(size))


def _list_sources(connection: sqlite3.Connection) -> None:
    """Format 1 does not say where one file of an import ended, so its files make one source."""
    query = """SELECT jobs.id, details, min(first), max(first + count) FROM jobs JOIN blocks ON job = jobs.id
        WHERE kind = 'import' AND state = 'done' GROUP BY jobs.id ORDER BY jobs.id"""
    sources: dict[str, Any] = {}
    for number, (job, details, first, end) in enumerate(connection.execute(query).fetchall(), 1):
        known = json.loads(details)
        name = ", ".join(known["files"])
        name = f"{name} ({number})" if name in sources else name
        sources[name] = known | {"number": number, "name": name, "first": first, "end": end}
        sources[name] |= {"created": "", "questions": []}
        texts = _field(connection, _blocks(connection, "import")[0][0], "texts")
        token = f"{zlib.crc32(texts.data, zlib.crc32(details.encode())):08x}"
        connection.execute("UPDATE jobs SET details = ? WHERE id = ?", (json.dumps({"token": token}), job))
        if number == 1:
            _set_document(connection, "origin", f"p{token}")
    _set_document(connection, "imports", list(sources.values()))


def _drop_withdrawals(connection: sqlite3.Connection) -> None:
    """What was withdrawn stays in the log, under an edit that is undone."""
    if connection.execute("SELECT 1 FROM withdrawals").fetchone():
        undone = connection.execute("INSERT INTO edits (bulk, undone) VALUES (0, 1)").lastrowid
        connection.execute(f"UPDATE corrections SET edit = ? WHERE NOT ({_STANDING})", (undone,))
    connection.execute("DROP TABLE withdrawals")


def _name_retired_aspects(connection: sqlite3.Connection, runs: dict[int, Any]) -> None:
    """The runs still know the names of removed aspects."""
    today = {aspect["id"] for aspect in _document(connection, "lexicon", {"aspects": []})["aspects"]}
    named = {each["id"]: each for details in runs.values() for each in details["lexicon"]["aspects"]}
    retired = [(each["id"], each["name"], each["colour"]) for each in named.values() if each["id"] not in today]
    _set_document(connection, "retired", retired)
    _set_document(connection, "merges", dict(_document(connection, "merges", [])))


def _quote_searches(connection: sqlite3.Connection) -> None:
    """A search was one phrase. Now it is words, unless it is quoted."""
    views = _document(connection, "views", {})
    for view in views.values():
        phrase = view["search"].strip()
        if len(phrase.split()) > 1 or phrase.startswith(tuple('-－"“')):
            view["search"] = '"' + phrase.replace('"', '""') + '"'
    _set_document(connection, "views", views)


def _note_offered_aspects(connection: sqlite3.Connection, current: Any) -> None:
    """Format 1 did not say. A correction keeps overruling every aspect that it overruled, and no later one."""
    lexicon = current["lexicon"] if current else _document(connection, "lexicon", {"aspects": []})
    known = {aspect["id"] for aspect in lexicon["aspects"]}
    connection.create_function(
        "offered", 1, lambda chosen: " ".join(map(str, sorted(known.union(map(int, chosen.split())))))
    )
    connection.execute("UPDATE corrections SET offered = offered(aspect_ids) WHERE aspect_ids IS NOT NULL")


def _fit_spans_to_sentences(connection: sqlite3.Connection, preset: str) -> None:
    """A span is now one sentence. It used to apply to each sentence more than half inside it, so it becomes those.

    The paper preset's long sentences hid or spread what was said of a clause. Such a span is left to show as it is.
    """
    query = """SELECT id, review, start, end FROM corrections
        WHERE review BETWEEN ? AND ? AND start IS NOT NULL ORDER BY id"""
    fitted: dict[int, list[tuple[int, int]]] = {}
    for block, first, size in _blocks(connection, "run"):
        offsets = _field(connection, block, "offsets", "<i8")
        starts, ends = (_field(connection, block, name, "<i4") for name in ("start", "end"))
        for correction, review, start, end in connection.execute(query, (first, first + size - 1)):
            rows = slice(*offsets[review - first : review - first + 2])
            sentences = list(zip(starts[rows].tolist(), ends[rows].tolist(), strict=True))
            covered = [(a, b) for a, b in sentences if 2 * (min(b, end) - max(a, start)) > b - a]
            is_clause = preset == "paper" and any(a <= start and end <= b for a, b in sentences)
            if covered and covered != [(start, end)] and not is_clause:
                fitted[correction] = covered
    if not fitted:
        return
    # Within an edit the later row wins, so all of them are written again in their order.
    old = connection.execute("SELECT * FROM corrections ORDER BY id").fetchall()
    connection.execute("DELETE FROM corrections")
    connection.executemany(
        "INSERT INTO corrections VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        ((*row[1:3], *span, *row[5:]) for row in old for span in fitted.get(row[0], [row[3:5]])),
    )


def _add_other_side(connection: sqlite3.Connection) -> None:
    """Until the next training, the side that was not explained takes each of its sentences that has an aspect.

    But a review that has been relabelled already goes on showing what it showed.
    """
    ratings = np.concatenate([_field(connection, each, "ratings", "<f8") for each, *_ in _blocks(connection, "import")])
    stars = (ratings >= 4).astype(np.int8) - (ratings <= 2)
    relabelled = np.zeros(len(ratings), bool)
    query = "SELECT review FROM corrections JOIN edits ON edits.id = edit WHERE start IS NULL AND NOT undone"
    relabelled[[review for (review,) in connection.execute(query)]] = True
    for block, first, size in _blocks(connection, "run"):
        reviews = np.repeat(np.arange(size), np.diff(_field(connection, block, "offsets", "<i8")))
        rated = stars[first + reviews]
        explained = np.where(rated, rated, _field(connection, block, "review_sentiment", "i1")[reviews])
        sentiment, explanation = _field(connection, block, "sentiment", "i1"), _field(connection, block, "explanation")
        aspects = _field(connection, block, "aspects")
        has_aspect = aspects.reshape(len(reviews), -1).any(axis=1) if len(aspects) else False
        aspectless = np.zeros(size, np.uint8)
        np.bitwise_or.at(aspectless, reviews, (np.logical_not(has_aspect) << (sentiment + 1)).astype(np.uint8))
        _set_field(connection, block, "summary:aspectless_sentiments", aspectless.tobytes())
        for side, name in ((1, "explains_praise"), (-1, "explains_complaint")):
            as_shown = (explained == side) | relabelled[first + reviews]
            marks = np.where(as_shown, explanation, (sentiment == side) & has_aspect)
            _set_field(connection, block, name, marks.astype(bool).tobytes())
        _set_field(connection, block, "strength", np.zeros(len(reviews), "<f2").tobytes())  # none is the strongest


def _stamp(connection: sqlite3.Connection, review_count: int) -> list[int] | None:
    blocks, stamp = _blocks(connection, "run"), [0] * len(_STAMPED)
    if sum(size for *_, size in blocks) != review_count:
        return None
    for block, *_ in blocks:
        stamp = [
            zlib.crc32(_field(connection, block, name).data, each) for name, each in zip(_STAMPED, stamp, strict=True)
        ]
    return stamp


def _in_todays_parts(model: bytes) -> bytes:
    """A model of format 1 holds no tuning, so it takes the default one."""
    with np.load(io.BytesIO(model), allow_pickle=False) as stored:
        arrays = {
            name.replace("sentiment.review_", "review_side.").replace("meanings.", "encoder."): stored[name]
            for name in stored.files
        }
    if "space.keys" in arrays:  # the default's explanations have more features, which the old weights ignore
        for name, count in (("explanations.polarity", 2), ("explanations.subjectivity", 8)):
            arrays[name] = np.pad(arrays[name], ((0, count - len(arrays[name])), (0, 0)))
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **arrays)
    return buffer.getvalue()


def _move_models(connection: sqlite3.Connection, runs: dict[int, Any]) -> None:
    for run, details in runs.items():
        checksum, model = connection.execute("SELECT checksum, model FROM runs WHERE id = ?", (run,)).fetchone()
        connection.execute("DELETE FROM runs WHERE id = ?", (run,))  # so that its pages are used again
        job = connection.execute(
            "INSERT INTO jobs VALUES (NULL, 'model', 'done', ?)", (json.dumps({"run": run}),)
        ).lastrowid
        sound = zlib.crc32(model) == checksum
        if sound and is_zipfile(io.BytesIO(model)):
            model = _in_todays_parts(model)
        for first in range(0, len(model), _MODEL_PART_BYTES):
            block = connection.execute("INSERT INTO blocks VALUES (NULL, ?, ?, 0)", (job, first)).lastrowid
            part = model[first : first + _MODEL_PART_BYTES]
            stored = zlib.crc32(part) if sound else -1  # damage must still show when the model is read
            connection.execute("INSERT INTO fields VALUES (?, 'bytes', ?, ?)", (block, stored, part))
        connection.execute("INSERT INTO new_runs VALUES (?, ?, ?)", (run, json.dumps(details), job))
    connection.execute("DROP TABLE runs")
    connection.execute("ALTER TABLE new_runs RENAME TO runs")
