import multiprocessing
import random
import sqlite3
import time
from contextlib import closing, contextmanager, suppress

import pytest

from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.project import connection, file
from lse_core.project.file import is_project, remove_project
from lse_core.project.migrations import MIGRATIONS
from lse_core.project.project import Project
from lse_core.support.messages import UserError
from tests.core.project import working
from tests.core.project.building import add_reviews, add_run, assert_same, random_annotations, random_reviews


@contextmanager
def other_process(target, path):
    """Killed on leaving. A fork server saves importing numpy a hundred times."""
    context = multiprocessing.get_context("spawn")
    if "forkserver" in multiprocessing.get_all_start_methods():
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["pytest", "numpy.random", "lse_core.project.project", working.__name__])
    ours, theirs = context.Pipe()
    process = context.Process(target=target, args=(path, theirs))
    process.start()
    theirs.close()
    try:
        yield process, ours
    finally:
        process.kill()
        process.join()


def folder(path):
    return {each.name: each.read_bytes() for each in path.parent.iterdir()}


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def assert_refused_untouched(path, message):
    before = folder(path)
    with pytest.raises(UserError, match=message):
        Project.open_or_create(path)
    assert folder(path) == before


@pytest.fixture
def closed(labelled):
    labelled.close()
    return labelled.path


def test_random_kills_lose_nothing(tmp_path, effort):
    rng = random.Random(0)
    for kill in range(effort(100, 1000)):
        path = tmp_path / f"{kill // 10}.lse"
        if kill % 10 == 0:
            confirmed = {"reviews": 0, "corrections": 0, "runs": 0}
        with other_process(working.work_until_killed, path) as (process, pipe):
            # The first kill of each project falls about its creation; the others after some work, however slow.
            for _ in range(rng.randint(1, 4) if kill % 10 else 1):
                confirmed.update([pipe.recv()])
            time.sleep(rng.uniform(0, 0.02))
            assert process.is_alive()
        with suppress(EOFError, OSError):
            while True:
                confirmed.update([pipe.recv()])

        with Project.open_or_create(path) as project, closing(sqlite3.connect(path)) as plain:
            assert plain.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            count, corrected, runs = len(project.reviews), project.corrections.count(), project.runs.all()
            assert (count % working.IMPORTED_AT_ONCE, corrected % 2) == (0, 0)
            assert count >= confirmed["reviews"]
            assert corrected >= confirmed["corrections"]
            assert len(runs) >= confirmed["runs"]
            texts = project.reviews.texts(range(count))
            assert texts == [text for first in range(0, count, 40) for text in random_reviews(40, first).texts]
            if runs:
                run = project.runs.current()
                assert (run, project.runs.model(run.id)) == (runs[-1], b"model %d" % run.settings.seed)
                expected = random_annotations(texts[: run.review_count], (), run.settings.seed)
                assert_same(project.predictions(range(run.review_count)), expected)
        assert not list(tmp_path.glob("*.lse?*"))


def test_opening_spares_a_live_process_and_sees_its_commit(closed):
    with other_process(working.import_slowly, closed) as (process, pipe):
        pipe.recv()
        Project.open(closed).close()
        with pytest.raises(UserError, match="in use"):
            remove_project(closed)
        with Project.open(closed) as project:
            project.corrections.set_note(0, "saved during the import")
            with pytest.raises(UserError, match="being imported"):
                add_reviews(project, random_reviews(1, seed=2))
            with project.snapshot():
                assert len(project.summary().score) == 100
                pipe.send("go on")
                process.join()
                assert len(project.reviews) == 100
            assert len(project.summary().score) == 105
    assert list(folder(closed)) == [closed.name]


def test_a_crashed_worker_does_not_block_the_next_import(labelled):
    with other_process(working.import_slowly, labelled.path) as (_, pipe):
        pipe.recv()
    assert add_reviews(labelled, random_reviews(5, seed=1)).added == 5
    labelled.close()
    assert list(folder(labelled.path)) == [labelled.path.name]


