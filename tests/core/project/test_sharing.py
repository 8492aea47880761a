"""An open project among other programs: locks, copies, moves, and edits from two sides."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.project.filters import Filter
from lse_core.project.project import Project
from lse_core.support.messages import UserError
from tests.core.project.building import LEXICON, add_reviews, add_run, assert_same, random_reviews

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows lets no one move or replace an open file")


def correct(project, reviews):
    return [project.corrections.add([Correction(review, 0, 5, Sentiment.NEUTRAL)]) for review in reviews]


def count_in(path):
    with Project.open(path) as project:
        return len(project.reviews), project.corrections.count()


def test_closing_the_file_elsewhere_in_the_process_leaves_the_lock_held(labelled):
    script = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('BEGIN IMMEDIATE')"

    def another_program_can_write():
        return not subprocess.run([sys.executable, "-c", script, labelled.path], capture_output=True).returncode

    with labelled._database.writing():
        labelled.path.open("rb").close()
        assert not another_program_can_write()
    assert another_program_can_write()


def test_between_two_edits_a_plain_copy_is_the_whole_project(labelled, tmp_path):
    correct(labelled, range(30))
    assert [path.name for path in tmp_path.iterdir()] == [labelled.path.name]
    assert count_in(shutil.copyfile(labelled.path, tmp_path / "copy.lse")) == (100, 30)


@posix
def test_work_follows_a_project_that_is_renamed_and_moved(labelled, tmp_path):
    correct(labelled, range(10))
    renamed = labelled.path.rename(tmp_path / "renamed.lse")
    correct(labelled, range(10, 20))
    (tmp_path / "folder").mkdir()
    moved = renamed.rename(tmp_path / "folder" / "moved.lse")
    correct(labelled, range(20, 30))
    assert count_in(moved) == (100, 30)
    assert labelled.path == moved


@posix
@pytest.mark.parametrize("replaced", [False, True])
def test_a_project_that_is_deleted_or_replaced_says_so_and_can_be_saved_elsewhere(labelled, tmp_path, replaced):
    path, older = labelled.path, shutil.copyfile(labelled.path, tmp_path / "older.lse")
    edits = correct(labelled, range(30))
    older.replace(path) if replaced else path.unlink()
    with pytest.raises(UserError, match="deleted, replaced or moved"):
        correct(labelled, [30])
    assert labelled.labels(range(100)).corrected.any()
    labelled.continue_in(tmp_path / "rescued.lse")
    labelled.corrections.undo(edits[0])
    assert count_in(tmp_path / "rescued.lse") == (100, 29)
    assert not replaced or count_in(path) == (100, 0)


def test_another_version_copied_over_the_file_is_noticed_and_not_mixed_with_ours(labelled, tmp_path):
    with Project.open(shutil.copyfile(labelled.path, tmp_path / "theirs.lse")) as theirs:
        correct(theirs, [7])  # as many commits as ours
        expected = theirs.labels(range(100))
    correct(labelled, [3])
    labelled.summary()
    before = labelled.path.stat()
    shutil.copyfile(tmp_path / "theirs.lse", labelled.path)
    os.utime(labelled.path, ns=(before.st_atime_ns, before.st_mtime_ns + 10**9))  # however coarse the clock
    assert labelled.condition().overwritten == 1
    assert_same(labelled.labels(range(100)), expected)
    assert not labelled.summary().corrected[3]


def test_a_snapshot_holds_up_no_edit_and_sees_none(labelled):
    with Project.open(labelled.path) as other, labelled.snapshot():
        before = labelled.labels(range(100))
        correct(other, range(100))
        other.aspects.merge(1, 2)
        add_reviews(other, random_reviews(5, seed=1))
        add_run(other, seed=1)
        assert_same(labelled.labels(range(len(labelled.reviews))), before)
        add_run(other, seed=2)
        with pytest.raises(UserError, match="changed too much"):
            labelled.labels(range(100))


def test_an_undo_takes_back_only_its_own_edit(labelled):
    curation = labelled.curation
    mine = curation.change(lambda: (labelled.aspects.add_terms(1, ["bed"]), curation.set_view("Mine", Filter("a"))))
    with Project.open(labelled.path) as other:
        other.aspects.add_terms(1, ["suite"])
        other.aspects.rename(2, "Staff")
        other.aspects.add("Spa", ["pool"])
        other.curation.set_view("Theirs", Filter("b"))
    both = curation.lexicon()
    curation.undo(mine)
    room, *others = both.aspects
    assert curation.lexicon().aspects == (replace(room, terms=("room", "房间", "suite")), *others)
    assert list(curation.views()) == ["Theirs"]
    curation.redo(mine)
    assert (curation.lexicon(), set(curation.views())) == (both, {"Mine", "Theirs"})


def test_an_undo_spares_an_aspect_or_a_note_that_another_has_since_worked_on(labelled):
    added = labelled.curation.change(lambda: labelled.aspects.add("Spa"))
    labelled.aspects.add_terms(4, ["pool"])
    labelled.curation.undo(added)
    assert labelled.curation.lexicon().aspects[-1].terms == ("pool",)
    labelled.corrections.set_note(0, "theirs")
    labelled.corrections.set_note(0, "", instead_of="mine")
    assert labelled.corrections.note(0) == "theirs"


def test_an_edit_of_an_aspect_that_is_gone_changes_nothing(labelled):
    labelled.aspects.remove(3)
    with pytest.raises(UserError, match="removed or merged"):
        labelled.aspects.move(1, 3, ["room"])
    assert labelled.curation.lexicon().aspects == LEXICON.aspects[:2]


def test_each_correction_says_who_and_when(labelled):
    labelled.corrections.author = "Mei"
    labelled.corrections.add([Correction(0, 0, 5, aspect_ids=frozenset({1}))])
    (entry,) = labelled.corrections.log([0])
    assert (entry.author, entry.offered) == ("Mei", "1 2 3")
    assert entry.created > labelled.runs.current().created.isoformat()
