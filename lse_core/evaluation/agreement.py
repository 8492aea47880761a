"""How far two people, or a person and the model, give the same labels: Cohen's (1960) kappa."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from statistics import fmean

from lse_core.labels.corrections import Correction
from lse_core.lexicon.aspects import Aspect


@dataclass(frozen=True)
class Kappa:
    value: float | None  # None where both gave one and the same label throughout, or there is no sentence
    sentences: int


@dataclass(frozen=True)
class Agreement:
    a: str
    b: str
    sentences: int  # that both labelled
    sentiment: Kappa
    aspects: dict[str, Kappa]  # of having the aspect or not, by its name

    @property
    def aspects_kappa(self) -> float | None:
        """The mean over the aspects that have one."""
        values = [kappa.value for kappa in self.aspects.values() if kappa.value is not None]
        return fmean(values) if values else None

    def to_json(self) -> dict[str, object]:
        return {
            "a": self.a,
            "b": self.b,
            "sentences": self.sentences,
            "sentiment_kappa": self.sentiment.value,
            "aspects_kappa": self.aspects_kappa,
            "aspects": {
                name: {"kappa": each.value, "sentences": each.sentences} for name, each in self.aspects.items()
            },
        }


def cohens_kappa(pairs: Sequence[tuple[Hashable, Hashable]]) -> Kappa:
    """(observed agreement - chance agreement) / (1 - chance agreement), with chance from each side's own shares."""
    count = len(pairs)
    firsts, seconds = Counter(first for first, _ in pairs), Counter(second for _, second in pairs)
    by_chance = sum(firsts[label] * seconds[label] for label in firsts)
    observed = count * sum(first == second for first, second in pairs)
    return Kappa((observed - by_chance) / (count**2 - by_chance) if by_chance < count**2 else None, count)


def agreement_of(
    a: str, b: str, pairs: Sequence[tuple[Correction, Correction]], aspects: Sequence[Aspect]
) -> Agreement:
    """Each pair is their labels for one sentence. A figure rests on the sentences in which both gave that label."""
    sides = [(mine.sentiment, theirs.sentiment) for mine, theirs in pairs]

    def on(aspect_id: int) -> Kappa:
        def has(label: Correction) -> bool:
            return aspect_id in (label.aspect_ids or ())

        judged = (pair for pair in pairs if all(label.judges(aspect_id) for label in pair))
        return cohens_kappa([(has(mine), has(theirs)) for mine, theirs in judged])

    sentiment = cohens_kappa([pair for pair in sides if None not in pair])
    return Agreement(a, b, len(pairs), sentiment, {aspect.name: on(aspect.id) for aspect in aspects})
