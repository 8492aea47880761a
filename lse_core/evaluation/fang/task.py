"""A task folder as Fang et al.'s experiments need it: balanced reviews in runs, and the sentences people labelled."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lse_core.evaluation.gold import UNPLACED, GoldReview, read_gold
from lse_core.lexicon.aspects import Aspect, Lexicon
from lse_core.lexicon.files import read_lexicon
from lse_core.reviews.batch import rating_sides
from lse_core.reviews.named_rows import NamedRow, read_named_rows
from lse_core.support.messages import Message, UserError
from lse_core.text.corpus import Corpus, build_corpus
from lse_core.text.sentences import Split

FOLDS, RUNS = 10, 5
ONE_ASPECT = Lexicon((Aspect(1, "review", "#000000"),))


class Partition(NamedTuple):
    """Each is (reviews,) bool. The other reviews are for training."""

    validation: np.ndarray
    test: np.ndarray


class Gold(NamedTuple):
    corpus: Corpus  # split where the labellers split it
    aspects: np.ndarray  # (sentences, aspects) bool
    explains: np.ndarray  # (sentences,) bool: has an aspect with its review's side
    judged: np.ndarray  # (sentences,) bool: its review has a side, and each of its opinions a clear aspect


@dataclass(frozen=True)
class Task:
    texts: list[str]
    sides: np.ndarray  # (reviews,) 1 or -1
    partitions: list[Partition]  # one for each run
    lexicon: Lexicon
    split: Split
    gold: Gold | None


def read_task(folder: Path, seed: int) -> Task:
    """`reviews.csv`, and where they exist `aspects.csv` and `gold.jsonl`. With given folds, a line is a sentence."""
    path = folder / "reviews.csv"
    rows = list(read_named_rows(path, dict.fromkeys(("id", "text", "rating", "fold"), ()), ("text", "rating"), True))
    has_aspects = (folder / "aspects.csv").exists()
    lexicon = read_lexicon(folder / "aspects.csv") if has_aspects else ONE_ASPECT
    if not lexicon.aspects:
        raise UserError("{file} names no aspect. Add some, or remove the file.", file=str(folder / "aspects.csv"))
    labelled = []
    if has_aspects and (folder / "gold.jsonl").exists():
        labelled = [review for review in read_gold(folder / "gold.jsonl") if review.sentences]
    gold = _gold(labelled, {row.cells.get("id", ""): row.cells["text"] for row in rows}, lexicon, path)

    labelled_ids = {review.id for review in labelled}
    sides = rating_sides(np.array([_rating(row) for row in rows]))
    sides *= np.array(
        [bool(row.cells["text"].strip()) and row.cells.get("id") not in labelled_ids for row in rows], bool
    )
    if min((sides > 0).sum(), (sides < 0).sum()) < FOLDS:
        raise UserError("{file} needs at least ten reviews of 4 stars and up, and ten of 2 and down.", file=str(path))
    if "fold" in rows[0].cells:
        kept, split = np.flatnonzero(sides), Split.LINES
        partitions = _given_partitions([rows[row].cells["fold"].strip() for row in kept], sides[kept], path)
    else:
        kept, split = _balanced_sample(sides, seed), Split.SENTENCES
        fold = np.arange(len(kept)) % FOLDS
        partitions = [Partition(fold == (2 * run + 2) % FOLDS, fold // 2 == run) for run in range(RUNS)]
    return Task([rows[row].cells["text"] for row in kept], sides[kept], partitions, lexicon, split, gold)


def _rating(row: NamedRow) -> float:
    try:
        return float(row.cells["rating"].strip() or "nan")
    except ValueError:
        raise row.error(Message("The rating is not a number. Give 1 to 5, or leave it empty.")) from None


def _balanced_sample(sides: np.ndarray, seed: int) -> np.ndarray:
    """As many reviews of each side, shuffled; one side follows the other, so dealing them out keeps folds balanced."""
    random = np.random.default_rng(seed)
    each_side = [random.permutation(np.flatnonzero(sides == side)) for side in (1, -1)]
    return np.concatenate([reviews[: min(map(len, each_side))] for reviews in each_side])


def _given_partitions(names: Sequence[str], sides: np.ndarray, path: Path) -> list[Partition]:
    """Each fold is tested once, with the next for validation."""
    distinct, fold = np.unique(names, return_inverse=True)
    partitions = [Partition(fold == (run + 1) % len(distinct), fold == run) for run in range(len(distinct))]
    if any(len(set(sides[~validation & ~test])) < 2 for validation, test in partitions):
        raise UserError("{file} needs at least three folds, each with reviews of both sides.", file=str(path))
    return partitions


def _gold(reviews: Sequence[GoldReview], texts: dict[str, str], lexicon: Lexicon, path: Path) -> Gold | None:
    names = [aspect.name for aspect in lexicon.aspects]
    lines, labels = [], []
    lengths: list[int] = []
    for review in reviews:
        if review.id not in texts:
            raise UserError("{file} has no review {id}, which the gold names.", file=str(path), id=review.id)
        sentences = [" ".join(texts[review.id][one.start : one.end].split()) + "\n" for one in review.sentences]
        lines.append("".join(sentences))
        lengths += map(len, sentences)
        labels += [(one.opinions, review.stated_side) for one in review.sentences]
    corpus = build_corpus(lines, Split.LINES)
    # A line without words gives no sentence, so labels are found by position.
    positions = corpus.tokens.start[corpus.first_token[:-1]]
    labels = [labels[line] for line in np.cumsum(lengths).searchsorted(np.asarray(positions), "right")]
    named = [{aspect for aspect, _ in opinions} for opinions, _ in labels]
    if not any(found.intersection(names) for found in named):
        return None
    return Gold(
        corpus,
        np.array([[name in found for name in names] for found in named]),
        np.array([any((name, side) in opinions for name in names) for opinions, side in labels]),
        np.array([side != 0 and UNPLACED not in found for (_, side), found in zip(labels, named, strict=True)]),
    )
