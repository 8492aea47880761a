"""The thorough preset with the real encoder. What every preset promises is in test_pipeline.py."""

import os
import shutil
import socket
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import lse_core
from lse_core.lexicon.files import read_starter
from lse_core.models.default import thorough
from lse_core.models.encoder import source, vectors
from lse_core.models.encoder.passages import Passage, passages, sentence_keys
from lse_core.models.features.parsing import ParsedReviews
from lse_core.models.pipeline import train_model
from lse_core.models.sampling import encoding_order
from lse_core.models.settings import Settings
from lse_core.reviews.batch import ReviewBatch
from lse_core.support.messages import UserError
from lse_core.support.progress import SILENT, Cancelled, Progress
from lse_core.text.corpus import build_corpus
from tests.core.models.trained import sample_reviews

HOTEL, THOROUGH = read_starter("hotel"), Settings("thorough")
REVIEWS = sample_reviews("en", "zh")


class Stages(Progress):
    def __init__(self):
        self.names = []

    def stage(self, name, total=0):
        self.names.append(name)


@pytest.fixture
def cache(encoder, tmp_path, monkeypatch):
    """An empty cache of vectors."""
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)
    return tmp_path / "sentence-vectors"


def encodes(texts):
    stages = Stages()
    vectors.sentence_vectors([Passage(text, (0,)) for text in texts], stages)
    return "Encoding sentences" in stages.names


def test_a_passage_runs_from_a_stop_or_a_contrast_to_the_next():
    corpus = build_corpus(
        ["房间很干净，早餐很好吃，但是前台态度很差。", "房间很干净，床很舒服。", "房间很干净，床很舒服。"]
    )
    assert [passage.starts for passage in passages(corpus)] == [(0, 6), (0,), (0, 6), (0, 6)]
    keys = sentence_keys(corpus).tolist()
    assert (len(set(keys[:5])), keys[3:5]) == (5, keys[5:])


def test_corrected_and_drawn_reviews_are_encoded_first():
    order = encoding_order(50, np.array([40]), np.array([3, 7, 9]), 0).tolist()
    assert (order[0], sorted(order[1:4]), sorted(order)) == (40, [3, 7, 9], list(range(50)))


def test_without_the_extra_the_message_names_it(monkeypatch):
    monkeypatch.setattr(source, "installed", lambda: False)
    with pytest.raises(UserError, match=r"\[thorough\]"):
        train_model(REVIEWS, HOTEL, THOROUGH)


def test_the_encoder_reads_what_no_listed_word_says(encoder, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("the network was used"))
    complaints = ["Nobody ever came to fix it.", "We waited over an hour.", "等了四十分钟", "叫了三次都没人来"]
    praise = ["We felt right at home.", "Everything we needed was there.", "像回到家一样", "需要的东西都有"]
    reviews = ReviewBatch.of([*complaints, *praise, *REVIEWS.texts], [*[None] * 8, *REVIEWS.ratings])
    model = train_model(reviews, HOTEL, THOROUGH)
    meant = [
        next(
            each.weight
            for each in model.reasons(reviews.take([at]), 0)
            if each.kind == "meaning" and each.aspect_id is None
        )
        for at in range(8)
    ]
    assert np.sign(meant).tolist() == [-1] * 4 + [1] * 4
    assert np.sign(model.annotate(reviews.take(range(8))).score).tolist() == [-1] * 4 + [1] * 4


def test_the_analysts_own_word_outweighs_the_encoder(encoder):
    reviews = ReviewBatch.of(["The room was wonderful.", *REVIEWS.texts], [None, *REVIEWS.ratings])
    model = train_model(reviews, replace(HOTEL, sentiment_words={"wonderful": -1}), THOROUGH)
    assert model.annotate(reviews.take([0])).sentiment.tolist() == [-1]


