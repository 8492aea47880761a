"""The presets and settings as the analyst reads them, and what differs between two runs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lse_app.sentiments import sentiment_names
from lse_app.translation import tr
from lse_core.lexicon.aspects import Lexicon
from lse_core.models.settings import PRESET_VALUES, PRESETS, Settings
from lse_core.project.runs import Run


class Choice(NamedTuple):
    title: str
    tip: str


def presets() -> dict[str, Choice]:
    described = {
        "default": Choice(tr("Default"), tr("Quick, and the right choice for most reviews.")),
        "thorough": Choice(
            tr("Thorough"), tr("Also reads with a pretrained sentence encoder: fewer mistakes, but it takes minutes.")
        ),
        "paper": Choice(tr("Paper"), tr("The method of Fang and others, as published. For comparison.")),
    }
    return {name: described.get(name, Choice(name.title(), "")) for name in PRESETS}


def numeric_settings() -> dict[str, Choice]:
    """By their names in `Settings`."""
    return {
        "extraction_size": Choice(
            tr("Extraction size"),
            tr("The largest share of a review's sentences that may explain it, from 0 to 1. Lower marks fewer."),
        ),
        "sentence_loss_weight": Choice(
            tr("Sentence loss weight"), tr("How much it matters that an explanation's aspect agrees with its terms.")
        ),
        "document_loss_weight": Choice(
            tr("Document loss weight"),
            tr("How much it matters that explanations cover the aspects that a review names."),
        ),
        "cost": Choice(tr("C"), tr("How closely explanations fit these reviews. Too high, and they learn the noise.")),
        "seed": Choice(tr("Seed"), tr("The same seed gives the same model again.")),
    }


def named(name: str, detail: str) -> str:
    return tr("{name}: {detail}", name=name, detail=detail)


def number_text(value: float | None) -> str:
    return "" if value is None else str(value).removesuffix(".0")


def preset_text(settings: Settings, name: str) -> str:
    """What a setting comes to when it is left empty."""
    return number_text(PRESET_VALUES[settings.preset].get(name)) or tr("Automatic")


def settings_lines(settings: Settings) -> list[str]:
    return [tr("Preset: {name}", name=presets()[settings.preset].title)] + [
        named(choice.title, _value_text(settings, name)) for name, choice in numeric_settings().items()
    ]


def _value_text(settings: Settings, name: str) -> str:
    return number_text(getattr(settings, name)) or preset_text(settings, name)


def changes(before: Run, after: Run) -> list[str]:
    lines = [*_lexicon_changes(before.lexicon, after.lexicon), *_setting_changes(before.settings, after.settings)]
    if added := after.end - before.end:
        lines.append(tr("Reviews imported: {count}", count=f"{added:,}"))
    if removed := before.review_count + added - after.review_count:
        lines.append(tr("Reviews removed: {count}", count=f"{removed:,}"))
    if before.corrections != after.corrections:
        old, new = (f"{run.corrections[0]:,}" for run in (before, after))
        lines.append(tr("Edits to labels: {old} → {new}", old=old, new=new))
    return lines


def _lexicon_changes(before: Lexicon, after: Lexicon) -> Iterator[str]:
    earlier = {aspect.id: aspect for aspect in before.aspects}
    for aspect in after.aspects:
        old = earlier.pop(aspect.id, None)
        if old is None:
            yield tr("New aspect: {name}", name=aspect.name)
            continue
        if old.name != aspect.name:
            yield tr("Renamed {old} to {name}", old=old.name, name=aspect.name)
        if terms := _difference(old.terms, aspect.terms):
            yield tr("Terms of {name}: {changes}", name=aspect.name, changes=terms)
        if exclusions := _difference(old.exclusions, aspect.exclusions):
            yield tr("Exclusions of {name}: {changes}", name=aspect.name, changes=exclusions)
    for aspect in earlier.values():
        yield tr("Removed aspect: {name}", name=aspect.name)
    if words := _difference(word_entries(before), word_entries(after)):
        yield tr("Sentiment words: {changes}", changes=words)


def word_entries(lexicon: Lexicon) -> list[str]:
    sides = sentiment_names()
    return [f"{word} ({sides[side]})" for word, side in lexicon.sentiment_words.items()]


def _difference(before: Sequence[str], after: Sequence[str]) -> str:
    added = [f"+{entry}" for entry in after if entry not in before]
    return ", ".join(added + [f"−{entry}" for entry in before if entry not in after])


def _setting_changes(before: Settings, after: Settings) -> Iterator[str]:
    if before.preset != after.preset:
        yield tr("Preset: {name}", name=f"{presets()[before.preset].title} → {presets()[after.preset].title}")
    for name, choice in numeric_settings().items():
        old, new = (_value_text(settings, name) for settings in (before, after))
        if old != new:
            yield named(choice.title, f"{old} → {new}")
