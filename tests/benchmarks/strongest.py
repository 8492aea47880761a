"""Does a review's strongest explanation, alone, give away its side?

    python -m tests.benchmarks.strongest REVIEWS.csv

The file has English film reviews with `text` and `rating`. In each of three folds the model, and a separate unigram
SVM, learn from the other two. The model is not shown the fold's ratings. The SVM then reads one sentence of each
review. It needs the `paper` extra.
"""

import csv
import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from lse_core.lexicon.aspects import Aspect, Lexicon
from lse_core.models.pipeline import train_model
from lse_core.models.sampling import folds
from lse_core.models.settings import Settings
from lse_core.reviews.batch import ReviewBatch
from tests.benchmarks.tasks import with_constant_explanations

TERMS = {  # model-written
    "film": "film movie picture",
    "acting": "acting actor actress cast performance role",
    "story": "plot story script screenplay ending dialogue character",
    "direction": "director directing direction pace editing",
    "effects": "effects visual music soundtrack cinematography scene",
}
FILMS = Lexicon(tuple(Aspect(at, name, "#000000", tuple(TERMS[name].split())) for at, name in enumerate(TERMS, 1)))


def rankings(model, reviews):
    """The labels, and ways to rank a review's sentences. One with no explanation falls back on its highest score."""
    labels = model.annotate(reviews)
    on_side = labels.score * np.sign(labels.review_score)[labels.sentence_reviews]
    return labels, {
        "the strongest explanation": 9 * labels.strongest + on_side,
        "the same, with the SVM's weights all 1": 9 * with_constant_explanations(model).annotate(reviews).strongest
        + on_side,
        "the highest score on the review's side": on_side,
        "the highest score on either side": np.abs(labels.score),
        "the last sentence": labels.start,
    }


def main():
    with Path(sys.argv[1]).open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    reviews = ReviewBatch.of([row["text"] for row in rows], [float(row["rating"]) for row in rows])
    fold, right = folds(reviews.texts, 3, 0), defaultdict(list)
    for number in range(3):
        taught, tested = (reviews.take(np.flatnonzero(chosen)) for chosen in (fold != number, fold == number))
        judge = make_pipeline(TfidfVectorizer(binary=True, min_df=2), LinearSVC(random_state=0))
        judge.fit(taught.texts, taught.ratings > 3)
        labels, ways = rankings(train_model(taught, FILMS, Settings()), ReviewBatch.of(tested.texts))
        for way, ranks in ways.items():
            best = [first + ranks[first:last].argmax() for first, last in pairwise(labels.offsets)]
            sentences = [text[labels.start[at] : labels.end[at]] for text, at in zip(tested.texts, best, strict=True)]
            right[way].extend(judge.predict(sentences) == (tested.ratings > 3))
    for way, cases in right.items():
        print(f"{way:44}{100 * np.mean(cases):6.1f}")


if __name__ == "__main__":
    main()
