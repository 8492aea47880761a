"""The options that overrule a guess about a file."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from dataclasses import fields
from datetime import date

from lse_core.reviews.options import NO_COLUMN, SCALES, DateOrder, ImportOptions


def day(text: str) -> date:
    """argparse names this function when it refuses a value."""
    return date.fromisoformat(text)


def column_or_none(name: str) -> str:
    return NO_COLUMN if name.lower() == "none" else name


def add_import_options(command: ArgumentParser) -> None:
    group = command.add_argument_group("to overrule a guess", "A COLUMN is a name, or a number from 1.")
    group.add_argument("--text", action="append", metavar="COLUMN", help="repeat it to join several columns")
    for name in ("--rating", "--date", "--id"):
        group.add_argument(name, type=column_or_none, metavar="COLUMN", help="or none")
    group.add_argument("--nps", type=column_or_none, metavar="COLUMN", help="a 0 to 10 recommendation, or none")
    group.add_argument("--scale", type=int, choices=SCALES, help="the best possible rating; 1 for 0/1 or fractions")
    group.add_argument("--sheet", metavar="NAME", help="of a workbook")
    group.add_argument("--encoding", metavar="NAME", help="such as utf-8, gb18030 or big5")
    group.add_argument("--date-order", type=DateOrder, choices=list(DateOrder), help="of day, month and year")
    group.add_argument("--saved-on", type=day, metavar="DAY", help="counts back dates such as '3 weeks ago' from it")
    group.add_argument("--header", action=BooleanOptionalAction, help="whether the first row names the columns")


def import_options(options: Namespace) -> ImportOptions:
    given = {field.name: getattr(options, field.name) for field in fields(ImportOptions)}
    given["text"] = options.text and tuple(options.text)
    return ImportOptions(**given)
