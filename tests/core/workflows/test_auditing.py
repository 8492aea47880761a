from dataclasses import replace

import numpy as np

import lse_core
from lse_core.labels.annotations import Sentiment
from lse_core.labels.corrections import Correction
from lse_core.project.project import Project
from lse_core.workflows.auditing import check_accuracy, sentences_to_check


def as_the_model_labels(project, sentence):
    labels = project.predictions([sentence.review])
    [place] = np.flatnonzero(labels.start == sentence.start)
    aspect_ids = frozenset(np.array(labels.aspect_ids)[labels.aspects[place]].tolist())
    return Correction(*sentence, Sentiment(labels.sentiment[place]), aspect_ids)


def counts(accuracies):
    return [(each.right, each.total) for each in accuracies]


def test_the_draw_goes_on_where_it_stopped(trained_project):
    drawn = sentences_to_check(trained_project, 30)
    assert len(set(drawn)) == 30
    with Project.open(trained_project) as project:
        whole = project.predictions(list(dict.fromkeys(sentence.review for sentence in drawn)))
        assert [sentence.start for sentence in drawn] == whole.start[:30].tolist()
        for sentence in drawn[:10]:
            project.checks.set(Correction(*sentence, Sentiment.NEUTRAL, frozenset()))
    assert sentences_to_check(trained_project, 20) == drawn[10:]


def test_agreement_is_counted_and_corrected_sentences_are_left_out(trained_project):
    drawn = sentences_to_check(trained_project, 21)
    with Project.open(trained_project) as project:
        for place, sentence in enumerate(drawn):
            label = as_the_model_labels(project, sentence)
            sentiment = Sentiment((label.sentiment + 2) % 3 - 1) if place < 5 else label.sentiment
            aspect_ids = label.aspect_ids ^ {1} if 3 <= place < 7 else label.aspect_ids
            project.checks.set(Correction(*sentence, sentiment, aspect_ids))
        project.corrections.add([Correction(*drawn[-1], Sentiment.NEGATIVE)])
    check = check_accuracy(trained_project)
    assert counts(check.model) == [(15, 20), (16, 20), (13, 20)]
    assert check.left_out == 1


def test_keywords_are_terms_and_sentiment_words_alone(tmp_path):
    texts = ["The breakfast was excellent", "Rude staff", "Nobody ever picked up"]
    (tmp_path / "reviews.csv").write_text("\n".join(["text", *texts]), encoding="utf-8")
    (tmp_path / "aspects.csv").write_text("aspect,term\nfood,breakfast\nservice,staff", encoding="utf-8")
    path = tmp_path / "small.lse"
    lse_core.import_reviews(path, [tmp_path / "reviews.csv"])
    food, service = lse_core.set_aspects(path, tmp_path / "aspects.csv").aspect_ids
    assert check_accuracy(path).model.both.total == 0
    with Project.open(path) as project:
        for review, (side, aspect_id) in enumerate([(1, food), (1, service), (1, service)]):
            project.checks.set(Correction(review, 0, len(texts[review]), Sentiment(side), frozenset([aspect_id])))
    assert check_accuracy(path).left_out == 3
    lse_core.train(path)
    assert counts(check_accuracy(path).keywords) == [(1, 3), (2, 3), (1, 3)]


def test_blind_labels_are_not_trained_on(trained_project):
    with Project.open(trained_project) as project:
        numbers = range(len(project.reviews))
        before = project.predictions(numbers)
        for sentence in sentences_to_check(trained_project, 50):
            project.checks.set(Correction(*sentence, Sentiment.NEGATIVE, frozenset([1])))
        assert not project.runs.staleness()
        lse_core.train(trained_project)
        after = project.labels(numbers)
    assert np.array_equal(before.score, after.score)
    assert np.array_equal(before.aspects, after.aspects)


def test_an_aspect_added_after_a_label_is_not_held_against_the_model(trained_project):
    drawn = sentences_to_check(trained_project, 40)
    with Project.open(trained_project) as project:
        whole = project.curation.lexicon()
        project.curation.set_lexicon(replace(whole, aspects=whole.aspects[1:]))
        for sentence in drawn:
            project.checks.set(as_the_model_labels(project, sentence))
        project.curation.set_lexicon(whole)
        labels = [as_the_model_labels(project, sentence) for sentence in drawn]
    assert any(whole.aspects[0].id in label.aspect_ids for label in labels)
    assert counts(check_accuracy(trained_project).model)[1] == (40, 40)
