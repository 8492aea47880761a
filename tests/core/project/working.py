"""What the other process does in the tests of kills and of sharing a file."""

from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.project.project import Project
from tests.core.project.building import add_reviews, add_run, random_reviews

IMPORTED_AT_ONCE = 40


def work_until_killed(path, confirmations):
    """Imports, runs and edits in turn, confirming each one after it has been saved."""
    confirmations.send(("started", 0))
    while True:
        with Project.open_or_create(path) as project:
            count = len(project.reviews)
            reviews = random_reviews(IMPORTED_AT_ONCE, seed=count)
            add_reviews(project, *(reviews.take(range(first, first + 10)) for first in range(0, IMPORTED_AT_ONCE, 10)))
            confirmations.send(("reviews", count + IMPORTED_AT_ONCE))
            project.corrections.add([Correction(count + row, 0, 5, Sentiment.NEUTRAL) for row in (0, 1)])
            confirmations.send(("corrections", project.corrections.count()))
            add_run(project, seed=count)
            confirmations.send(("runs", len(project.runs.all())))


def import_slowly(path, parent):
    with Project.open(path) as project, project.begin_import() as pending:
        pending.add_file("slow.csv", [random_reviews(5, seed=1)])
        parent.send("pending")
        parent.recv()
        pending.commit()
