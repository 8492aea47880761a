import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def python(script, *arguments, cwd=None, **environment):
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, capture_output=True, text=True, cwd=cwd, env=os.environ | environment, timeout=120)


def test_the_listed_packages_are_those_on_disk():
    folders = {path.parent for top in ("lse_app", "lse_core") for path in (ROOT / top).rglob("*.py")}
    on_disk = {".".join(folder.relative_to(ROOT).parts) for folder in folders}
    assert set(PYPROJECT["tool"]["setuptools"]["packages"]) == on_disk | {"lse_resources"}


def test_every_dependency_is_pinned_within_its_bounds():
    lines = (ROOT / "packaging" / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pairs = (line.partition(";")[0].split("==") for line in lines if not line.startswith("#"))
    pins = {canonicalize_name(name): version for name, version in pairs}
    for requirement in map(Requirement, PYPROJECT["project"]["dependencies"]):
        if not requirement.marker or requirement.marker.evaluate({"python_version": "3.11", "sys_platform": "linux"}):
            assert pins[canonicalize_name(requirement.name)] in requirement.specifier


def test_no_hint_installs_the_project_by_its_name():
    """It is not on PyPI, where the name could become anyone's."""
    patterns = ("*.md", "docs/*.md", "lse_*/**/*.py", "resources/**/*.ts")
    by_name = re.compile(r"install\s+['\"]?lse[-_]studio(?![-\w])", re.IGNORECASE)
    files = [path for pattern in patterns for path in ROOT.glob(pattern)]
    assert [path for path in files if by_name.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.skipif(sys.platform == "win32", reason="the cache folder does not follow HOME")
def test_a_kernel_runs_where_no_folder_can_keep_it(tmp_path):
    source = "from lse_core.support.compiled import kernel\n\n@kernel\ndef double(number):\n    return 2 * number\n"
    (tmp_path / "doubling.py").write_text(source, encoding="utf-8")
    blocked = tmp_path / "__pycache__"
    blocked.touch()  # a file in the way stops an administrator too
    nowhere = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), str(blocked))
    done = python("from doubling import double; print(double(21))", cwd=tmp_path, **nowhere)
    assert done.stdout.strip() == "42", done.stderr


def test_missing_qt_libraries_are_named_with_their_fix():
    done = python("import sys; sys.modules['PySide6.QtGui'] = None; from lse_app.cli.main import main; exit(main([]))")
    assert done.returncode == 2
    assert "apt install libegl1" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="the message box's stand-in is a shell script")
@pytest.mark.parametrize(
    ("system", "box", "advice"), [("linux", "zenity", "apt install libegl1"), ("darwin", "osascript", "macOS 14.4")]
)
def test_the_stand_alone_application_shows_why_it_cannot_start(tmp_path, system, box, advice):
    (tmp_path / box).write_text('#!/bin/sh\necho "$@"\n', encoding="utf-8")
    (tmp_path / box).chmod(0o700)
    script = (
        "import sys; from lse_app.cli.main import main; import lse_app.window; sys.modules['PySide6.QtCore'] = None\n"
        "sys.frozen, sys.stderr, sys.platform = True, None, sys.argv[1]; sys.exit(main([]))"
    )
    done = python(script, system, PATH=str(tmp_path))
    assert done.returncode == 2
    assert advice in done.stdout
    assert "窗口无法启动" in done.stdout
    assert ("apt" in done.stdout) == (system == "linux")


def test_a_project_that_the_desktop_hands_over_is_asked_for():
    pytest.importorskip("PySide6.QtGui", exc_type=ImportError)
    script = (
        "from PySide6.QtGui import QFileOpenEvent; from lse_app.shell.application import Application\n"
        "application = Application([]); application.project_requested.connect(lambda path: print(path.name))\n"
        "for name in ('bin/lse', 'my hotel.lse'): application.sendEvent(application, QFileOpenEvent(name))"
    )
    assert python(script, QT_QPA_PLATFORM="offscreen").stdout.splitlines() == ["my hotel.lse"]
