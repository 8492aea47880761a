"""A person's label as the analyst reads it."""

from collections.abc import Sequence
from datetime import datetime

from lse_app.sentiments import SIGNS, sentiment_names
from lse_app.translation import tr
from lse_core.labels.corrections import Correction
from lse_core.labels.people import MODEL, OWNER, Judgement
from lse_core.lexicon.aspects import Aspect


def person_text(name: str) -> str:
    return {OWNER: tr("You"), MODEL: tr("The model")}.get(name, name)


def label_text(label: Correction, aspects: Sequence[Aspect]) -> str:
    """Only what it sets."""
    parts = [] if label.sentiment is None else [f"{SIGNS[label.sentiment]} {sentiment_names()[label.sentiment]}"]
    if label.aspect_ids is not None:
        parts.append(", ".join(each.name for each in aspects if each.id in label.aspect_ids) or tr("No aspect"))
    if label.explanation:
        parts.append("◆")
    return " · ".join(parts) or ("" if label.explanation is None else tr("Not an explanation"))


def judgement_text(judgement: Judgement, aspects: Sequence[Aspect]) -> str:
    said = label_text(judgement.label, aspects)
    said = tr("the whole review is {label}", label=said) if judgement.of_review else said
    line = tr("{name}: {detail}", name=person_text(judgement.person), detail=said)
    if not judgement.created:
        return line
    return f"{line}   ({datetime.fromisoformat(judgement.created).astimezone():%Y-%m-%d %H:%M})"
