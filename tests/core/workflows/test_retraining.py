"""Training again with a memory gives the very run that training afresh gives, and redoes less."""

import pickle
from dataclasses import replace

import numpy as np
import pytest

from lse_core import Memory, Settings, import_reviews, train
from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.models import sampling
from lse_core.models.default import training
from lse_core.models.features import parsing, space
from lse_core.models.pipeline import model_from_bytes, train_model
from lse_core.project.project import Project
from lse_core.reviews.batch import ReviewBatch
from lse_core.workflows import batches
from tests.core.project.building import assert_same
from tests.tables import sample_file


@pytest.fixture(autouse=True)
def small_sample(monkeypatch):
    monkeypatch.setattr(sampling, "MOST_REVIEWS", 150)


@pytest.fixture
def redone(monkeypatch):
    """The names of the long steps, as they are taken."""
    steps = set()

    def watch(owner, name):
        step = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *arguments: steps.add(name) or step(*arguments))

    watch(space, "word_vectors")
    watch(training, "train_aspects")
    watch(training, "train_sentiment")
    return steps


def predictions(path):
    with Project.open(path) as project:
        return project.predictions(range(len(project.reviews)))


def undrawn(project):
    return np.setdiff1d(range(len(project.reviews)), sampling.training_sample(project.reviews.ratings(), 0)).tolist()


def add_term(project):
    lexicon = project.curation.lexicon()
    first, *others = lexicon.aspects
    project.curation.set_lexicon(replace(lexicon, aspects=(replace(first, terms=(*first.terms, "weekend")), *others)))


def correct_undrawn_sentences(project):
    wanted = frozenset(project.curation.lexicon().aspect_ids[:1])
    project.corrections.add([Correction(each, 0, 60, Sentiment.NEGATIVE, wanted) for each in undrawn(project)[:20]])


def label_undrawn_review(project):
    project.corrections.add([], {undrawn(project)[0]: Sentiment.NEGATIVE})


def add_sentiment_word(project):
    project.curation.set_lexicon(replace(project.curation.lexicon(), sentiment_words={"weekend": -1}))


def change_seed(project):
    project.curation.set_settings(Settings(seed=1))


def add_reviews(project):
    import_reviews(project.path, sample_file("zh"))


EVERYTHING = {"word_vectors", "train_aspects", "train_sentiment"}
EDITS = {add_term: {"train_aspects"}, correct_undrawn_sentences: set()} | dict.fromkeys(
    (label_undrawn_review, add_sentiment_word, change_seed, add_reviews), EVERYTHING
)


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_redoes_what_it_changes_and_no_more(imported_project, redone, edit):
    memory = Memory()
    train(imported_project, memory=memory)
    before = predictions(imported_project)
    with Project.open(imported_project) as project:
        edit(project)
    redone.clear()
    again = train(imported_project, memory=memory)
    assert redone == EDITS[edit]
    remembered = predictions(imported_project)
    assert not all(np.array_equal(getattr(remembered, name), getattr(before, name)) for name in ("score", "aspects"))
    assert train(imported_project).report == again.report
    assert_same(remembered, predictions(imported_project))


@pytest.mark.parametrize(("review_count", "readings"), [(100, 0), (10_000_000, 1)])
def test_a_batch_is_read_once_unless_the_project_is_too_large(imported_project, monkeypatch, review_count, readings):
    with Project.open(imported_project) as project:
        reviews, lexicon = project.reviews.read(range(100)), project.curation.lexicon()
    memory, batch = Memory(), ReviewBatch.of(["A good bed."])
    memory.review_count = review_count
    model = train_model(reviews, lexicon, Settings(), memory=memory)
    model.annotate(batch)
    read, build = [], parsing.read_statements
    monkeypatch.setattr(parsing, "read_statements", lambda texts, *more: read.append(texts) or build(texts, *more))
    model.annotate(batch)
    assert len(read) == readings
    pickle.loads(pickle.dumps(model)).annotate(batch)  # what is kept does not travel
    assert len(read) == readings + 1


def test_a_training_gives_the_labels_of_its_saved_model_and_parses_no_review_twice(imported_project, monkeypatch):
    monkeypatch.setattr(batches, "_BATCH_BYTES", 4000)
    monkeypatch.setattr(sampling, "FEW_SENTENCES", 1)  # their review alone is read again, to learn the chain
    read, build = [], parsing.read_statements
    monkeypatch.setattr(parsing, "read_statements", lambda texts, *more: read.extend(texts) or build(texts, *more))
    result = train(imported_project)
    assert sampling.MOST_REVIEWS < result.reviews == len(read) - 1
    with Project.open(imported_project) as project:
        reviews, saved = project.reviews.read(range(result.reviews)), project.runs.model(result.run_id)
    assert_same(predictions(imported_project), model_from_bytes(saved).annotate(reviews))
