"""What Fang et al. compare their model with: an SVM for reviews, and a multiclass SVM and PLDA for aspects."""

import warnings
from typing import Any

import numpy as np
from scipy import sparse

SVM_COSTS = (1.0, 0.5, 2.0)  # as for the model, the first wins a tie
PLDA_ITERATIONS = 100


def _fitted(rows: sparse.csr_array, labels: np.ndarray, seed: int, **options: object) -> Any:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.svm import LinearSVC

    rows = sparse.csr_array((rows.data, rows.indices.astype(np.int32), rows.indptr.astype(np.int32)), rows.shape)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return LinearSVC(random_state=seed % 2**32, **options).fit(rows, labels)


def svm_sides(
    reviews: sparse.csr_array, sides: np.ndarray, validation: np.ndarray, test: sparse.csr_array, seed: int
) -> np.ndarray:
    """(test reviews,) by the hinge-loss SVM whose C does best on `validation` (reviews,)."""
    models = (_fitted(reviews[~validation], sides[~validation], seed, C=cost, loss="hinge") for cost in SVM_COSTS)
    return max(models, key=lambda model: model.score(reviews[validation], sides[validation])).predict(test)


def multiclass_svm_aspects(
    sentences: sparse.csr_array, term_hits: np.ndarray, test: sparse.csr_array, seed: int
) -> np.ndarray:
    """(test sentences,) by Crammer and Singer's SVM, with one example for each aspect whose term a sentence holds."""
    rows, aspects = np.nonzero(term_hits)
    if len(np.unique(aspects)) < 2:
        return np.full(test.shape[0], term_hits.any(axis=0).argmax())
    return _fitted(sentences[rows], aspects, seed, multi_class="crammer_singer").predict(test)


def plda_aspects(sentences: sparse.csr_array, term_hits: np.ndarray, test: sparse.csr_array, seed: int) -> np.ndarray:
    """(test sentences,) by partially labelled LDA, with a topic for each aspect and one for the background."""
    import tomotopy

    def words(rows: sparse.csr_array, row: int) -> list[str]:
        return [str(column) for column in rows.indices[rows.indptr[row] : rows.indptr[row + 1]]]

    model = tomotopy.PLDAModel(latent_topics=1, alpha=1.0, seed=seed % 2**31)
    for row in np.flatnonzero(term_hits.any(axis=1) & (np.diff(sentences.indptr) > 0)).tolist():
        model.add_doc(words(sentences, row), labels=[str(aspect) for aspect in np.flatnonzero(term_hits[row])])
    found = np.full(test.shape[0], term_hits.sum(axis=0).argmax())
    if not len(model.docs):
        return found
    model.optim_interval = 0  # fixed priors, as published
    model.train(PLDA_ITERATIONS, workers=1)
    labels, known = list(model.topic_label_dict), set(model.used_vocabs)
    for row in range(test.shape[0]):
        if seen := [word for word in words(test, row) if word in known]:
            shares, _ = model.infer(model.make_doc(seen, labels=labels), workers=1)
            found[row] = int(labels[np.argmax(shares[: len(labels)])])
    return found
