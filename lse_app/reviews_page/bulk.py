"""One correction applied to everything that passes the filter."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from lse_app.background import tasks
from lse_app.sentiments import sentiment_names
from lse_app.theme.icons import icon
from lse_app.translation import tr
from lse_app.widgets.basics import keys_text, literal
from lse_app.workspace import Workspace
from lse_core.labels.annotations import Sentiment


def fill_bulk_menu(workspace: Workspace, menu: QMenu) -> None:
    sentiments = menu.addMenu(tr("Sentiment of the matching sentences"))
    aspects = menu.addMenu(tr("Replace the aspects of the matching sentences by"))
    explanations = menu.addMenu(tr("Explanation mark of the matching sentences"))
    menu.addSeparator()
    reviews = menu.addMenu(tr("Label of the reviews"))
    correct = partial(_correct_sentences, workspace)
    for label, name in sentiment_names().items():
        sentiments.addAction(name, partial(correct, {"sentiment": Sentiment(label)}))
        reviews.addAction(name, partial(_label_reviews, workspace, Sentiment(label)))
    for aspect in workspace.lexicon.aspects:
        choose = partial(correct, {"aspect_ids": frozenset({aspect.id})})
        aspects.addAction(icon("dot", aspect.colour), literal(aspect.name), choose)
    aspects.addAction(tr("No aspect"), partial(correct, {"aspect_ids": frozenset()}))
    explanations.addAction(tr("Explanation"), partial(correct, {"explanation": True}))
    explanations.addAction(tr("Not an explanation"), partial(correct, {"explanation": False}))


def _correct_sentences(workspace: Workspace, fields: dict[str, Any]) -> None:
    def done(result: tuple[int, int]) -> None:
        _record(
            workspace,
            result[0],
            tr("Sentences corrected: {count}. Undo with {keys}.", count=f"{result[1]:,}", keys=keys_text("Ctrl+Z")),
        )

    path, author = workspace.project.path, workspace.project.corrections.author
    workspace.start_job(tr("Correcting"), tasks.correct_all, path, workspace.filter, fields, author, done=done)


def _label_reviews(workspace: Workspace, label: Sentiment) -> None:
    def done(result: tuple[int, int]) -> None:
        _record(
            workspace,
            result[0],
            tr("Reviews labelled: {count}. Undo with {keys}.", count=f"{result[1]:,}", keys=keys_text("Ctrl+Z")),
        )

    path, author = workspace.project.path, workspace.project.corrections.author
    workspace.start_job(tr("Correcting"), tasks.label_all, path, workspace.filter, label, author, done=done)


def _record(workspace: Workspace, edit: int, account: str) -> None:
    workspace.record_correction(tr("Correct all"), edit)
    workspace.announce(account, "success")
