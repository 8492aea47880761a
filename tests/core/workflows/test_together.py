"""Samples, colleagues' labels, conflicts, agreement, and what goes out of them."""

import json
import random

import pytest
from python_calamine import CalamineWorkbook
from sklearn.metrics import cohen_kappa_score

import lse_core
from lse_core import Filter, UserError, draw_sample, import_labels, measure_agreement, preview_labels
from lse_core.evaluation.agreement import cohens_kappa
from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.project.filters import View
from lse_core.project.project import Project
from tests.tables import exported, read_csv, sample_file, write_csv, write_rows

SPAN = ("review_id", "start", "end")
NEGATIVE, NEUTRAL, POSITIVE = Sentiment


def give(path, by, *labels):
    """Each label is an exported row, a sentiment and the aspects."""
    rows = ([*map(row.get, SPAN), *cells] for row, *cells in labels)
    return import_labels(path, write_csv(path.with_name("given.csv"), [*SPAN, "sentiment", "aspects"], *rows), by=by)


def shown(path, row):
    now = next(each for each in exported(path) if all(each[name] == row[name] for name in SPAN))
    return now["sentiment"], now["checked_by"]


def taught(path):
    with Project.open(path) as project:
        corrections, _ = project.corrections.among(range(len(project.reviews)), to_learn_from=True)
        return {each.sentiment for each in corrections} - {None}, len(project.select(Filter(view=View.CONFLICTS)))


@pytest.fixture
def praise(trained_project):
    return next(row for row in exported(trained_project) if row["sentiment"] == "positive" and row["aspects"])


def test_in_a_conflict_the_owners_label_stands_and_does_not_train_until_she_decides(trained_project, praise):
    give(trained_project, None, (praise, "neutral", ""))
    assert give(trained_project, "Mei", (praise, "negative", "")).conflicts == 1
    assert (shown(trained_project, praise), taught(trained_project)) == (("neutral", "Mei|owner"), (set(), 1))
    decision = give(trained_project, None, (praise, "negative", ""))
    assert (shown(trained_project, praise)[0], taught(trained_project)[1]) == ("negative", 0)
    assert NEGATIVE in taught(trained_project)[0]
    assert give(trained_project, "mei ", (praise, "negative", "")).taken == 0
    assert measure_agreement(trained_project)[0].sentiment.value == 0  # as they first labelled it
    with Project.open(trained_project) as project:
        project.corrections.undo(decision.edit)
    assert taught(trained_project) == (set(), 1)


def test_a_colleagues_label_counts_until_another_disputes_it(trained_project, praise):
    give(trained_project, "Mei", (praise, "negative", "food"))
    assert (shown(trained_project, praise), taught(trained_project)) == (("negative", "Mei"), ({NEGATIVE}, 0))
    give(trained_project, "Tom", (praise, "neutral", "food"))
    assert (shown(trained_project, praise), taught(trained_project)) == (("positive", "Mei|Tom"), (set(), 1))
    assert [row["aspects"] for row in exported(trained_project, selection=Filter(people={"Tom"}))] == ["food"]


def test_a_blind_sample_holds_no_answer_and_no_column_of_the_source(trained_project, tmp_path):
    rows = exported(trained_project)
    give(trained_project, None, *((row, "neutral", "") for row in rows[:200:5]))
    assert draw_sample(trained_project, tmp_path / "sample.csv", 50) == 50
    sample = read_csv(tmp_path / "sample.csv")
    assert list(sample[0]) == [*SPAN, "text", "aspects", "sentiment", "choose_from", "review", "origin"]
    assert {(row["aspects"], row["sentiment"]) for row in sample} == {("", "")}
    assert all(row["review"][int(row["start"]) : int(row["end"])] == row["text"] for row in sample)
    assert len({row["review_id"] for row in sample}) == 50
    for row in sample[:-3]:
        row["sentiment"] = "neutral"
    assert import_labels(trained_project, write_rows(tmp_path / "sample.csv", sample), by="Mei").taken == 47
    assert 22 <= measure_agreement(trained_project)[0].sentences <= 27
    with pytest.raises(UserError, match="holds edits"):
        draw_sample(trained_project, tmp_path / "sample.csv", 50)


@pytest.mark.parametrize(("marked", "taken"), [(0, 20), (5, 6)])
def test_agreeing_with_the_model_is_a_label_too(trained_project, tmp_path, marked, taken):
    draw_sample(trained_project, tmp_path / "sample.csv", 20, answers=True, columns=["branch"])
    sample = read_csv(tmp_path / "sample.csv")
    assert sample[0]["branch"]
    for row in sample[:marked]:
        row["checked"] = "x"
    sample[-1]["sentiment"] = "positive" if sample[-1]["sentiment"] == "negative" else "negative"
    file = write_rows(tmp_path / "back.csv", sample)
    assert list(preview_labels(trained_project, file, "Mei").counts.values()) == [0, 1, taken - 1]
    assert import_labels(trained_project, file, by="Mei").taken == taken
    (pair,) = measure_agreement(trained_project)
    assert (pair.a, pair.b, pair.sentences, pair.aspects_kappa) == ("Mei", "model", taken, 1)