def test_beyond_the_budget_the_words_are_taught(encoder, monkeypatch):
    monkeypatch.setattr(thorough, "MOST_BYTES", sum(len(text.encode()) for text in REVIEWS.texts) // 2)
    model = train_model(REVIEWS, HOTEL, THOROUGH)
    scorer, features = model.scorer, model.space.describe(ParsedReviews.of(REVIEWS, HOTEL))
    meant, encoded = scorer.encoder.sentiment_logits(features.parsed)
    assert 0.4 < encoded.mean() < 0.6
    taught, untaught = (words.sentence_logits(features, scorer.tuning) for words in (scorer.taught, scorer.sentiment))
    assert (taught - untaught)[encoded] @ meant[encoded] > 0
    np.testing.assert_array_equal(scorer.sentence_logits(features)[~encoded], taught[~encoded])


def test_a_sentence_is_encoded_once_unless_its_file_is_damaged(cache):
    assert [encodes(["Fine.", "很好"]), encodes(["很好"])] == [True, False]
    (file,) = cache.iterdir()
    file.write_bytes(file.read_bytes()[:500])
    assert encodes(["很好"])


def test_the_least_recently_used_vectors_make_room(cache, monkeypatch):
    encodes(["Old."])
    (file,) = cache.iterdir()
    os.utime(file, (0, 0))
    monkeypatch.setattr(vectors, "MOST_BYTES", file.stat().st_size)
    encodes(["New."])
    assert [encodes(["New."]), encodes(["Old."])] == [False, True]


def test_cancelled_encoding_keeps_what_it_had_saved(cache, monkeypatch):
    class Impatient(Progress):
        def advance(self, steps=1):
            if any(cache.glob("*.npz")):
                raise Cancelled

    monkeypatch.setattr(vectors, "SENTENCES_IN_A_FILE", 1)
    texts = ["Bad.", "Not so bad.", "Not so bad at all, on the whole."]
    with pytest.raises(Cancelled):
        vectors.sentence_vectors([Passage(text, (0,)) for text in texts], Impatient())
    assert [encodes(texts[:1]), encodes(texts[2:])] == [False, True]


def test_a_clause_beyond_the_encoders_reach_still_has_a_vector(cache):
    found = vectors.sentence_vectors([Passage("好，" * 400, tuple(range(0, 800, 2)))], SILENT)
    assert np.abs(found).max(axis=1).tolist() == [127] * 400


def test_a_damaged_copy_is_named(cache, encoder, tmp_path):
    copy = shutil.copytree(encoder, tmp_path / "编码器 copy", ignore=shutil.ignore_patterns(source.WEIGHTS))
    with pytest.raises(UserError, match=r"lacks model\.safetensors"):
        source.choose_encoder(copy)
    (copy / source.WEIGHTS).write_bytes(b"half a download")
    source.choose_encoder(copy)
    with pytest.raises(UserError, match="编码器 copy cannot be loaded"):
        encodes(["Fine."])


WITHOUT_THE_EXTRA = """
import sys
sys.modules.update(dict.fromkeys(["torch", "transformers", "sentence_transformers", "huggingface_hub"]))
import lse_core as lse
from lse_core.project.project import Project

path = sys.argv[1]
with Project.open(path) as project:
    run, review = project.runs.current(), project.reviews.read([0])
    assert project.correct_all(lse.Filter(search="breakfast"), sentiment=-1)
assert "meaning" in [reason.kind for reason in lse.load_model(path).model.reasons(review, 0)]
assert lse.load_model(path).sentences(["A filthy room."])[0]["sentiment"] == "negative"
assert lse.restore_run(path, run.id).sentences
assert lse.export_table(path, "sentences", "sentences.csv")
assert lse.export_table(path, "drivers", "drivers.csv")
assert lse.write_report(path, "report.html")
"""


def test_the_project_is_read_corrected_and_exported_without_the_extra(encoder, imported_project, tmp_path):
    lse_core.train(imported_project, THOROUGH)
    command = [sys.executable, "-c", WITHOUT_THE_EXTRA, imported_project]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
