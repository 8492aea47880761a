"""Reading and writing the small CSV files of tests."""

import csv
from importlib import resources
from pathlib import Path

from lse_core import export_table


def read_csv(path):
    csv.field_size_limit(max(csv.field_size_limit(), 10**7))
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, strict=True))


def write_csv(path, *rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def sample_file(language="en"):
    return Path(str(resources.files("lse_resources") / "samples" / f"hotel_{language}.csv"))


def exported(project, table="sentences", selection=None):
    count = export_table(project, table, project.with_name("export.csv"), selection)
    rows = read_csv(project.with_name("export.csv"))
    assert count == len(rows)
    return rows


def write_rows(path, rows):
    """What `read_csv` gave, as a spreadsheet saves it again."""
    return write_csv(path, rows[0], *(row.values() for row in rows))
