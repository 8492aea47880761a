import pytest

from lse_core.project import blocks
from lse_core.project.project import Project
from tests.core.project.building import LEXICON, add_reviews, add_run, random_reviews


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Empty, with small blocks, under a name that a URI must escape."""
    monkeypatch.setattr(blocks, "BLOCK_REVIEWS", 16)
    with Project.create(tmp_path / "酒店 #1 100%.lse") as project:
        yield project


@pytest.fixture
def labelled(project):
    add_reviews(project, random_reviews(100))
    project.curation.set_lexicon(LEXICON)
    add_run(project)
    return project
