import pickle
import threading

import numpy as np
import pytest

from lse_core import Cancelled, UserError, import_reviews, load_model, restore_run, set_aspects, train
from lse_core.project.project import Project
from lse_core.reviews.batch import ReviewBatch
from lse_core.support.progress import SILENT
from lse_core.workflows import batches
from tests.stopping import CancelIn
from tests.tables import read_csv, sample_file, write_csv


def state(path):
    with Project.open(path) as project:
        labels = project.labels(range(len(project.reviews)))
        return project.runs.current().id, labels.score.tolist(), labels.aspects.tolist()


def test_going_back_restores_a_runs_labels(trained_project, tmp_path):
    first = state(trained_project)
    set_aspects(trained_project, write_csv(tmp_path / "a.csv", ["aspect", "term"], ["room", "bed"], ["food", "egg"]))
    result = pickle.loads(pickle.dumps(train(trained_project)))
    assert state(trained_project)[0] == result.run_id != first[0]
    assert result.sentences == len(first[1])
    restore_run(trained_project, first[0])
    assert state(trained_project)[:2] == first[:2]


@pytest.mark.parametrize("stage", ["Learning explanations", "Annotating reviews"])
def test_cancelling_keeps_the_last_run(trained_project, stage):
    before = state(trained_project)
    with pytest.raises(Cancelled):
        train(trained_project, progress=CancelIn(stage))
    assert state(trained_project) == before


def test_what_is_missing_is_asked_for(tmp_path):
    set_aspects(tmp_path / "no reviews.lse", "hotel")
    with pytest.raises(UserError, match="Import"):
        train(tmp_path / "no reviews.lse")
    import_reviews(tmp_path / "no aspects.lse", sample_file())
    with pytest.raises(UserError, match="starter"):
        train(tmp_path / "no aspects.lse")


def test_batches_of_any_size_give_the_same_labels_in_order(trained_project, monkeypatch):
    model = load_model(trained_project).model
    reviews = ReviewBatch.of([row["text"] for row in read_csv(sample_file())][:40])
    monkeypatch.setattr(batches, "_BATCH_BYTES", 400)
    pieces = list(
        batches.annotated(model, batches.bounded([reviews.take(range(25)), reviews.take(range(25, 40))]), SILENT)
    )
    assert len(pieces) > 8
    assert [text for piece in pieces for text in piece.reviews.texts] == reviews.texts
    scores = np.concatenate([piece.labels.score for piece in pieces])
    np.testing.assert_allclose(scores, model.annotate(reviews).score, atol=1e-5)


def test_cancelling_does_not_wait_for_a_slow_batch():
    class Stuck:
        released = threading.Event()

        def annotate(self, reviews):
            self.released.wait(30)

    progress = CancelIn("Annotating")
    progress.stage("Annotating")
    with pytest.raises(Cancelled):
        next(batches.annotated(Stuck(), [ReviewBatch.of(["Fine."])], progress))
    workers = [thread for thread in threading.enumerate() if thread.name.startswith("ahead")]
    assert workers
    Stuck.released.set()
    for worker in workers:
        worker.join()
