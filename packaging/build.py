"""Build the wheel, the stand-alone application from it, and this platform's download: python packaging/build.py"""

import os
import platform
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path
from zipfile import ZipFile

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK = ROOT / "build" / "application"
DIST = ROOT / "dist"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]


def run(*command: object) -> None:
    subprocess.run([str(part) for part in command], cwd=WORK, check=True)


def build_wheel(python: Path) -> Path:
    run(python, "-m", "pip", "install", "--quiet", "build")
    run(python, "-m", "build", "--outdir", DIST, ROOT)  # by way of an sdist, so that no earlier build leaks in
    wheel = DIST / f"lse_studio-{VERSION}-py3-none-any.whl"
    check_resources(wheel)
    return wheel


def check_resources(wheel: Path) -> None:
    with ZipFile(wheel) as archive:
        packed = {name.removeprefix("lse_resources/") for name in archive.namelist() if "lse_resources/" in name}
    folder = ROOT / "resources"
    files = [path for path in folder.rglob("[!.]*") if path.is_file() and "__pycache__" not in path.parts]
    if differences := packed ^ {path.relative_to(folder).as_posix() for path in files}:
        sys.exit(f"The wheel and resources/ differ in: {sorted(differences)}")


def freeze(python: Path, wheel: Path) -> None:
    tools = ("pyinstaller", "pillow", "spdx")  # Pillow converts the icon, and spdx holds the texts of licences
    run(python, "-m", "pip", "install", "--quiet", "--constraint", HERE / "constraints.txt", wheel, *tools)
    run(python, "-m", "PyInstaller", "--noconfirm", "--distpath", DIST, "--workpath", WORK, HERE / "application.spec")


def make_download() -> None:
    name = f"lse-studio-{VERSION}-{platform.machine().lower()}"
    if sys.platform == "win32":
        compiler = shutil.which("iscc") or Path(os.environ["PROGRAMFILES(X86)"], "Inno Setup 6", "ISCC.exe")
        run(compiler, f"/DVersion={VERSION}", f"/O{DIST}", f"/F{name}-setup", HERE / "windows" / "installer.iss")
    elif sys.platform == "darwin":
        volume = WORK / "volume"
        run("ditto", DIST / "LSE Studio.app", volume / "LSE Studio.app")
        (volume / "Applications").symlink_to("/Applications")
        run("hdiutil", "create", "-ov", "-volname", "LSE Studio", "-srcfolder", volume, DIST / f"{name}.dmg")
    else:
        shutil.copytree(HERE / "linux", DIST / "lse-studio", dirs_exist_ok=True)
        shutil.copyfile(ROOT / "resources" / "icons" / "logo.svg", DIST / "lse-studio" / "lse-studio.svg")
        shutil.make_archive(str(DIST / f"{name}-linux"), "gztar", DIST, "lse-studio")


def main() -> None:
    shutil.rmtree(WORK, ignore_errors=True)
    venv.create(WORK / "venv", with_pip=True, symlinks=os.name != "nt")
    python = WORK / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    freeze(python, build_wheel(python))
    make_download()


if __name__ == "__main__":
    main()