def test_a_workbook_sample_comes_back(trained_project, tmp_path):
    draw_sample(trained_project, tmp_path / "sample.xlsx", 10, answers=True)
    assert import_labels(trained_project, tmp_path / "sample.xlsx", by="Mei").taken == 10


@pytest.fixture
def labelled_sample(trained_project, tmp_path):
    draw_sample(trained_project, tmp_path / "sample.lse", 12)
    with Project.open(tmp_path / "sample.lse") as sample:
        queue, labels = sample.select(Filter(view=View.CHECK_NEXT)), sample.labels(range(12))
        assert (len(queue), sample.reviews.column_names()) == (12, [])
        assert not any(each.any() for each in (labels.aspects, labels.sentiment, labels.review_sentiment))
        sample.curation.claim("Mei")
        sample.corrections.add(
            Correction(*span, NEGATIVE, frozenset({2})) for span in sample.curation.sample()["spans"]
        )
    return tmp_path / "sample.lse"


def test_a_sample_project_is_labelled_and_taken_back_as_one_step(trained_project, labelled_sample):
    with pytest.raises(UserError, match="is a sample"):
        lse_core.train(labelled_sample)
    labelled_sample.chmod(0o444)
    before, result = exported(trained_project), import_labels(trained_project, labelled_sample)
    hers = [row for row in exported(trained_project) if row["source"] == "analyst"]
    assert [(row["sentiment"], row["aspects"], row["checked_by"]) for row in hers] == [
        ("negative", "service", "Mei")
    ] * 12
    with Project.open(trained_project) as project:
        project.corrections.undo(result.edit)
    assert exported(trained_project) == before


def test_a_damaged_or_foreign_sample_changes_nothing(trained_project, labelled_sample, tmp_path):
    other = tmp_path / "other.lse"
    lse_core.create_demo(other)
    draw_sample(trained_project, tmp_path / "sheet.csv", 5, answers=True)
    (tmp_path / "cut.lse").write_bytes(labelled_sample.read_bytes()[:40_000])
    (tmp_path / "letter.lse").write_text("Dear Ann")
    alien = write_csv(tmp_path / "alien.csv", [*SPAN, "text", "sentiment"], [1, 0, 5, "Zebra", "negative"])
    for file, cause in {
        labelled_sample: "another project",
        tmp_path / "sheet.csv": "another project",
        alien: "another project",
        tmp_path / "cut.lse": "damaged",
        tmp_path / "letter.lse": "not an LSE Studio project",
        trained_project: "no sample",
    }.items():
        with pytest.raises(UserError, match=cause):
            import_labels(other, file, by="Mei")
    with Project.open(other) as project:
        assert not project.corrections.edits()


@pytest.mark.parametrize("seed", range(5))
def test_kappa_equals_scikit_learns(trained_project, seed):
    rng, rows = random.Random(seed), exported(trained_project)[:60]
    said = {
        name: [
            (rng.choice(["positive", "neutral", "negative"]), rng.choice(["room", "food|room", "none"])) for _ in rows
        ]
        for name in ("Ann", "Bo")
    }
    said["model"] = [(row["sentiment"], row["aspects"]) for row in rows]
    for name in ("Ann", "Bo"):
        give(trained_project, name, *((row, *label) for row, label in zip(rows, said[name], strict=True)))
    pairs = measure_agreement(trained_project)
    assert [(pair.a, pair.b, pair.sentences) for pair in pairs] == [
        ("Ann", "Bo", 60),
        ("Ann", "model", 60),
        ("Bo", "model", 60),
    ]
    for pair in pairs:
        both = said[pair.a], said[pair.b]
        assert pair.sentiment.value == pytest.approx(cohen_kappa_score(*([side for side, _ in each] for each in both)))
        for aspect in ("room", "food"):
            expected = cohen_kappa_score(*([aspect in names for _, names in each] for each in both))
            assert pair.aspects[aspect].value == pytest.approx(expected)
    assert (cohens_kappa([]).value, cohens_kappa([(1, 1)] * 3).value) == (None, None)


