"""Models trained on the model-written samples, once for all tests."""

import csv
from functools import cache
from importlib.resources import files

from lse_core.lexicon.files import read_starter
from lse_core.models.pipeline import train_model
from lse_core.models.settings import Settings
from lse_core.reviews.batch import ReviewBatch


def sample_reviews(*languages):
    rows = []
    for language in languages:
        with (files("lse_resources") / "samples" / f"hotel_{language}.csv").open(encoding="utf-8") as file:
            rows += csv.DictReader(file)
    return ReviewBatch.of([row["text"] for row in rows], [float(row["rating"]) for row in rows])


@cache
def sample_model(language):
    return train_model(sample_reviews(language), read_starter("hotel"), Settings())
