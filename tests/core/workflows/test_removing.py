import shutil
from pathlib import Path

import numpy as np
import pytest

import lse_core as lse
from lse_core.insights.analysis import keep_choices
from lse_core.labels.corrections import Correction
from lse_core.models.encoder.source import vectors_folder
from lse_core.project.project import Project
from lse_core.project.runs import MODELS_KEPT
from tests.stopping import CancelIn
from tests.tables import read_csv, sample_file, write_csv, write_rows

SECRET = "zqxv"
FORMATS = Path(__file__).parents[1] / "project" / "formats"


@pytest.fixture
def rival(tmp_path):
    rows = [
        [f"{SECRET}-id{n}", f"The bed of {SECRET}{n} was dirty. " + "It smelled. " * 60, 1 + n % 5, f"{SECRET}-user{n}"]
        for n in range(1500)
    ]
    return write_csv(tmp_path / "rival.csv", ["id", "text", "rating", "author"], *rows)


def exported(path, table="sentences"):
    out = path.with_name(f"{path.stem}-{table}.csv")
    lse.export_table(path, table, out)
    rows = read_csv(out)
    out.unlink()
    return rows


def test_a_removed_import_leaves_no_trace_and_the_others_as_they_were(trained_project, rival):
    path = trained_project
    lse.import_reviews(path, rival)
    lse.train(path)
    with Project.open(path) as project:
        for number in (3, 300):
            labels = project.labels([number])
            label = Correction(number, labels.start[0], labels.end[0], lse.Sentiment.NEUTRAL)
            project.corrections.add([label])
            project.checks.set(label)
            project.corrections.set_note(number, "call back" if number == 3 else SECRET * 9000)
            project.curation.edit_report_plan(lambda plan, n=number: plan.with_quote((n, 0, 5), True))
    ours = [row for row in exported(path) if SECRET not in row["review_id"]]
    vectors_folder().mkdir(parents=True, exist_ok=True)
    size = path.stat().st_size

    assert lse.remove_reviews(path, imports=[2], dry_run=True).labelled == 1
    assert SECRET.encode() in path.read_bytes()
    removal = lse.remove_reviews(path, imports=[2])
    assert (len(removal.numbers), removal.models, removal.takes_current_model) == (1500, 1, True)
    assert SECRET.encode() not in path.read_bytes()
    assert b"rival.csv" not in path.read_bytes()
    assert path.stat().st_size < size - 2 * rival.stat().st_size
    assert not vectors_folder().exists()
    assert exported(path) == ours
    with Project.open(path) as project:
        assert [run.has_model for run in project.runs.all()] == [True, False]
        assert (project.corrections.count(), len(project.checks.all())) == (1, 1)
        assert project.curation.report_plan().quotes == ((3, 0, 5),)
        with pytest.raises(lse.UserError, match="has been removed"):
            project.corrections.set_note(300, "too late")
    with pytest.raises(lse.UserError, match="Train again"):
        lse.load_model(path)


def test_a_project_with_gaps_says_what_one_without_those_reviews_says(demo_original, tmp_path):
    path, fresh = shutil.copyfile(demo_original("en"), tmp_path / "gaps.lse"), tmp_path / "fresh.lse"
    lse.remove_reviews(path, selection=lse.Filter(search="breakfast"))
    lse.remove_reviews(path, selection=lse.Filter(numbers=tuple(range(100))))
    assert b"reakfast was" not in path.read_bytes()
    with Project.open(path) as project, Project.create(fresh) as other:
        for source in project.sources.all():
            with other.begin_import() as pending:
                pending.add_file(source.name, [project.reviews.read(project.reviews.of_source(source), source.columns)])
                pending.commit()
        other.curation.set_lexicon(project.curation.lexicon())
    for each in (path, fresh):
        lse.train(each)
    for table in ("reviews", "sentences", "aspects", "drivers", "themes", "mentions"):
        assert exported(path, table) == exported(fresh, table), table
    assert lse.write_report(path, tmp_path / "a.html") == lse.write_report(fresh, tmp_path / "b.html")
    assert lse.Curator(path).count("room") == lse.Curator(fresh).count("room")


def test_undoing_an_import_and_its_training_brings_back_the_labels_and_the_model(trained_project, rival):
    before, size = exported(trained_project), trained_project.stat().st_size
    reports = lse.import_reviews(trained_project, rival)
    lse.train(trained_project)
    lse.undo_import(trained_project, reports)
    assert exported(trained_project) == before
    assert SECRET.encode() not in trained_project.read_bytes()
    assert trained_project.stat().st_size < 1.2 * size
    with Project.open(trained_project) as project:
        assert not project.runs.staleness()
    lse.import_reviews(trained_project, sample_file("zh"))
    assert lse.label_new_reviews(trained_project) == len(read_csv(sample_file("zh")))


def test_an_emptied_project_starts_again(trained_project):
    lse.remove_reviews(trained_project, imports=[1])
    with Project.open(trained_project) as project:
        assert (len(project.reviews), project.runs.current(), project.reviews.column_names()) == (0, None, [])
    (report,) = lse.import_reviews(trained_project, sample_file())
    assert lse.train(trained_project).reviews == report.added == report.read
    assert [(each.source.number, each.reviews) for each in lse.list_imports(trained_project)] == [(1, report.added)]


