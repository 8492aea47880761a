"""The steps from one format version to the next. Together they are the tables of a new project."""

import sqlite3
from collections.abc import Callable

from lse_core.project.migrations import format_1, format_2

# Step n takes a file from version n to n + 1, inside one transaction. A released step never changes.
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [format_1.migrate, format_2.migrate]
