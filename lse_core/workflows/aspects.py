"""Set a project's aspects from its reviews, a starter or a file, and write them to one."""

from pathlib import Path

from lse_core.lexicon.aspects import Aspect, Lexicon, name_key
from lse_core.lexicon.files import LANGUAGES, read_lexicon, read_starter, starter_names, write_lexicon
from lse_core.project.project import Project
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Progress
from lse_core.workflows.importing import opened_or_created
from lse_core.workflows.language import languages_of

AUTO = "auto"  # in place of a starter's name: propose the aspects from the reviews


def set_aspects(
    project: Path | str, source: Path | str = AUTO, language: str | None = None, progress: Progress = SILENT
) -> Lexicon:
    """Replace the aspects, from `AUTO`, a starter or a file. Corrections stay with their aspects' names."""
    with opened_or_created(Path(project)) as opened:
        return opened.aspects.replace_all(choose_lexicon(opened, source, language, progress))


def export_terms(project: Path | str, out: Path | str) -> None:
    """Write the aspects, their terms and the sentiment words as a CSV that `set_aspects` takes."""
    from lse_core.workflows.overwriting import exporting_to

    with Project.open(project) as opened, exporting_to(opened, Path(out)):
        write_lexicon(opened.curation.lexicon(), Path(out))


def choose_lexicon(
    project: Project, source: Path | str, language: str | None = None, progress: Progress = SILENT
) -> Lexicon:
    """A starter's aspects are named in `language`: by default as the project's already are, else as its reviews are."""
    if language and language not in LANGUAGES:
        raise UserError("There is no language {name}. Use one of: {names}.", name=language, names=", ".join(LANGUAGES))
    if is_auto(source):
        return proposed_lexicon(project.path, language, progress)
    choices = read_aspects(source)
    project.files.add_sources([Path(source)])
    curation = project.curation
    known = [{name_key(aspect.name) for aspect in each} for each in (curation.lexicon().aspects, curation.retired())]
    usual = languages_of(project).main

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
            starters=", ".join([AUTO, *starter_names()]),
        )
    return dict.fromkeys(LANGUAGES, read_lexicon(Path(source)))


def is_auto(source: Path | str) -> bool:
    return isinstance(source, str) and source.lower() == AUTO and not Path(source).is_file()


def proposed_lexicon(project: Path, language: str | None = None, progress: Progress = SILENT) -> Lexicon:
    progress.stage("Proposing aspects")
    from lse_core.workflows.curating import Curator  # loads the compiler, which choosing a starter should not

    proposals = Curator(project).propose(language, progress)
    if not proposals:
        raise UserError("The reviews say too little to propose aspects. Import more, or choose a starter.")
    aspects = (Aspect(number, name, "", terms) for number, (name, terms, _) in enumerate(proposals, 1))
    return Lexicon(tuple(aspects))
