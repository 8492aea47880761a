import numpy as np
import pytest
from scipy import sparse

from lse_core.evaluation.fang.baselines import multiclass_svm_aspects, plda_aspects


def sentences_of(aspects, random):
    """Each of five aspects has twenty words of its own, and all share twenty more."""
    owner = np.arange(120) // 20
    usable = (owner == aspects[:, None]) | (owner == 5)
    return sparse.csr_array((usable & (random.random(usable.shape) < 0.3)).astype(np.float32))


@pytest.mark.parametrize("baseline", [multiclass_svm_aspects, plda_aspects])
@pytest.mark.parametrize("occurring", [[4, 0, 2], [3]])
def test_aspect_baselines_find_the_aspect_even_when_some_never_occur(baseline, occurring):
    pytest.importorskip("tomotopy" if baseline is plda_aspects else "sklearn")
    random = np.random.default_rng(0)
    taught, tested = np.tile(occurring, 100), np.tile(occurring, 20)
    found = baseline(sentences_of(taught, random), taught[:, None] == np.arange(5), sentences_of(tested, random), 0)
    assert (found == tested).mean() > 0.9
