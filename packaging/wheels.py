"""Check that `pip install .` needs no compiler on any system that docs/installing.md names: python packaging/wheels.py

Extras to check as well may follow, such as `paper`. It uses the index that pip is set up with, and runs no wheel.
"""

import subprocess
import sys
import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import PathDistribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import Path as ZipPath

from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).resolve().parent.parent / "pyproject.toml").read_text("utf-8"))["project"]
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SOURCE_ONLY = "jieba"  # pure Python, but published without a wheel


class System(NamedTuple):
    name: str
    sys_platform: str
    machine: str
    tags: list[str]
    pythons: tuple[str, ...] = PYTHONS

    def needs(self, requirements: Iterable[str], python: str) -> Iterator[str]:
        """Those that apply here, without their markers, which pip would evaluate for the running machine."""
        environment = {
            "sys_platform": self.sys_platform,
            "platform_system": {"win32": "Windows"}.get(self.sys_platform, self.sys_platform.title()),
            "os_name": "nt" if self.sys_platform == "win32" else "posix",
            "platform_machine": self.machine,
            "python_version": python,
            "python_full_version": f"{python}.0",
        }
        for requirement in map(Requirement, requirements):
            if requirement.marker is None or requirement.marker.evaluate(environment):
                yield f"{requirement.name}{requirement.specifier}"


def manylinux(glibc_minor: int, machine: str) -> list[str]:
    return [f"manylinux2014_{machine}", *(f"manylinux_2_{minor}_{machine}" for minor in range(17, glibc_minor + 1))]


SYSTEMS = (
    System("Windows, x64", "win32", "AMD64", ["win_amd64"]),
    System("macOS, Apple silicon", "darwin", "arm64", ["macosx_14_0_arm64"]),
    System("macOS, Intel", "darwin", "x86_64", ["macosx_14_0_x86_64"], PYTHONS[:3]),
    System("Linux, x86-64", "linux", "x86_64", manylinux(34, "x86_64")),
    System("Linux, ARM", "linux", "aarch64", manylinux(39, "aarch64")),
)


def pip(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "pip", *arguments], capture_output=True, text=True, check=True)


def requirements_of(wheel: Path) -> list[str]:
    folder = next(entry for entry in ZipPath(wheel).iterdir() if entry.name.endswith(".dist-info"))
    return PathDistribution(folder).requires or []


def problem(system: System, python: str, requirements: list[str], built: str) -> str | None:
    with TemporaryDirectory() as folder:
        download = ["download", "--dest", folder, "--find-links", built, "--python-version", python]
        download += [f"--platform={tag}" for tag in system.tags]
        try:
            pip(*download, "--only-binary=:all:", *system.needs(requirements, python))
            # --only-binary falls back on an old wheel where a plain install would take the newest source.
            indirect = [each for wheel in Path(folder).iterdir() for each in requirements_of(wheel)]
            pip(*download, "--no-deps", *system.needs([*requirements, *indirect], python))
        except subprocess.CalledProcessError as error:
            return error.stderr.strip().splitlines()[-1]
        sources = [path.name for path in Path(folder).iterdir() if path.suffix != ".whl"]
    return f"pip would build {', '.join(sources)}" if sources else None


def main(extras: list[str]) -> int:
    requirements = PROJECT["dependencies"] + [
        each for name in extras for each in PROJECT["optional-dependencies"][name]
    ]
    failed = False
    with TemporaryDirectory() as built:
        pip("wheel", "--no-deps", "--wheel-dir", built, SOURCE_ONLY)  # which fits other systems only if it is pure
        for system in SYSTEMS:
            for python in system.pythons:
                found = problem(system, python, requirements, built)
                print(f"{system.name}, Python {python}: {found or 'wheels'}", flush=True)
                failed |= found is not None
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
