import pickle

import pytest

from lse_core import Cancelled, ImportOptions, UserError, create_demo, export_table, import_reviews, set_aspects
from lse_core.project.project import Project
from tests.stopping import CancelIn
from tests.tables import sample_file, write_csv

HEADER = ["id", "text", "rating"]


def ids_in(path):
    with Project.open(path) as project:
        return project.reviews.ids(range(len(project.reviews)))


def test_every_row_of_every_file_is_accounted_for(tmp_path):
    rows = [[f"a{n}", f"The bed in room {n} was soft.", 5] for n in range(20)]
    may = write_csv(tmp_path / "may.csv", HEADER, *rows, ["a20", "", ""], ["a21", "Fine", 4, "stray"], rows[0])
    june = write_csv(tmp_path / "june.csv", HEADER, rows[1], ["a2", "Another guest, the same id.", 1])
    reports = pickle.loads(pickle.dumps(import_reviews(tmp_path / "p.lse", [may, june])))
    assert [(r.read, r.added, r.duplicates, r.empty, r.unreadable) for r in reports] == [
        (23, 20, [24], 1, 1),
        (2, 1, [2], 0, 0),
    ]
    assert [[row for row, _ in report.details()] for report in reports] == [[22, 23, 24], [2, 3]]
    assert ids_in(tmp_path / "p.lse")[-2:] == ["a19", "june.csv:a2"]


def test_each_file_may_have_its_own_options(tmp_path):
    files = [write_csv(tmp_path / name, ["a", "b"], [f"left {name}", f"right {name}"]) for name in ("1.csv", "2.csv")]
    import_reviews(tmp_path / "p.lse", files, [ImportOptions(text=(name,), header=True) for name in "ab"])
    with Project.open(tmp_path / "p.lse") as project:
        assert project.reviews.texts([0, 1]) == ["left 1.csv", "right 2.csv"]


def test_one_bad_file_undoes_the_others(imported_project, tmp_path):
    before = ids_in(imported_project)
    with pytest.raises(UserError, match=r"empty\.csv"):
        import_reviews(imported_project, [sample_file("zh"), write_csv(tmp_path / "empty.csv", HEADER)])
    assert ids_in(imported_project) == before


def test_a_cancelled_first_import_leaves_no_project(tmp_path):
    with pytest.raises(Cancelled):
        import_reviews(tmp_path / "p.lse", sample_file(), progress=CancelIn("Reading reviews"))
    assert not list(tmp_path.iterdir())


def test_a_starter_is_named_in_the_language_of_the_reviews_or_as_before(tmp_path):
    path = tmp_path / "p.lse"
    import_reviews(path, sample_file("zh"))
    assert set_aspects(path, "hotel").aspects[0].name == "房间"
    english = set_aspects(path, "hotel", "en")
    assert english.aspects[0].name == "room"
    assert set_aspects(path, "Hotel") == english


def test_an_id_stays_with_its_name(tmp_path):
    def ids(*names):
        file = write_csv(tmp_path / "a.csv", ["aspect", "term"], *([name, "word"] for name in names))
        return set_aspects(tmp_path / "p.lse", file).aspect_ids

    assert [ids("room", "food"), ids("Room"), ids("spa", "food", "room")] == [(1, 2), (1,), (3, 2, 1)]


def test_an_unknown_starter_lists_the_starters(tmp_path):
    with pytest.raises(UserError, match=r"hostel is neither.*hotel, restaurant"):
        set_aspects(tmp_path / "p.lse", "hostel")
    assert not list(tmp_path.iterdir())


def test_an_unknown_language_lists_the_languages(tmp_path):
    with pytest.raises(UserError, match=r"no language fr.*en, zh"):
        set_aspects(tmp_path / "p.lse", "hotel", "fr")
    assert not list(tmp_path.iterdir())


def test_the_demo_never_goes_into_an_existing_project(imported_project):
    before = ids_in(imported_project)
    with pytest.raises(UserError, match="already exists"):
        create_demo(imported_project, "zh")
    assert ids_in(imported_project) == before


@pytest.mark.parametrize("name", ["export.csv", "export.xlsx"])
def test_an_export_that_comes_back_adds_nothing(tmp_path, name):
    project = tmp_path / "p.lse"
    import_reviews(project, write_csv(tmp_path / "may.csv", ["text", "rating"], ["Soft bed.", 5], ["- noisy", 2]))
    import_reviews(project, write_csv(tmp_path / "june.csv", HEADER, ["r1", "Hard bed.", 1], ["a", "+ quiet", 4]))
    export_table(project, "reviews", tmp_path / name)
    (report,) = import_reviews(project, tmp_path / name)
    assert (report.added, report.duplicates) == (0, [2, 3, 4, 5])
