"""Writes the small project of the current format version: `python -m tests.core.project.formats.make`.

Run it once for each new version. The files of released versions stay as they are.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np

from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.models.settings import Settings
from lse_core.project.filters import Filter
from lse_core.project.migrations import MIGRATIONS
from lse_core.project.project import Project
from lse_core.reviews.batch import Part, ReviewBatch, Role
from lse_core.workflows.training import train
from tests.core.project.building import LEXICON, add_reviews, add_run

TEXTS = ["房间很干净，服务也很好。", "Awful. The room was dirty.", "Quiet room\nThe price", "太贵了，服务很差。"]
REVIEWS = replace(
    ReviewBatch.of(TEXTS, [5, 1, 4, None]),
    ids=["007", "8", "9", "10"],
    dates=np.array(["2026-09-03", "2026-09-04", "2026-10-01", "NaT"], "datetime64[D]"),
    parts=[(), (), (Part(0, 10, Role.LIKED), Part(11, 20, Role.DISLIKED)), ()],
    columns={"branch": ["南店", "North", "North", ""]},
)
CORRECTION = Correction(1, 0, len(TEXTS[1]), Sentiment.NEUTRAL, frozenset({1}))
REVIEW_LABELS = {3: Sentiment.NEGATIVE}
CHECK = Correction(0, 0, 6, Sentiment.POSITIVE)
SAVED_PRESETS = ("default", "paper")  # the first runs hold real models; the last has labels that the tests know
NOTE = "回访"
VIEWS = {"North": Filter(columns=(("branch", frozenset({"North"})),))}


def main():
    path = Path(__file__).with_name(f"v{len(MIGRATIONS)}.lse")
    path.unlink(missing_ok=True)
    with Project.create(path) as project:
        add_reviews(project, REVIEWS)
        project.curation.set_lexicon(LEXICON)
        project.curation.set_views(VIEWS)
        project.corrections.add([CORRECTION], REVIEW_LABELS)
        project.corrections.set_note(0, NOTE)
        project.checks.set(CHECK)
        for preset in SAVED_PRESETS:
            train(path, Settings(preset))
        add_run(project)


if __name__ == "__main__":
    main()
