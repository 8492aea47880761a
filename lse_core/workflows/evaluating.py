"""Analyze a task and measure the export against the task's gold labels."""

import csv
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from lse_core.evaluation.gold import GoldReview, read_gold
from lse_core.evaluation.measures import PredictedSentence, measure
from lse_core.export.folder import REVIEWS_FILE, SENTENCES_FILE
from lse_core.export.tables import ASPECT_PREFIX
from lse_core.labels.annotations import Sentiment
from lse_core.lexicon.aspects import NAME_SEPARATOR
from lse_core.lexicon.files import read_lexicon
from lse_core.models.settings import Settings
from lse_core.reviews.named_rows import read_named_rows
from lse_core.support.formulas import as_typed
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.workflows.analyzing import analyze


def evaluate(
    task: Path | str,
    settings: Settings | None = None,
    keep: int | None = None,
    ratings: bool = True,
    progress: Progress = SILENT,
) -> dict[str, float]:
    """The measures, in percent, on a folder with `reviews.csv`, `aspects.csv` and `gold.jsonl`.

    Only the first `keep` rated reviews are used, beside the unrated ones; `ratings=False` hides every rating.
    """
    task = Path(task)
    if keep is not None and keep < 0:
        raise UserError("The number of rated reviews to keep must be 0 or more.")
    gold = read_gold(task / "gold.jsonl")
    aspects = [aspect.name for aspect in read_lexicon(task / "aspects.csv").aspects]
    with TemporaryDirectory(prefix="lse-") as scratch:
        reviews, out = task / "reviews.csv", Path(scratch, "out")
        if keep is not None or not ratings:
            reviews = _reduced(reviews, Path(scratch, "reviews.csv"), keep, ratings)
        analyze(reviews, task / "aspects.csv", out, settings, progress=progress)
        progress.stage("Measuring")
        return _measure_export(out, gold, aspects)


def _reduced(source: Path, target: Path, keep: int | None, ratings: bool) -> Path:
    columns = ["id", "text", "rating"]
    rows = [row.cells for row in read_named_rows(source, dict.fromkeys(columns, ()), columns, as_written=True)]
    if keep is not None:
        rows = [row for row in rows if row["rating"]][:keep] + [row for row in rows if not row["rating"]]
    with target.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, columns if ratings else columns[:2], extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)
    return target


def _measure_export(folder: Path, gold: list[GoldReview], aspects: list[str]) -> dict[str, float]:
    """The files are what is measured, since they are what the analyst gets."""
    review_scores = {as_typed(row["id"]): float(row["sentiment_score"]) for row in _rows(folder / REVIEWS_FILE)}
    wanted = {review.id for review in gold}
    sentences = defaultdict(list)
    for row in _rows(folder / SENTENCES_FILE):
        if (review_id := as_typed(row["review_id"])) in wanted:
            sentences[review_id].append(
                PredictedSentence(
                    int(row["start"]),
                    int(row["end"]),
                    Sentiment[row["sentiment"].upper()],
                    float(row["sentiment_score"]),
                    as_typed(row["aspects"]).split(NAME_SEPARATOR),
                    {name: float(row[ASPECT_PREFIX + name]) for name in aspects},
                    row["explanation"] == "1",
                )
            )
    return measure(gold, aspects, review_scores, sentences)


def _rows(path: Path) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        yield from csv.DictReader(file)
