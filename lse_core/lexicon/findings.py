"""What the reviews say about a lexicon. Light to import, so the window can take these from a worker."""

from typing import NamedTuple

SAMPLE_REVIEWS = 12_000  # a larger project gets its first answers from a sample of this size


class Count(NamedTuple):
    """A number of sentences in the whole project."""

    sentences: int
    exact: bool = True  # else scaled up from a random sample of the reviews


class Context(NamedTuple):
    """A stretch of a review around a term."""

    review: int
    before: str
    match: str  # as the reviewer spelled it
    after: str


class Suggestion(NamedTuple):
    phrase: str
    hits: Count


class Proposal(NamedTuple):
    """An aspect that the reviews suggest."""

    name: str
    terms: tuple[str, ...]  # the commonest first
    hits: Count  # of any of them


class Coverage(NamedTuple):
    opinions: Count  # sentences that praise or complain
    uncovered_share: float  # of those, with no aspect
    proposals: list[Proposal]  # for the uncovered ones, and counted in those alone
    from_run: bool  # whether a model's labels were used, beside the terms and the sentiment words
