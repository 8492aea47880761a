"""Questions that the analyst asks of her reviews while she edits the lexicon."""

from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from lse_core.discovery.candidates import Candidates
from lse_core.discovery.proposals import propose_aspects
from lse_core.discovery.subjects import Subjects
from lse_core.discovery.suggestions import suggest_terms
from lse_core.labels.annotations import sentences_at
from lse_core.lexicon.aspects import Aspect, Lexicon
from lse_core.lexicon.findings import SAMPLE_REVIEWS, Context, Count, Coverage, Proposal, Suggestion
from lse_core.lexicon.hits import contexts_of, sentences_with
from lse_core.lexicon.matching import match_terms
from lse_core.lexicon.opinions import OpinionRule, find_opinions
from lse_core.lexicon.statements import default_sentences
from lse_core.project.project import Project
from lse_core.support.progress import SILENT, Progress
from lse_core.text.word_lists import word_lists
from lse_core.workflows.language import languages_of
from lse_core.workflows.term_search import count_sentences, find_contexts

Terms = Sequence[str]


class _Sample:
    """All the reviews of a small project, or a random few of a large one."""

    def __init__(self, project: Project, size: int) -> None:
        self.total, self.stamp = len(project.reviews), project.reviews.stamp()
        self.numbers = np.random.default_rng(0).choice(project.reviews.numbers(), min(size, self.total), replace=False)
        self.corpus = default_sentences(project.reviews.texts(self.numbers))
        self.counts: dict[tuple[str, tuple[str, ...]], Count] = {}

    @cached_property
    def candidates(self) -> Candidates:
        return Candidates.of(self.corpus)

    @cached_property
    def subjects(self) -> Subjects:
        return Subjects.of(self.corpus, self.candidates, find_opinions(self.corpus, {}), word_lists("topics"))

    def propose(
        self,
        language: str,
        among: np.ndarray | None = None,
        beside: Sequence[Aspect] = (),
        dismissed: Collection[str] = (),
    ) -> list[Proposal]:
        if not self.corpus.sentence_count:
            return []
        proposals = propose_aspects(self.corpus, self.subjects, language, among, beside, dismissed)
        return [proposal._replace(hits=self.scaled(proposal.hits.sentences)) for proposal in proposals]

    def scaled(self, sentences: int) -> Count:
        return Count(round(sentences * self.total / max(len(self.numbers), 1)), len(self.numbers) == self.total)

    def count(self, term: str, exclusions: Terms = ()) -> Count:
        key = term, tuple(exclusions)
        if key not in self.counts:
            self.counts[key] = self.scaled(len(sentences_with(self.corpus, term, exclusions)))
        return self.counts[key]


class Curator:
    """Keep one for as long as the lexicon is being edited: it reads its sample of the reviews only once."""

    def __init__(self, project: Path | str, sample_size: int = SAMPLE_REVIEWS) -> None:
        self._path = Path(project)
        self._sample_size = sample_size
        self._sample: _Sample | None = None

    def count(self, terms: Terms, exclusions: Terms = (), progress: Progress = SILENT) -> dict[str, Count]:
        """The sentences that hold each term, at once: in a large project, an estimate."""
        with Project.open(self._path) as project:
            sample = self._sample_of(project)
        counts = {}
        for term in terms:
            counts[term] = sample.count(term, exclusions)
            progress.advance()
        return counts

    def count_exactly(self, terms: Terms, exclusions: Terms = (), progress: Progress = SILENT) -> dict[str, Count]:
        """The same from every review, however long it takes."""
        with Project.open(self._path) as project:
            return dict(zip(terms, map(Count, count_sentences(project, terms, exclusions, progress)), strict=True))

    def contexts(
        self, term: str, exclusions: Terms = (), uncovered: bool = False, limit: int = 40, progress: Progress = SILENT
    ) -> list[Context]:
        """The term in the sample's reviews; with `uncovered`, only in opinions that have no aspect."""
        with Project.open(self._path) as project:
            sample = self._sample_of(project)
            progress.advance()
            among = _read_opinions(project, sample, project.curation.lexicon())[1] if uncovered else None
            return contexts_of(sample.corpus, sample.numbers, term, exclusions, limit, among)

    def rare_contexts(
        self, term: str, exclusions: Terms = (), limit: int = 40, progress: Progress = SILENT
    ) -> list[Context]:
        """The same from every review, for a term that the sample holds too seldom."""
        with Project.open(self._path) as project:
            return find_contexts(project, term, exclusions, limit, progress)

    def suggest(self, aspect_id: int, limit: int = 20, progress: Progress = SILENT) -> list[Suggestion]:
        """Further terms for an aspect, the best first, without those that were dismissed."""
        with Project.open(self._path) as project:
            sample, lexicon = self._sample_of(project), project.curation.lexicon()
            dismissed = project.curation.dismissed(aspect_id)
        if aspect_id not in lexicon.aspect_ids:  # removed since the question was asked
            return []
        progress.advance()
        column = lexicon.aspect_ids.index(aspect_id)
        phrases = suggest_terms(sample.corpus, sample.candidates, lexicon.aspects, column, dismissed, limit)
        progress.advance()
        return [Suggestion(phrase, sample.count(phrase)) for phrase in phrases]

    def propose(self, language: str | None = None, progress: Progress = SILENT) -> list[Proposal]:
        """Up to 16 aspects for all the reviews, the largest first, whatever aspects the project has."""
        with Project.open(self._path) as project:
            sample, language = self._sample_of(project), language or languages_of(project).main
        progress.advance(0)
        return sample.propose(language)

    def coverage(self, limit: int = 30, progress: Progress = SILENT) -> Coverage:
        """The opinions that have no aspect, and aspects for them. It needs neither aspects nor a run."""
        with Project.open(self._path) as project:
            sample, lexicon = self._sample_of(project), project.curation.lexicon()
            judged, uncovered = _read_opinions(project, sample, lexicon)
            dismissed, from_run = project.curation.dismissed(), project.runs.current() is not None
            language = languages_of(project).main
        progress.advance()
        proposals = sample.propose(language, uncovered, lexicon.aspects, dismissed)[:limit]
        total = int(judged.sum())
        return Coverage(sample.scaled(total), int(uncovered.sum()) / max(total, 1), proposals, from_run)

    def _sample_of(self, project: Project) -> _Sample:
        if self._sample is None or self._sample.stamp != project.reviews.stamp():
            self._sample = _Sample(project, self._sample_size)
        return self._sample


def _read_opinions(project: Project, sample: _Sample, lexicon: Lexicon) -> tuple[np.ndarray, np.ndarray]:
    """(sentences,) each: which are opinions and which of those have no aspect.

    A sentence's labels decide where it has them. Terms count too, so that an edit shows before the next training.
    """
    corpus = sample.corpus
    opinions = find_opinions(corpus, lexicon.sentiment_words)
    judged = np.zeros(corpus.sentence_count, bool)
    judged[opinions.sentence[opinions.rule != OpinionRule.BARE_NEGATOR]] = True
    covered = match_terms(corpus, lexicon.aspects).sum(axis=1) > 0
    labels = project.labels(sample.numbers)
    labelled = sentences_at(labels, corpus.review_of, corpus.start, corpus.end)
    known = labelled >= 0
    labelled = labelled[known]
    judged[known] = labels.sentiment[labelled] != 0
    covered[known] = labels.aspects[labelled].any(axis=1) | (covered[known] & ~labels.aspects_set[labelled])
    return judged, judged & ~covered
