"""What an analyst changes between two trainings."""

from dataclasses import replace

import numpy as np

from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.project.project import Project

# Words that are common in any reviews: one to search for, and one to count and then add as a term.
SEARCHED, TERM = {"en": "the", "zh": "不错"}, {"en": "place", "zh": "感觉"}
MOST_TO_RETRAIN = 200_000  # beyond what a Memory holds, training again takes about as long as the first time


def language_of(project):
    return "zh" if sum("的" in text for text in project.reviews.texts(range(100))) > 10 else "en"


def add_term(path):
    with Project.open(path) as project:
        lexicon = project.curation.lexicon()
        first, *others = lexicon.aspects
        terms = (*first.terms, TERM[language_of(project)])
        project.curation.set_lexicon(replace(lexicon, aspects=(replace(first, terms=terms), *others)))


def correct_twenty(path):
    """The sentiment and the aspects of one sentence in each of 20 reviews from all over the project."""
    with Project.open(path) as project:
        numbers = np.random.default_rng(0).choice(len(project.reviews), 40, replace=False)
        labels, aspects = project.labels(numbers), frozenset(project.curation.lexicon().aspect_ids[:1])
        for place in np.flatnonzero(np.diff(labels.offsets))[:20]:
            first = labels.offsets[place]
            span = int(labels.start[first]), int(labels.end[first])
            project.corrections.add([Correction(int(numbers[place]), *span, Sentiment.NEGATIVE, aspects)])


EDITS = {"a term edit": add_term, "20 corrections": correct_twenty}


def edits_for(review_count):
    return EDITS.items() if review_count <= MOST_TO_RETRAIN else ()
