"""Set a project's aspects from a starter or a file."""

from pathlib import Path

import numpy as np

from lse_core.han import HAN
from lse_core.lexicon.aspects import Lexicon, name_key, replace_lexicon
from lse_core.lexicon.files import LANGUAGES, read_lexicon, read_starter, starter_names
from lse_core.messages import UserError
from lse_core.project.project import Project
from lse_core.workflows.importing import opened_or_created

_SAMPLE_SIZE = 200


def set_aspects(project: Path | str, source: Path | str, language: str | None = None) -> Lexicon:
    """Replace the aspects with a starter's or a file's. One that keeps its name keeps its corrections."""
    with opened_or_created(Path(project)) as opened:
        new = choose_lexicon(opened, source, language)
        lexicon = replace_lexicon(opened.curation.lexicon(), new, opened.curation.next_aspect_id())
        opened.curation.set_lexicon(lexicon)
    return lexicon


def choose_lexicon(project: Project, source: Path | str, language: str | None = None) -> Lexicon:
    """A starter's aspects are named in `language`: by default as the project's already are, else as its reviews are."""
    if language and language not in LANGUAGES:
        raise UserError("There is no language {name}. Use one of: {names}.", name=language, names=", ".join(LANGUAGES))
    choices = read_aspects(source)
    names = {name_key(aspect.name) for aspect in project.curation.lexicon().aspects}
    usual = _language_of(project)

    def familiarity(choice: str) -> tuple[int, bool]:
        return sum(name_key(aspect.name) in names for aspect in choices[choice].aspects), choice == usual

    return choices[language or max(choices, key=familiarity)]


def read_aspects(source: Path | str) -> dict[str, Lexicon]:
    """The lexicon of a starter or a file, for each language in which its aspects may be named."""
    if isinstance(source, str) and source.lower() in starter_names() and not Path(source).is_file():
        return {language: read_starter(source.lower(), language) for language in LANGUAGES}
    if not Path(source).exists():
        raise UserError(
            "{name} is neither a file nor a starter. Give a CSV with the columns aspect,term, or one of: {starters}.",
            name=str(source),
            starters=", ".join(starter_names()),
        )
    return dict.fromkeys(LANGUAGES, read_lexicon(Path(source)))


def _language_of(project: Project) -> str:
    count = len(project.reviews)
    texts = project.reviews.texts(np.arange(0, count, max(count // _SAMPLE_SIZE, 1)))
    return "zh" if 2 * sum(bool(HAN.search(text)) for text in texts) > sum(map(bool, texts)) else "en"