def test_an_edit_that_cannot_get_its_turn_says_so(labelled, monkeypatch):
    with closing(sqlite3.connect(labelled.path)) as other, monkeypatch.context() as patch:
        other.execute("BEGIN IMMEDIATE")
        patch.setattr(connection, "WAIT_SECONDS", 0)
        with pytest.raises(UserError, match="in use"):
            labelled.corrections.set_note(0, "refused")
    labelled.corrections.set_note(1, "saved")
    assert labelled.corrections.notes() == {1: "saved"}


def test_a_full_disk_keeps_what_was_saved(closed, monkeypatch):
    # SQLite raises the limit to the size of the file.
    monkeypatch.setattr(connection, "_SETUP", f"{connection._SETUP}; PRAGMA max_page_count = 1")
    with Project.open(closed) as project:
        before = project.labels(range(100))
        for write in (
            lambda: add_reviews(project, random_reviews(900, seed=1)),
            lambda: add_run(project, seed=1),
            lambda: project.corrections.add([Correction(0, 0, 5, Sentiment.NEUTRAL)] * 9000),
        ):
            with pytest.raises(UserError, match="is full"):
                write()
    monkeypatch.undo()
    with Project.open(closed) as project:
        assert_same(project.labels(range(len(project.reviews))), before)
        assert add_reviews(project, random_reviews(900, seed=1)).added == 900


@pytest.mark.parametrize("content", [b"", b"id,text\n1,good\n" * 99, None])
def test_a_foreign_file_is_left_untouched(tmp_path, content):
    path = tmp_path / "other.lse"
    if content is None:
        execute(path, "PRAGMA journal_mode = WAL; CREATE TABLE reviews (text)")
    else:
        path.write_bytes(content)
    assert not is_project(path)
    with pytest.raises(UserError, match="not an LSE Studio project"):
        remove_project(path)
    assert_refused_untouched(path, "not an LSE Studio project")


def test_a_newer_file_is_left_untouched(closed):
    execute(closed, f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    assert_refused_untouched(closed, "newer")


def test_a_read_only_file_is_left_untouched(closed):
    closed.chmod(0o444)
    assert_refused_untouched(closed, "read-only")


@pytest.mark.parametrize("damage", [lambda data: data[:50_000], lambda data: data[:40_000].ljust(len(data), b"x")])
def test_a_damaged_file_is_left_untouched(closed, damage):
    closed.write_bytes(damage(closed.read_bytes()))
    assert_refused_untouched(closed, "damaged")


def test_damage_inside_a_text_is_never_shown_as_the_review(closed):
    closed.write_bytes(closed.read_bytes().replace(b"noisy", b"quiet"))
    with Project.open(closed) as project, pytest.raises(UserError, match="damaged"):
        project.reviews.texts(range(100))


def test_nothing_is_created_over_a_file_or_by_opening(labelled, tmp_path):
    for create in (Project.create, labelled.save_copy):
        with pytest.raises(UserError, match="already exists"):
            create(labelled.path)
    with pytest.raises(UserError, match="no project"):
        Project.open(tmp_path / "absent.lse")
    with pytest.raises(UserError, match="cannot be created"):
        Project.create(labelled.path / "inside.lse")


def test_a_copy_holds_the_latest_edits_and_no_pending_work(labelled, tmp_path):
    labelled.corrections.set_note(1, "latest")
    with labelled.begin_import() as pending:
        pending.add_file("more.csv", [random_reviews(5, seed=1)])
        labelled.save_copy(tmp_path / "copy.lse")
    with Project.open(tmp_path / "copy.lse") as copy:
        assert (len(copy.reviews), copy.corrections.notes()) == (100, {1: "latest"})
    remove_project(copy.path)
    assert not list(tmp_path.glob("copy*"))


def test_a_migration_is_all_or_nothing(closed, monkeypatch):
    def step(connection):
        connection.execute("UPDATE documents SET json = replace(json, 'Room', 'Suite')")

    monkeypatch.setattr(file, "MIGRATIONS", [*MIGRATIONS, step, lambda connection: connection.execute("SELECT absent")])
    before = folder(closed)
    with pytest.raises(sqlite3.OperationalError):
        Project.open(closed)
    assert folder(closed) == before
    monkeypatch.setattr(file, "MIGRATIONS", [*MIGRATIONS, step])
    with Project.open(closed) as project:
        assert project.curation.lexicon().aspects[0].name == "Suite"
    monkeypatch.undo()
    assert_refused_untouched(closed, "newer")
