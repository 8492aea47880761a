import pytest


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", ["aspects", "model"])
def test_the_page_fits_a_small_screen(window, open_page, trained_project, name, language):
    open_page(trained_project, name)
    window.set_language(language)
    window.set_theme("dark")
    least = window.show_page(name).minimumSizeHint()
    assert least.width() <= 1280
    assert least.height() <= 620
