"""Projects whose labels and effects are known."""

from dataclasses import replace
from functools import cache

import numpy as np

from lse_core.labels.annotations import Annotations
from lse_core.lexicon.aspects import PALETTE, Aspect, Lexicon
from lse_core.models.pipeline import model_to_bytes, train_model
from lse_core.models.report import TrainingReport
from lse_core.models.settings import Settings
from lse_core.project.project import Project
from lse_core.reviews.batch import ReviewBatch

NAMES = ("Room", "Service", "Food", "Price")
STARS_LOST = np.array([1.0, 1.5, 0.4, 0.0])
OPINIONS = {-1: "was terrible", 0: "was there", 1: "was lovely"}


def lexicon_of(names):
    return Lexicon(tuple(Aspect(i + 1, name, PALETTE[i % 10], (name.lower(),)) for i, name in enumerate(names)))


LEXICON = lexicon_of(NAMES)


def draw(seed, count=8000, branches=12):
    """Branches, days of 2025, and each review's chance of complaining about each aspect."""
    random = np.random.default_rng(seed)
    days = np.datetime64("2025-01-01") + random.integers(365, size=count).astype("timedelta64[D]")
    return random, random.integers(branches, size=count), days, np.tile([0.2, 0.08, 0.15, 0.1], (count, 1))


def sides_and_ratings(random, chances):
    """Complaints about the price come with those about the service, but cost nothing themselves."""
    complains = random.random(chances.shape) < chances
    complains[:, 3] |= complains[:, 1] & (random.random(len(chances)) < 0.5)
    sides = np.where(complains, -1, random.integers(2, size=chances.shape))
    return sides, 4.5 - complains @ STARS_LOST + random.uniform(-0.5, 0.5, len(chances))


def add_reviews(project, texts, ratings=None, days=None, columns=None):
    reviews = ReviewBatch.of(texts, ratings)
    reviews.ids[:] = [str(len(project.reviews) + number) for number in range(len(texts))]
    reviews.columns.update(columns or {})
    if days is not None:
        reviews.dates[:] = days
    with project.begin_import() as pending:
        pending.add_file("planted.csv", [reviews])
        pending.commit()


def sentences_of(sides, names=NAMES):
    subjects = [name.lower() for name in (*names, "rest")]
    return [[f"The {name} {OPINIONS[side]}." for name, side in zip(subjects, row, strict=False)] for row in sides]


@cache
def small_model():
    """For the Reviews page to ask why."""
    sides, ratings = sides_and_ratings(np.random.default_rng(0), np.full((60, len(NAMES)), 0.4))
    reviews = ReviewBatch.of([" ".join(review) for review in sentences_of(sides.tolist())], ratings)
    return model_to_bytes(train_model(reviews, LEXICON, Settings()))


def plant(path, sides, ratings=None, days=None, branches=None, sentences=None, columns=None, blank=None, names=NAMES):
    """Each review has one sentence on each aspect, labelled with `sides` both by the run and out of fold.

    Further columns of `sides` are sentences with no aspect. The reviews in the mask `blank` have no text.
    """
    width, written = sides.shape[1], np.ones(len(sides), bool) if blank is None else ~blank
    sentences = sentences or sentences_of(sides.tolist(), names)
    project = Project.create(path)
    columns = dict(columns or {}) | ({} if branches is None else {"branch": [f"B{branch:02}" for branch in branches]})
    texts = [" ".join(review) * bool(has) for review, has in zip(sentences, written, strict=True)]
    add_reviews(project, texts, ratings, days, columns)
    lexicon = lexicon_of(names)
    project.curation.set_lexicon(lexicon)
    lengths = np.array([[len(sentence) for sentence in review] for review in sentences])[written]
    ends = np.cumsum(lengths + 1, axis=1) - 1
    said = Annotations.blank(lexicon.aspect_ids, int(written.sum()), width)
    said.start[:], said.end[:] = (ends - lengths).ravel(), ends.ravel()
    said.sentiment[:] = said.score[:] = sides[written].ravel()
    said.aspects[:] = said.aspect_scores[:] = np.tile(np.eye(width, len(names)), (written.sum(), 1))
    everyone = Annotations.blank(lexicon.aspect_ids, len(sides), 0)
    of_reviews = {name: getattr(everyone, name) for name in ("review_sentiment", "review_score", "unreadable")}
    labels = replace(said, offsets=np.append(0, np.cumsum(written * width)), **of_reviews)
    labels.review_sentiment[:] = np.sign(sides.sum(axis=1)) * written
    with project.begin_run() as pending:
        pending.add(labels)
        run = pending.commit(Settings(), small_model(), TrainingReport({}, {}, []))
    project.out_of_fold.save(run.id, np.arange(len(sides)), labels)
    return project


def eventful(path, count=8000):
    """Branch B03 has trouble with its food, and December with the service. A tenth of the reviews are unrated."""
    random, branches, days, chances = draw(1, count)
    chances[branches == 3, 2] = 0.45
    chances[days >= np.datetime64("2025-12-01"), 1] = 0.3
    sides, ratings = sides_and_ratings(random, chances)
    ratings[::10], days[::37] = np.nan, np.datetime64("NaT")
    return plant(path, sides, ratings, days, branches)
