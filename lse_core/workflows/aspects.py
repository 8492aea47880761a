"""Set a project's aspects from a starter or a file, and write them to one."""

from pathlib import Path

import numpy as np

from lse_core.lexicon.aspects import Lexicon, name_key
from lse_core.lexicon.files import LANGUAGES, read_lexicon, read_starter, starter_names, write_lexicon
from lse_core.project.project import Project
from lse_core.support.han import HAN
from lse_core.support.messages import UserError
from lse_core.workflows.importing import opened_or_created

_SAMPLE_SIZE = 200


def set_aspects(project: Path | str, source: Path | str, language: str | None = None) -> Lexicon:
    """Replace the aspects with a starter's or a file's. Corrections stay with their aspects' names."""
    with opened_or_created(Path(project)) as opened:
        return opened.aspects.replace_all(choose_lexicon(opened, source, language))


def export_terms(project: Path | str, out: Path | str) -> None:
    """Write the aspects, their terms and the sentiment words as a CSV that `set_aspects` takes."""
    from lse_core.workflows.overwriting import exporting_to

    with Project.open(project) as opened, exporting_to(opened, Path(out)):
        write_lexicon(opened.curation.lexicon(), Path(out))


def choose_lexicon(project: Project, source: Path | str, language: str | None = None) -> Lexicon:
    """A starter's aspects are named in `language`: by default as the project's already are, else as its reviews are."""
    if language and language not in LANGUAGES:
        raise UserError("There is no language {name}. Use one of: {names}.", name=language, names=", ".join(LANGUAGES))
    choices = read_aspects(source)
    project.files.add_sources([Path(source)])
    curation = project.curation
    known = [{name_key(aspect.name) for aspect in each} for each in (curation.lexicon().aspects, curation.retired())]
    usual = _language_of(project)

    def familiarity(choice: str) -> tuple[int, ...]:
        names = {name_key(aspect.name) for aspect in choices[choice].aspects}
        return *(len(names & each) for each in known), choice == usual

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
