"""From a sample of sentences to named themes."""

from itertools import islice

import numpy as np

from lse_core.discovery.themes.contexts import side_words
from lse_core.discovery.themes.emerging import grow_rising, may_rise, rising_characters
from lse_core.discovery.themes.growing import Draft, Grower
from lse_core.discovery.themes.naming import LEAST_SUPPORT, Name, Namer
from lse_core.discovery.themes.rising import MOST_THEMES, Timeline
from lse_core.discovery.themes.rules import Rule, RuleLine, Theme
from lse_core.discovery.themes.sample import ThemeSample
from lse_core.discovery.themes.statements import Statements, list_statements
from lse_core.discovery.themes.vocabulary import LEAST_USES, SampleVocabulary, read_vocabulary
from lse_core.labels.annotations import Sentiment
from lse_core.lexicon.aspects import MAX_NAME_LENGTH
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress

_NAMED = {Sentiment.NEGATIVE: 60, Sentiment.POSITIVE: 25}
_GROWN = {Sentiment.NEGATIVE: MOST_THEMES // 2, Sentiment.POSITIVE: MOST_THEMES // 6}
_LISTED = {Sentiment.NEGATIVE: 40, Sentiment.POSITIVE: 20}
_LEAST_REVIEWS = 4
_LEAST_MERIT = 0.2
_BORROWED = 0.2  # off the merit of a name that meets an earlier theme's rule
_UNSUPPORTED = 0.15  # and off that of one that few of the theme's sentences bear out
_RELATED = 0.58  # the likeness from which a theme whose name meets another's rule repeats that one


def discover(sample: ThemeSample, progress: Progress = SILENT) -> tuple[list[Theme], list[Theme]]:
    """The themes to list, and those to list only if they turn out to rise."""
    timeline = Timeline.of(sample.dates)
    vocabulary = read_vocabulary(sample.sentences, rising_characters(sample, timeline) if timeline else ())
    listed: list[Theme] = []
    watched: list[Theme] = []
    for side, room in _LISTED.items():
        progress.advance()
        if (statements := _statements(sample, vocabulary, side)) is None:
            continue
        grower = Grower(statements)
        if timeline:
            grow_rising(statements, grower, timeline)
        for seed in islice(grower.seeds(), _GROWN[side]):
            grower.grow(seed)
        drafts = [draft for draft in grower.drafts if draft.has.sum() >= _LEAST_REVIEWS]
        drafts = drafts[: _NAMED[side]] + [each for each in drafts[_NAMED[side] :] if may_rise(each, timeline)]
        namer = Namer(statements, sample.sentences, side)
        named = _named(drafts, grower, namer, statements, progress)
        named.sort(key=lambda each: -each[0].has.sum())
        themes = []
        for draft, name in named:
            without = grower.other_senses(draft)
            name = namer.honest(name, draft.statements, statements.all_sentences(draft.statements, without))
            themes.append(Theme(name.text[:MAX_NAME_LENGTH], side, statements.rule(draft.statements, without)))
        listed += themes[:room]
        watched += themes[room:]
    return listed, watched


def theme_around(sentence: str, side: Sentiment, sample: ThemeSample) -> Theme:
    """Grown from the sentence's most telling statement. Where no other review makes one, its words are the rule."""
    name = " ".join(sentence.split())[:MAX_NAME_LENGTH]
    statements = _statements(sample, read_vocabulary(sample.sentences), side)
    if statements and (made := statements.made_by([sentence])[0]).any():
        merit = (statements.coherence + 0.1) * np.log1p(statements.sizes) * (1 + statements.pointed)
        grower = Grower(statements)
        grower.grow(int(np.argmax(merit * made)))
        theme = grower.drafts[0].statements
        names = Namer(statements, sample.sentences, side).names(theme, statements.all_sentences(theme, {}))
        name = next((each.text for each in names if each.merit >= _LEAST_MERIT), name)
        return Theme(name, side, statements.rule(theme, {}))
    words = [word for word in read_vocabulary([sentence] * LEAST_USES).words if not word.negated]
    if not words:
        raise UserError("This sentence has no word that a theme could be found by. Choose a more specific one.")
    return Theme(name, side, Rule((RuleLine(tuple((word,) for word in words[:3])),)))


def _statements(sample: ThemeSample, vocabulary: SampleVocabulary, side: Sentiment) -> Statements | None:
    if not (sample.sides == side).any():
        return None
    words = side_words(sample, vocabulary, side)
    return list_statements(words) if words.words else None


def _named(
    drafts: list[Draft], grower: Grower, namer: Namer, statements: Statements, progress: Progress
) -> list[tuple[Draft, Name]]:
    """The drafts that say something, and something new. A name meets its own theme's rule."""
    offered = []
    for draft in drafts:
        progress.advance()
        rows = statements.all_sentences(draft.statements, grower.other_senses(draft))
        offered.append(namer.names(draft.statements, rows))
    made = iter(statements.made_by([name.text for names in offered for name in names]))
    named: list[tuple[Draft, Name]] = []
    owners = np.full(len(statements.sizes), -1)  # of each statement, as a position in `named`
    for draft, names in zip(drafts, offered, strict=True):
        choices = []  # each name, with the earlier themes whose rules it meets
        for name, says in zip(names, list(islice(made, len(names))), strict=True):
            if says[draft.statements].any() and name.merit >= _LEAST_MERIT:
                met = (named[at][0] for at in np.unique(owners[says & (owners >= 0)]))
                choices.append((name, [each for each in met if not grower.apart(each, draft)]))
        repeated = [each for _, met in choices[:1] for each in met if each.direction @ draft.direction >= _RELATED]
        if repeated:
            grower.join(repeated[0], draft)
        elif choices:
            chosen = max(choices, key=lambda each: _merit(*each))[0]
            if all(chosen.text != name.text for _, name in named):
                owners[draft.statements] = len(named)
                named.append((draft, chosen))
    return named


def _merit(name: Name, borrowed_from: list[Draft]) -> float:
    return name.merit - _BORROWED * bool(borrowed_from) - _UNSUPPORTED * (name.support < LEAST_SUPPORT)
