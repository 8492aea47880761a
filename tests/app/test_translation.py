"""If one of these fails, run `python packaging/translations.py` and translate what it lists."""

import re
import runpy
from pathlib import Path
from string import Formatter

import pytest
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QLabel

from lse_app.translation import tr
from lse_core.support.translation import catalogue

collector = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translations.py"))


def placeholders(template):
    return sorted((name, form) for _, name, form, _ in Formatter().parse(template) if name is not None)


def test_every_text_is_translated_and_none_is_stale():
    assert {text for text, translation in catalogue("zh").items() if translation} == set(collector["collect"]())


def test_translations_keep_their_placeholders():
    assert not [text for text, chinese in catalogue("zh").items() if placeholders(text) != placeholders(chinese)]


@pytest.mark.usefixtures("chinese_font")
def test_the_compiled_catalogue_is_up_to_date(window):
    window.set_language("zh")
    assert {text: tr(text) for text in catalogue("zh")} == catalogue("zh")


def test_the_collector_finds_each_kind_of_text_and_refuses_what_it_cannot_read():
    source = 'tr("A"); UserError("B {x}", x=Message("C")); progress.stage("D", 3); progress.point("E", 1, 2); tr(name)'
    assert sorted(collector["texts_in"](source)) == ["A", "B {x}", "C", "D", "E"]
    with pytest.raises(ValueError, match="literal"):
        list(collector["texts_in"]('tr(f"Found {count}")'))


@pytest.mark.usefixtures("chinese_font")
def test_the_file_dialog_of_qt_is_chinese_too(window):
    window.set_language("zh")
    window.ask_for_project()
    dialog = window.findChild(QFileDialog)
    texts = [button.text() for button in dialog.findChildren(QAbstractButton) if button.text()]
    texts += [label.text() for label in dialog.findChildren(QLabel)]
    dialog.reject()
    assert texts
    assert all(re.search("[一-鿿]", text) for text in texts)