def test_a_removal_that_is_stopped_while_it_erases_is_finished_by_the_next_opening(trained_project, rival):
    lse.import_reviews(trained_project, rival)
    with pytest.raises(lse.Cancelled):
        lse.remove_reviews(trained_project, imports=[2], progress=CancelIn("Erasing the removed reviews"))
    assert [each.source.number for each in lse.list_imports(trained_project)] == [1]
    assert SECRET.encode() not in trained_project.read_bytes()


def test_a_failed_import_leaves_no_text(trained_project, rival, tmp_path):
    size = trained_project.stat().st_size
    with pytest.raises(lse.UserError):
        lse.import_reviews(trained_project, [rival, write_csv(tmp_path / "empty.csv", ["text"])])
    assert SECRET.encode() not in trained_project.read_bytes()
    assert trained_project.stat().st_size <= size


def test_a_training_that_read_removed_reviews_is_not_kept(trained_project):
    class Removing(lse.Progress):
        def stage(self, name, total=0):
            if name == "Annotating reviews":
                lse.remove_reviews(trained_project, selection=lse.Filter(numbers=(0,)))

    with pytest.raises(lse.UserError, match="interrupted"):
        lse.train(trained_project, progress=Removing())


def test_an_unknown_id_or_import_removes_nothing(trained_project):
    with Project.open(trained_project) as project:
        (known,) = project.reviews.ids([0])
    with pytest.raises(lse.UserError, match="no review nobody"):
        lse.remove_reviews(trained_project, ids=[known, "nobody"])
    with pytest.raises(lse.UserError, match="no import 2"):
        lse.remove_reviews(trained_project, imports=[1, 2])
    assert lse.list_imports(trained_project)[0].reviews == len(read_csv(sample_file()))


def test_old_models_do_not_pile_up(trained_project):
    sizes = []
    for _ in range(MODELS_KEPT + 4):
        lse.train(trained_project)
        sizes.append(trained_project.stat().st_size)
    assert sizes[-1] - sizes[-3] < (sizes[2] - sizes[1]) / 2
    with pytest.raises(lse.UserError, match="has been deleted"):
        lse.restore_run(trained_project, 1)
    assert lse.restore_run(trained_project, 6).run_id == 6


def test_a_project_of_format_1_forgets_too(tmp_path):
    path = shutil.copyfile(FORMATS / "v1.lse", tmp_path / "old.lse")
    size = path.stat().st_size
    lse.remove_reviews(path, ids=["8"])
    assert b"was dirty" not in path.read_bytes()
    assert path.stat().st_size < size


def test_a_sheet_with_a_removed_review_still_gives_the_other_labels(trained_project, tmp_path):
    lse.draw_sample(trained_project, tmp_path / "sample.csv", 5)
    rows = [row | {"sentiment": "neutral"} for row in read_csv(tmp_path / "sample.csv")]
    lse.remove_reviews(trained_project, ids=[rows[0]["review_id"]])
    result = lse.import_labels(trained_project, write_rows(tmp_path / "back.csv", rows), by="Mei")
    assert (result.taken, [note.values for note in result.notes]) == (4, [{"count": 1}])


def test_each_file_is_a_source_to_filter_group_and_compare_by(imported_project, tmp_path):
    rows = [{"text": f"The staff were rude on day {at}.", "rating": 1 + at % 5} for at in range(120)]
    files = [write_rows(tmp_path / name, rows[at::2]) for at, name in enumerate(["a.csv", "b.csv"])]
    lse.import_reviews(imported_project, files, names=["Rival", "Rival"])
    lse.train(imported_project)
    with Project.open(imported_project) as project:
        assert [each.name for each in project.sources.all()] == ["hotel_en.csv", "Rival", "Rival (2)"]
        project.curation.set_view("theirs", lse.Filter.of_source("Rival (2)"))
        project.sources.rename(3, "Other")
        assert np.array_equal(project.select(project.curation.views()["theirs"]), project.reviews.numbers()[-60:])
    pairs = lse.Pair.of_imports(1, 3), lse.Pair.of_values("imported_from", "hotel_en.csv", "Other")
    for pair, name in zip(pairs, "xy", strict=True):
        lse.compare(imported_project, pair, tmp_path / f"{name}.csv")
    assert read_csv(tmp_path / "x.csv") == read_csv(tmp_path / "y.csv") != []

    with Project.open(imported_project) as project:
        keep_choices(
            project, lse.Choices(column="imported_from", pair=pairs[0], lines=(lse.Filter.of_source("Other"),))
        )
    lse.remove_reviews(imported_project, imports=[2, 3])
    assert lse.write_report(imported_project, tmp_path / "report.html") == len(read_csv(sample_file()))


def test_the_found_themes_outlive_a_training_but_not_a_removal(demo_original, tmp_path):
    path = shutil.copyfile(demo_original("en"), tmp_path / "demo.lse")

    def themes():
        return {each.theme.name: each.reviews for each in lse.find_themes(path).themes}

    before = themes()
    with Project.open(path) as project:
        project.correct_all(lse.Filter(search="lift"), lse.Sentiment.NEUTRAL)
    lse.set_aspects(path, "restaurant")
    lse.train(path)
    (lift,) = (name for name in before if "Lift" in name)
    assert themes().keys() >= before.keys() - {lift}
    assert themes().get(lift, 0) < before[lift]
    assert lift.encode() in path.read_bytes()
    lse.remove_reviews(path, selection=lse.Filter(search="lift"))
    assert lift.encode() not in path.read_bytes()
    assert lift not in themes()
