import numpy as np

from lse_core.export.cells import score_cells
from lse_core.export.files import table_writer
from lse_core.export.fingerprints import read_fingerprint
from lse_core.export.tables import AspectSummary, ReviewTable, SentenceTable
from tests.tables import read_csv


def written(folder, table, block):
    with table_writer(folder / "out.csv", table.title, table.columns) as write:
        write(block)
    rows = read_csv(folder / "out.csv")
    return {name: [row[name] for row in rows] for name in rows[0]}


def test_reviews(tmp_path, aspects, labelled):
    table = ReviewTable(aspects, [*labelled.reviews.columns, "of another file"])
    assert written(tmp_path, table, table.block(labelled)) == {
        "id": ["007", "b", "'-c"],
        "text": labelled.reviews.texts,
        "rating": ["4.5", "1", ""],
        "sentiment": ["positive", "neutral", "negative"],
        "sentiment_score": ["0.75", "0", "-0.00000006"],
        "explanation": ["Big bed. Bad soup in bed.", "", ""],
        "aspect:Room": ["mixed", "", ""],
        "aspect:=Food": ["negative", "", "neutral"],
        "note": ["", "", ""],
        "checked_by": ["", "", ""],
        "source:source:text": ["x", "y", "z"],
        "source:text": ["1", "2", "3"],
        "source:aspect:Spa": ["", "-2.5", "'+a"],
        "of another file": ["", "", ""],
    }


def test_sentences(tmp_path, aspects, labelled):
    table = SentenceTable(aspects)
    columns = written(tmp_path, table, table.block(labelled))
    assert [read_fingerprint(cell).sentiment - 1 for cell in columns.pop("fingerprint")] == [1, -1, 0, 0]
    assert columns == {
        "review_id": ["007", "007", "007", "'-c"],
        "start": ["2", "11", "28", "0"],
        "end": ["10", "27", "33", "5"],
        "text": ["Big bed.", "Bad soup in bed.", "Left.", "汤在桌上。"],
        "aspects": ["Room", "'=Food|Room", "", "'=Food"],
        "sentiment": ["positive", "negative", "neutral", "neutral"],
        "sentiment_score": ["0.9", "-0.5", "0.01", "-0.01"],
        "explanation": ["1", "1", "0", "0"],
        "source": ["model", "analyst", "model", "model"],
        "strongest": ["0", "0", "0", "0"],
        "note": ["", "", "", ""],
        "checked_by": ["", "", "", ""],
        "rating": ["4.5", "4.5", "4.5", ""],
        "date": ["", "", "", ""],
        "aspect:Room": ["1", "0.8", "0", "0.25"],
        "aspect:=Food": ["0.1", "0.9", "0", "0.5"],
    }


def test_only_wanted_sentences_are_written_with_or_without_aspects(tmp_path, labelled):
    table = SentenceTable(())
    assert written(tmp_path, table, table.block(labelled, np.array([0, 0, 1, 0], bool)))["text"] == ["Left."]
    assert len(table.block(labelled, np.zeros(4, bool))) == 0


def test_the_summary_adds_up_blocks(tmp_path, aspects, labelled):
    summary = AspectSummary(aspects)
    summary.add(labelled)
    summary.add(labelled)
    assert written(tmp_path, summary, summary.block()) == {
        "aspect": ["Room", "'=Food"],
        "reviews": ["2", "4"],
        "share": ["0.5", "1"],  # of the reviews with text
        "positive": ["0", "0"],
        "negative": ["0", "2"],
        "mixed": ["2", "0"],
        "neutral": ["0", "2"],
        "sentences": ["4", "4"],
        "positive_sentences": ["2", "0"],
        "negative_sentences": ["2", "2"],
        "explanations": ["4", "2"],
        "praise": ["2", "0"],
        "complaints": ["2", "2"],
        "in_positive_reviews": ["2", "2"],
        "in_negative_reviews": ["0", "2"],
    }


def test_every_aspect_score_keeps_its_rank():
    scores = np.arange(np.float16(1).view(np.uint16) + 1, dtype=np.uint16).view(np.float16)
    assert (np.diff([float(cell) for cell in score_cells(scores)]) > 0).all()


def test_a_sentiment_score_keeps_its_sign_and_three_digits():
    random = np.random.default_rng(0)
    scores = np.append(random.uniform(-1, 1, 999) * 10.0 ** random.integers(-30, 1, 999), [0, 1, -1]).astype("f4")
    shown = np.array([float(cell) for cell in score_cells(scores)])
    assert (np.sign(shown) == np.sign(scores)).all()
    assert np.abs(shown - scores).max() < 0.0005
