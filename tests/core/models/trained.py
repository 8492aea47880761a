"""Models trained on the model-written samples, once for all tests."""

from functools import cache

from lse_core.lexicon.files import read_starter
from lse_core.models.pipeline import train_model
from lse_core.models.settings import Settings
from lse_core.reviews.batch import ReviewBatch
from tests.tables import read_csv, sample_file


def sample_reviews(*languages):
    rows = [row for language in languages for row in read_csv(sample_file(language))]
    return ReviewBatch.of([row["text"] for row in rows], [float(row["rating"]) for row in rows])


@cache
def sample_model(language):
    return train_model(sample_reviews(language), read_starter("hotel"), Settings())
