"""A sample as a small project, which a colleague labels in the window; and her labels, read from it again."""

import shutil
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from lse_core.labels.annotations import Annotations
from lse_core.labels.corrections import Correction
from lse_core.labels.people import latest_of_each
from lse_core.lexicon.aspects import name_key
from lse_core.models.report import TrainingReport
from lse_core.models.settings import Settings
from lse_core.project.faults import damaged
from lse_core.project.file import new_project
from lse_core.project.labels import Labels
from lse_core.project.project import Project
from lse_core.reviews.batch import ReviewBatch
from lse_core.support.messages import Message, UserError
from lse_core.workflows.sheets.given import GivenLabels, aspect_ids_by_name, from_elsewhere


def write_sample_project(
    source: Project, out: Path, reviews: ReviewBatch, shown: Labels, answers: Annotations, asked: np.ndarray
) -> None:
    """It has the source's aspects and sentences, and no model. The rows `asked` are its Check next."""
    priority = np.zeros_like(shown.check_priority)
    priority[asked] = 1
    spans = np.column_stack([shown.sentence_reviews, shown.start, shown.end])[asked].tolist()
    with new_project(out) as draft, Project.open(draft) as sample:
        with sample.begin_import() as importing:
            importing.add_file(out.name, [reviews])
            importing.commit()
        sample.curation.set_lexicon(source.curation.lexicon())
        sample.curation.set_sample(source.reviews.origin(), spans)
        with sample.begin_run() as pending:
            pending.add(replace(answers, check_priority=priority))
            pending.commit(Settings(), b"", TrainingReport())


def read_sample_project(project: Project, path: Path) -> GivenLabels:
    """Through a copy, as a file that came by mail may be read-only, and must stay as it came."""
    with TemporaryDirectory(prefix="lse-") as folder:
        copy = shutil.copyfile(path, Path(folder, path.name)) if path.is_file() else path
        try:
            with Project.open(copy) as sample:
                return _labels_in(project, sample)
        except UserError as error:
            if error.message != damaged(path).message:
                raise
            raise UserError("{file} is damaged. Ask your colleague to send it again.", file=path.name) from None


def _labels_in(project: Project, sample: Project) -> GivenLabels:
    name, drawn = sample.path.name, sample.curation.sample()
    if drawn is None:
        raise UserError("{file} is a project, but no sample. Choose the file that you sent.", file=name)
    if drawn["origin"] != project.reviews.origin():
        raise UserError("{file}: {reason}", file=name, reason=from_elsewhere())
    by_id, sent_reviews = project.reviews.numbers_by_id(), sample.reviews.read(sample.reviews.numbers())
    sent_rows = zip(sample.reviews.numbers().tolist(), sent_reviews.ids, sent_reviews.texts, strict=True)
    numbers = {
        at: by_id[each]
        for at, each, text in sent_rows
        if each in by_id and project.reviews.texts([by_id[each]]) == [text]
    }

    # The aspects that she was sent have the same ids here. One that she added is known by its name, or not at all.
    sent, by_name = sample.runs.all()[0].lexicon.aspect_ids, aspect_ids_by_name(project)
    aspects = sample.curation.lexicon().aspects
    ids = {each.id: each.id if each.id in sent else by_name.get(name_key(each.name), 0) for each in aspects}
    given = GivenLabels(author=sample.curation.owner(), gone=len(sent_reviews) - len(numbers))
    for judgement in latest_of_each(sample.corrections.judgements(list(numbers))):
        label = judgement.label
        if not judgement.of_review:
            chosen, offered = (
                None if each is None else frozenset(map(ids.__getitem__, each)) - {0}
                for each in (label.aspect_ids, label.offered)
            )
            given.corrections.append(
                Correction(
                    numbers[label.review],
                    label.start,
                    label.end,
                    label.sentiment,
                    chosen,
                    label.explanation,
                    1,
                    offered,
                )
            )
        elif label.sentiment is not None:
            given.review_labels[numbers[label.review]] = label.sentiment
    if added := [each.name for each in aspects if not ids[each.id]]:
        values: dict[str, object] = {"names": ", ".join(added)}
        given.notes.append(Message("Aspects that only the sample has were left out: {names}.", values))
    if notes := len(sample.corrections.notes()):
        given.notes.append(Message("Notes that stay in the sample, to be read there: {count}.", {"count": notes}))
    return given
