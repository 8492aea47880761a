import numpy as np
import pytest

from lse_core.insights import voice_finding
from lse_core.insights.phrases import list_phrases
from lse_core.insights.quotes import nearly_repeats, quotation
from lse_core.insights.scope import read_scope
from lse_core.labels.annotations import Annotations, Sentiment
from lse_core.project.filters import Filter
from tests.core.insights.planting import draw, plant, sentences_of, sides_and_ratings

ROOM_COMPLAINTS = (1, Sentiment.NEGATIVE)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    random, _, days, chances = draw(0, 3000)
    sides, ratings = sides_and_ratings(random, chances)
    sentences = sentences_of(sides.tolist())
    usual = ["The room had thin walls, all {} nights long.", "A broken shower spoiled the room for {} of us."]
    for number, (review, side, day) in enumerate(zip(sentences, sides[:, 0], days, strict=True)):
        if side < 0:
            late = day >= np.datetime64("2025-12-01") and number % 2
            review[0] = ("We found bed bugs in the room on floor {}." if late else random.choice(usual)).format(number)
        elif side > 0:
            review[0] = f"The room had a sea view for all {number} of us."
    with plant(tmp_path_factory.mktemp("voices") / "p.lse", sides, ratings, days, sentences=sentences) as project:
        yield project


def heard(project):
    return voice_finding.collect_voices(project, read_scope(project, Filter()))


def test_each_kind_of_complaint_is_quoted_once(project):
    quotes = heard(project)[ROOM_COMPLAINTS].quotes
    kinds = [kind for quote in quotes for kind in ("thin walls", "broken shower", "bed bugs") if kind in quote.text]
    assert sorted(kinds) == ["bed bugs", "broken shower", "thin walls"]
    assert all(quote.text in project.reviews.texts([quote.number])[0] for quote in quotes)


def test_a_large_project_is_sampled(project, monkeypatch):
    monkeypatch.setattr(voice_finding, "MOST_REVIEWS", 900)
    voice = heard(project)[ROOM_COMPLAINTS]
    assert voice.reviews == read_scope(project, Filter()).complaints[0]
    assert any("thin walls" in quote.text for quote in voice.quotes)


def test_phrases_keep_a_negation_and_cross_no_punctuation():
    assert set(list_phrases(["It was NOT clean, the lift", "隔音很差", "👍"]).texts) == {
        *("clean", "not clean", "lift"),
        *("隔音", "很差", "隔音很差"),
    }
    assert list_phrases([]).texts == []


def test_near_duplicates():
    assert nearly_repeats("房間隔音太差了，根本睡不著！", ["房间隔音太差，根本睡不着"])
    assert not nearly_repeats("The shower leaked all night", ["The walls are paper thin"])


def test_a_quote_grows_to_its_full_stop_and_shows_where_it_was_cut():
    text = "We came. On Friday, it leaked, but staff helped."
    labels = Annotations.blank((), 1, 4)
    labels.start[:], labels.end[:], labels.sentiment[:] = [0, 9, 20, 31], [8, 19, 30, 48], [0, 0, -1, 1]
    assert quotation(labels, 0, 2, text) == "On Friday, it leaked…"