def test_labels_jsonl_holds_only_what_people_said_and_comes_back(trained_project, imported_project, tmp_path):
    first, second, third, fourth = exported(trained_project)[:40:10]
    give(trained_project, None, (first, "negative", "food|room"), (second, "neutral", ""), (third, "", "none"))
    give(trained_project, "Mei", (fourth, "positive", ""))
    give(trained_project, "Tom", (fourth, "negative", ""))
    assert lse_core.export_table(trained_project, "labels", tmp_path / "labels.jsonl") == 3
    lines = [json.loads(line) for line in (tmp_path / "labels.jsonl").read_text(encoding="utf-8").splitlines()]
    assert [(line["text"][start:end], label) for line in lines for start, end, label in line["label"]] == [
        (first["text"], "room#negative"),
        (first["text"], "food#negative"),
        (second["text"], "?#neutral"),
        (third["text"], "none#?"),
    ]
    renumbered = "".join(json.dumps(line | {"id": 9000 + at}) + "\n" for at, line in enumerate(lines))
    (tmp_path / "doccano.jsonl").write_text(renumbered)
    assert import_labels(imported_project, tmp_path / "doccano.jsonl").taken == 3
    lse_core.export_table(imported_project, "labels", tmp_path / "again.jsonl")
    assert (tmp_path / "again.jsonl").read_bytes() == (tmp_path / "labels.jsonl").read_bytes()


@pytest.mark.parametrize(
    "label", [[0, 9999, "room#negative"], [0, 3, "room"], [0, 3, "spa#negative"], [0, 3, "room#mad"], 7]
)
def test_a_bad_line_of_labels_is_named(imported_project, tmp_path, label):
    text = read_csv(sample_file())[0]["text"]
    (tmp_path / "bad.jsonl").write_text(json.dumps({"id": "1", "text": text, "label": [label]}))
    with pytest.raises(UserError, match=r"bad\.jsonl, row 1"):
        import_labels(imported_project, tmp_path / "bad.jsonl")


def test_the_tables_have_notes_and_only_the_chosen_columns(trained_project, tmp_path):
    with Project.open(trained_project) as project:
        project.corrections.set_note(0, "=call back")
    source = read_csv(sample_file())[0]
    lse_core.export_table(trained_project, "sentences", tmp_path / "s.csv", columns=["branch"])
    row = read_csv(tmp_path / "s.csv")[0]
    assert [row[name] for name in ("rating", "date", "branch", "note")] == [
        *map(source.get, ("rating", "date", "branch")),
        "'=call back",
    ]
    lse_core.export_table(trained_project, "reviews", tmp_path / "r.csv", columns=[])
    assert list(read_csv(tmp_path / "r.csv")[0])[-2:] == ["note", "checked_by"]
    with pytest.raises(UserError, match="no column"):
        lse_core.export_table(trained_project, "reviews", tmp_path / "r.csv", columns=["nobody"])


def test_a_workbook_has_a_codebook(trained_project, tmp_path):
    with Project.open(trained_project) as project:
        labels = project.labels([0])
        project.checks.set(Correction(0, labels.start[0], labels.end[0], Sentiment(labels.sentiment[0]), frozenset()))
        room = project.curation.lexicon().aspects[0]
    lse_core.export_table(trained_project, "reviews", tmp_path / "r.xlsx")
    lines = {
        (section, entry): value
        for section, entry, value in CalamineWorkbook.from_path(tmp_path / "r.xlsx")
        .get_sheet_by_name("Codebook", load_merged_cells=False)
        .to_python()
    }
    assert lines["Aspect", "room"] == ", ".join(room.terms)
    assert (lines["Run", "Number"], lines["Accuracy check", "Sentiment"][:6]) == ("1", "1 of 1")
    assert any(section.endswith("theme") for section, _ in lines)
    assert lse_core.import_reviews(tmp_path / "new.lse", tmp_path / "r.xlsx")[0].added == len(read_csv(sample_file()))


def test_her_cuts_hold_under_every_preset(imported_project, tmp_path):
    text = "送货快安装慢老联系不上。Fine, then, we left."
    lse_core.import_reviews(imported_project, write_csv(tmp_path / "one.csv", ["id", "text"], ["mine", text]))
    lse_core.train(imported_project, lse_core.Settings("paper"))

    def sentences():
        return [row["text"] for row in exported(imported_project, selection=Filter("#mine"))]

    with Project.open(imported_project) as project:
        number = len(project.reviews) - 1
        project.split(number, 3, 6)
        project.split(number, 16, 16)
        assert sentences() == ["送货快", "安装慢", "老联系不上。", "Fine,", "then, we left."]
        project.join(number, 2)
        for place in (0, 3, len(text)):
            with pytest.raises(UserError, match="between two words"):
                project.split(number, place, place)
    lse_core.train(imported_project)
    assert sentences() == ["送货快", "安装慢", "老联系不上。Fine,", "then, we left."]
