"""The models' kernels, run on a made-up review so that they are compiled before a training comes to them."""

import numpy as np
from scipy import sparse

from lse_core.models.chain.inputs import ChainInput, KnownLabels
from lse_core.models.chain.structure import Structure
from lse_core.models.chain.training import train_chain
from lse_core.models.explanation.data import ExplanationData
from lse_core.models.explanation.training import ExplanationSettings, train_explanations
from lse_core.models.linear import fit_sides, unit_rows

_ROWS, _OFFSETS, _SIDES = sparse.csr_array(np.ones((1, 1), np.float32)), np.arange(2), np.ones(1)


def rehearse_chain() -> None:
    reviews = ChainInput(_ROWS, _OFFSETS)
    train_chain(Structure(2, 3), reviews, KnownLabels()).decode(reviews)


def rehearse_explanations() -> None:
    data = ExplanationData(_ROWS, _ROWS, _ROWS, _OFFSETS, np.ones((1, 1), bool))
    train_explanations(data, _SIDES, np.zeros(1), np.zeros(1, bool), ExplanationSettings())


def rehearse_words() -> None:
    fit_sides(unit_rows(_ROWS, np.ones(1, np.float32)), _SIDES, _SIDES, 0)
