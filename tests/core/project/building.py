"""Small projects with random reviews and labels."""

import random
from dataclasses import replace

import numpy as np

from lse_core.labels.annotations import Annotations
from lse_core.lexicon.aspects import Aspect, Lexicon
from lse_core.models.report import TrainingReport
from lse_core.models.settings import Settings
from lse_core.reviews.batch import ReviewBatch
from lse_core.support.messages import Message

WORDS = ["Room ", "clean", "房间很大", "房間", "(100%)", "😀𠮷", "ＷｉＦｉ", "a_b\\", "贵", "noisy\n", "\0"]
LEXICON = Lexicon(
    (
        Aspect(1, "Room", "#0072b2", ("room", "房间")),
        Aspect(2, "Service", "#e69f00", ("服务",), ("服务费",)),
        Aspect(3, "Price", "#009e73", ("贵",)),
    ),
    {"踩雷": -1},
)
REPORT = TrainingReport(
    figures={"held_out_accuracy": 0.75},
    curves={"Objective": [(1, 2.5), (2, 1.5)]},
    notes=[Message("Only {count} reviews.", {"count": 3})],
)


def random_reviews(count, seed=0):
    rng = random.Random(seed)
    return ReviewBatch(
        [f"{seed}-{row}" for row in range(count)],
        ["".join(rng.choices(WORDS, k=rng.randrange(9))) for _ in range(count)],
        np.array(rng.choices([1, 2, 2.5, 3, 4, 4.5, 5, np.nan], k=count)),
        np.array(rng.choices(["2026-01-31", "2026-02-01", "2026-03-05", "NaT"], k=count), "datetime64[D]"),
        [()] * count,
        {"branch": rng.choices(["North", "南店", ""], k=count)},
    )


def random_annotations(texts, aspect_ids, seed=0):
    """Every five characters are a sentence."""
    rng = np.random.default_rng(seed)
    blank = Annotations.blank(aspect_ids, len(texts), np.array([len(text) // 5 for text in texts], int))
    sentences = len(blank.start)
    start = 5 * (np.arange(sentences) - blank.offsets[blank.sentence_reviews]).astype(np.int32)
    scores = rng.random(blank.aspects.shape).astype(np.float16)
    return replace(
        blank,
        review_sentiment=rng.integers(-1, 2, len(texts), np.int8),
        review_score=rng.uniform(-1, 1, len(texts)).astype(np.float32),
        start=start,
        end=start + 5,
        sentiment=rng.integers(-1, 2, sentences, np.int8),
        score=rng.uniform(-1, 1, sentences).astype(np.float32),
        aspects=scores > 0.7,
        aspect_scores=scores,
        explanation=rng.random(sentences) < 0.3,
        strength=rng.random(sentences).astype(np.float16),
        check_priority=rng.random(sentences).astype(np.float16),
    )


def add_reviews(project, *batches, file="reviews.csv"):
    with project.begin_import() as pending:
        outcome = pending.add_file(file, batches)
        pending.finish()
        pending.commit()
    return outcome


def add_run(project, seed=0, annotations=None):
    with project.begin_run() as pending:
        texts = project.reviews.texts(range(pending.end))
        annotations = annotations or random_annotations(texts, pending.lexicon.aspect_ids, seed)
        pending.add(annotations)
        pending.commit(Settings(seed=seed), b"model %d" % seed, REPORT)
    return annotations


def assert_same(actual, expected):
    for name, value in vars(expected).items():
        np.testing.assert_equal(getattr(actual, name), value, name)
