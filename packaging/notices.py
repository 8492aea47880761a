"""The licence notices of everything that the stand-alone application holds, found from the files that went into it."""

import json
import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# For the packages that name a licence without holding its text, and for what is compiled into Qt and others.
_STANDARD_TEXTS = ("LGPL-3.0", "GPL-3.0", "MIT", "Apache-2.0", "BSD-3-Clause", "Zlib", "ICU", "FTL")
_QT = """\
This application uses Qt and Qt for Python (PySide6, Shiboken6) {version}, copyright The Qt Company Ltd. and other
contributors, under the GNU Lesser General Public License, version 3. That licence, and the GNU General Public License
that it builds on, are at the end of this file.

The libraries are unmodified and are loaded at run time. You may replace them with your own builds: they are in the
application's PySide6 and shiboken6 folders. Their source is at https://download.qt.io/official_releases/ and the
notices of the components inside Qt, such as ICU, are at https://doc.qt.io/qt-6/licenses-used-in-qt.html"""


def notices(sources: set[Path]) -> str:
    sources = {source.resolve() for source in sources}
    packages = [package for package in distributions() if _paths(package) & sources]
    sections = {"Qt": _QT.format(version=distribution("PySide6-Essentials").version)}
    sections[f"Python {platform.python_version()}"] = _python_licence()
    # PyInstaller's loader is part of every executable.
    for package in sorted([*packages, distribution("pyinstaller")], key=lambda package: package.name.lower()):
        sections[f"{package.name} {package.version}"] = "\n\n".join(_package_notices(package))
    if sys.platform == "linux":
        sections |= _system_notices(sources)
    for name in _STANDARD_TEXTS:
        sections[f"The text of {name}"] = _read(Path(str(distribution("spdx").locate_file(f"spdx/data/{name}.txt"))))
    return "".join(f"{'=' * 100}\n{title}\n{'=' * 100}\n\n{text.strip()}\n\n" for title, text in sections.items())


def _paths(package: Distribution) -> set[Path]:
    return {Path(file.locate()).resolve() for file in package.files or ()}


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _python_licence() -> str:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return _read(Path(folder, "LICENSE.txt"))


def _package_notices(package: Distribution) -> Iterator[str]:
    fields = ("Author", "Author-email", "Home-page", "License-Expression", "License")
    yield "\n".join(
        f"{field}: {value.splitlines()[0]}"
        for field in fields
        for value in package.metadata.get_all(field, [])
        if value
    )
    for file in package.files or ():
        path = Path(file.locate())
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(file.as_posix()):
            yield _read(path)
        elif file.name.endswith(".cyclonedx.json"):
            yield "Compiled into it:\n" + "\n".join(map(_component, json.loads(_read(path))["components"]))


def _component(component: dict) -> str:
    licences = ", ".join(licence.get("expression", "") for licence in component.get("licenses", ()))
    return f"  {component['name']} {component['version']} ({licences}) {component.get('author', '')}".rstrip()


def _system_notices(sources: set[Path]) -> dict[str, str]:
    """The libraries taken from the building system, which is Debian or Ubuntu."""
    names = [f"*/{path.name}" for path in sources if path.is_relative_to("/usr/lib") and ".so." in path.name]
    found = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True, check=True).stdout
    owners = sorted({line.split(":")[0] for line in found.splitlines()})
    return {owner: _read(Path("/usr/share/doc", owner, "copyright")) for owner in owners}
