"""Brings the Chinese catalogue up to date with the source, and compiles it: `python packaging/translations.py`.

New texts are added without a translation, and listed. Fill them in, by hand or with Qt Linguist, and run this again.
"""

import ast
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from lse_app.translation import CONTEXT
from lse_core.support.translation import catalogue

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "resources" / "translations" / "lse_zh_CN.ts"
# The first argument of each of these is shown to the analyst.
SPEAKING = {"tr", "Message", "UserError", "NotSaved", "stage", "point"}
# The commands and the papers' experiments speak English.
UNSEEN = ("lse_app/cli/", "lse_core/evaluation/")


def texts_in(source: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[first, *_]) if name in SPEAKING:
                if isinstance(first, ast.Constant):
                    yield str(first.value)
                elif not isinstance(first, ast.Name | ast.Attribute):  # which pass on a text written elsewhere
                    raise ValueError(f"Only a literal can be translated: {ast.unparse(node)}")


def collect() -> list[str]:
    paths = [path for package in ("lse_core", "lse_app") for path in (ROOT / package).rglob("*.py")]
    seen = [path for path in paths if not path.relative_to(ROOT).as_posix().startswith(UNSEEN)]
    return sorted({text for path in seen for text in texts_in(path.read_text(encoding="utf-8"))})


def write_catalogue(translations: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="zh_CN")
    root.append(ElementTree.Comment(" Model-written. packaging/translations.py keeps the list of texts. "))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text, translation in translations.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        ElementTree.SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation
    ElementTree.indent(root, "")
    CATALOGUE.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def main() -> int:
    translations = {text: catalogue("zh").get(text, "") for text in collect()}
    write_catalogue(translations)
    subprocess.run([Path(sysconfig.get_path("scripts")) / "pyside6-lrelease", "-silent", CATALOGUE], check=True)
    missing = [text for text, translation in translations.items() if not translation]
    for text in missing:
        print(f"Not translated: {text!r}")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
