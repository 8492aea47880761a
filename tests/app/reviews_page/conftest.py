import pytest


@pytest.fixture
def page(open_page, trained_project):
    page = open_page(trained_project)
    page.list.setFocus()
    return page
