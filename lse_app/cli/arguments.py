"""The commands' names and options."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from lse_app.cli import commands, imports
from lse_app.cli.import_options import add_import_options, column_or_none, day
from lse_app.cli.selection import add_selection
from lse_core.evaluation.fang.tables import TABLES as EXPLANATION_TABLES
from lse_core.models.settings import PRESETS
from lse_core.support.messages import UserError

_LANGUAGES = ("en", "zh")
_TABLES = ("labels", "reviews", "sentences", "aspects", "drivers", "changes", "themes", "mentions")
_ASPECTS_HELP = "auto to propose them from the reviews, a starter's name (hotel, apps, ...) or a CSV of aspect,term"
_WINDOW_USAGE = "lse [PROJECT.lse]\n       lse --demo [{en,zh}]\n       lse COMMAND ..."


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError("{problem}. See {command} --help.", problem=message, command=self.prog)


def parse(arguments: Sequence[str]) -> Namespace:
    """The options, with the function to call on them as `run`."""
    parser = _Parser(
        prog="lse",
        usage=_WINDOW_USAGE,
        description="Find what customers praise and complain about. Without a command, the window opens.",
    )
    parser.add_argument(
        "--demo", nargs="?", const="", choices=(*_LANGUAGES, ""), metavar="{en,zh}", help="open sample reviews"
    )
    parser.add_argument("--version", dest="run", action="store_const", const=commands.version, help="show the version")
    parser.set_defaults(run=commands.open_window, project=None)
    names = _add_commands(parser)
    if arguments and arguments[0] not in names and _is_project_name(arguments[0]):
        if len(arguments) > 1:
            parser.error("a project opens alone; a command goes before it")
        return Namespace(run=commands.open_window, project=Path(arguments[0]), demo=None)
    return parser.parse_args(arguments)


def _is_project_name(argument: str) -> bool:
    return not argument.startswith("-") and any(mark in argument for mark in "./\\")


def _add_commands(parser: ArgumentParser) -> list[str]:
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", prog="lse")

    def add(name: str, run: Callable[[Namespace], None], summary: str, project: bool = True) -> ArgumentParser:
        command = subparsers.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        if project:
            command.add_argument("project", type=Path, metavar="PROJECT")
        _add_quiet(command)
        return command

    command = add("analyze", commands.analyze, "import, train and export in one go", project=False)
    command.add_argument("files", nargs="+", type=Path, metavar="FILE")
    command.add_argument("--aspects", default="auto", metavar="A", help=f"{_ASPECTS_HELP} (default: auto)")
    _add_folder(command, "reviews.csv, sentences.csv and project.lse")
    _add_names(command)
    _add_reading(command)
    _add_settings(command)

    command = add("import", imports.add, "add reviews and update those that are there, creating the project if needed")
    command.add_argument("files", nargs="+", type=Path, metavar="FILE")
    command.add_argument("--name", action="append", default=[], help="of the import, once for each file")
    command.add_argument("--as-new", action="store_true", help="add even the reviews that are there already")
    command.add_argument("--dry-run", action="store_true", help="only say what would be added and updated")
    _add_reading(command)

    add("imports", imports.show, "list the imports, numbered from 1")

    command = add("remove", imports.remove, "remove an import or some reviews, for good")
    command.add_argument(
        "--import", dest="imports", type=int, metavar="N", help="as lse imports numbers it", nargs="+", action="extend"
    )
    command.add_argument("--id", dest="ids", metavar="ID", help="of a review", nargs="+", action="extend")
    command.add_argument("--yes", "-y", action="store_true", help="do not ask, as where there is no terminal")
    command.add_argument("--dry-run", action="store_true", help="only say what would go")
    add_selection(command, "to remove the reviews of a filter")

    command = add("aspects", commands.aspects, "set the aspects")
    command.add_argument("aspects", metavar="A", help=_ASPECTS_HELP)
    _add_names(command)

    _add_settings(add("train", commands.train, "train, then annotate every review"))

    add("label-new", commands.label_new, "label newly imported reviews with the current model; no other label changes")

    command = add("restore", commands.restore, "go back to the labels of an earlier run")
    command.add_argument("number", type=int, metavar="RUN", help="its number, from 1")

    command = add("labels", commands.labels, "take labels from a sheet, a sample or a labels.jsonl")
    command.add_argument("file", type=Path, metavar="FILE", help="review_id,start,end and sentiment and/or aspects")
    command.add_argument("--by", metavar="NAME", help="the colleague whose labels they are")

    command = add("sample", commands.sample, "draw sentences for a colleague to label")
    command.add_argument("out", type=Path, metavar="OUT", help="a name that ends with .csv, .xlsx or .lse")
    command.add_argument("--count", type=int, default=50, metavar="N", help="of sentences (default: 50)")
    command.add_argument("--answers", action="store_true", help="show the model's labels")
    command.add_argument("--column", action="append", default=[], metavar="NAME", help="of yours, to go along")
    command.add_argument("--seed", type=int, default=0, metavar="N", help="another gives other sentences")
    add_selection(command, "to draw from some of the reviews")

    command = add("agreement", commands.agreement, "measure how far people agree, with each other and the model")
    command.add_argument("--json", action="store_true", help="print JSON")

    command = add("export", commands.export, "write a table as CSV or xlsx")
    command.add_argument("table", choices=_TABLES)
    command.add_argument("out", type=Path, metavar="OUT", help="a name that ends with .csv or .xlsx; .jsonl for labels")
    choice = command.add_mutually_exclusive_group()
    choice.add_argument("--column", action="append", metavar="NAME", help="of yours, to go along; may be repeated")
    choice.add_argument("--no-columns", dest="column", action="store_const", const=[], help="leave all yours behind")
    add_selection(command, "to export some of the reviews")

    _add_report_options(add("report", commands.report, "write the management report as a web page or a PDF"))

    _add_compare_options(add("compare", commands.compare, "compare any two sets of reviews, as CSV or xlsx"))

    command = add("annotate", commands.annotate, "label new reviews with the project's model, without storing them")
    command.add_argument("file", type=Path, metavar="FILE")
    _add_folder(command, "reviews.csv and sentences.csv")
    _add_reading(command)

    command = add("evaluate", commands.evaluate, "measure the labels against gold ones", project=False)
    command.add_argument("tasks", nargs="+", type=Path, metavar="TASK_DIR", help="reviews.csv, aspects.csv, gold.jsonl")
    command.add_argument("--keep", type=int, metavar="N", help="keep only the first N of the rated reviews")
    command.add_argument("--no-ratings", action="store_true", help="hide every rating")
    command.add_argument("--json", action="store_true", help="print JSON")
    _add_settings(command)

    summary = "reproduce a paper's tables"
    _add_experiments(subparsers.add_parser("experiment", help=summary, description=summary))
    return list(subparsers.choices)


def _add_experiments(command: ArgumentParser) -> None:
    papers = command.add_subparsers(required=True)
    explanations = papers.add_parser("explanations", help="Fang et al. (2013), on a task folder")
    explanations.set_defaults(run=commands.explanation_experiment)
    explanations.add_argument("--tables", nargs="+", choices=EXPLANATION_TABLES, default=EXPLANATION_TABLES)
    explanations.add_argument("--out", type=Path, metavar="DIR", help="a folder for the results and plots")
    chain = papers.add_parser("chain", help="McDonald et al. (2007), on labelled sentences")
    chain.set_defaults(run=commands.chain_experiment)
    for paper in (explanations, chain):
        paper.add_argument("path", type=Path, metavar="PATH", help="the labelled data")
        paper.add_argument("--seed", type=int, default=0)
        paper.add_argument("--json", action="store_true", help="print JSON")
        _add_quiet(paper)


def _add_quiet(command: ArgumentParser) -> None:
    command.add_argument("--quiet", "-q", action="store_true", help="show no progress")


def _add_report_options(command: ArgumentParser) -> None:
    command.add_argument("out", type=Path, metavar="OUT", help="a name that ends with .html or .pdf")
    command.add_argument("--language", choices=_LANGUAGES, default="en", help="of the report's own words")
    command.add_argument(
        "--by", type=column_or_none, metavar="COLUMN", help="the groups to compare, such as the branch; or none"
    )
    command.add_argument("--period", choices=("week", "month", "quarter"), help="of the trends and the comparison")
    add_selection(command, "to report on some of the reviews")


def _add_compare_options(command: ArgumentParser) -> None:
    command.usage = "lse compare PROJECT {COLUMN A B | --date DAY | --imports A B | --views A B} OUT [options]"
    command.add_argument("words", nargs="+", metavar="[COLUMN A B] OUT", help="two values of a column, and the file")
    ways = command.add_mutually_exclusive_group()
    ways.add_argument("--date", type=day, metavar="YYYY-MM-DD", help="before that day, against from it on")
    ways.add_argument("--imports", nargs=2, type=int, metavar=("A", "B"), help="two imports, numbered from 1")
    ways.add_argument("--views", nargs=2, metavar=("A", "B"), help="two views that were saved in the window")
    add_selection(command, "to compare within some of the reviews")


def _add_reading(command: ArgumentParser) -> None:
    command.add_argument("--all-rows", action="store_true", help="list every row that was not added as it stands")
    add_import_options(command)


def _add_folder(command: ArgumentParser, files: str) -> None:
    command.add_argument("--out", required=True, type=Path, metavar="DIR", help=f"the folder for {files}")


def _add_names(command: ArgumentParser) -> None:
    command.add_argument(
        "--names", choices=_LANGUAGES, help="the language of proposed or a starter's names (default: the reviews')"
    )


def _add_settings(command: ArgumentParser) -> None:
    group = command.add_argument_group("model settings")
    group.add_argument("--preset", choices=PRESETS, help="thorough adds a sentence encoder; paper is as published")
    group.add_argument("--encoder", type=Path, metavar="FOLDER", help="a copy of that encoder; it is remembered")
    group.add_argument("--seed", type=int, metavar="N", help="the same input and seed give the same labels")
    group.add_argument("--extraction-size", type=float, metavar="SHARE", help="most sentences that may explain, 0 to 1")
    group.add_argument("--sentence-loss-weight", type=float, metavar="W", help="of a sentence's aspect being wrong")
    group.add_argument("--document-loss-weight", type=float, metavar="W", help="of a review's aspects being missed")
    group.add_argument("--cost", "-C", type=float, metavar="C", help="higher fits the ratings more closely")
