"""The options that choose some of a project's reviews."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from typing import TYPE_CHECKING

from lse_app.cli.import_options import day
from lse_core.reviews.options import find_named
from lse_core.support.messages import UserError

if TYPE_CHECKING:
    from lse_core.project.filters import Filter


def add_selection(command: ArgumentParser, purpose: str) -> None:
    group = command.add_argument_group(purpose)
    group.add_argument("--view", metavar="NAME", help="a view that was saved in the window")
    group.add_argument("--where", action="append", default=[], metavar="COLUMN=VALUE", help="may be repeated")
    group.add_argument("--search", metavar="TEXT", help='words, OR, "a phrase" or -a_word')
    group.add_argument("--question", metavar="NAME", help="one text column of several, by its name or number from 1")
    group.add_argument("--from", dest="first_date", type=day, metavar="YYYY-MM-DD")
    group.add_argument("--to", dest="last_date", type=day, metavar="YYYY-MM-DD", help="inclusive")


def selection_of(options: Namespace) -> "Filter":
    """The saved view, if one is named, with the conditions that were given."""
    from lse_core.project.filters import Filter
    from lse_core.project.project import Project

    with Project.open(options.project) as project:
        views = {name: project.curation.with_todays_aspects(view) for name, view in project.curation.views().items()}
        questions = project.reviews.questions()
        project.reviews.checked_columns([each.partition("=")[0] for each in options.where if "=" in each])
    if options.view is not None and options.view not in views:
        raise UserError("There is no saved view {name}. Save one on the Reviews page.", name=options.view)
    view = views.get(options.view, Filter())
    columns: dict[str, frozenset[str]] = {}
    for condition in options.where:
        name, equals, value = condition.partition("=")
        if not equals:
            raise UserError("--where {condition} has no value. Write it as COLUMN=VALUE.", condition=condition)
        columns[name] = columns.get(name, frozenset()) | {value}
    given = {name: value for name in ("search", "first_date", "last_date") if (value := getattr(options, name))}
    if options.question:
        place = find_named(questions, options.question)
        given["question"] = options.question if place is None else questions[place]
    return replace(view, columns=(*view.columns, *columns.items()), **given)
