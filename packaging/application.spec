"""PyInstaller's recipe. It freezes the installed wheel, never the checkout; build.py runs it."""

import re
import runpy
import shutil
import sys
from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

HERE = Path(SPECPATH)
PROJECT = distribution("lse-studio")
MODULES = {
    ".".join(file.with_suffix("").parts).removesuffix(".__init__"): file.read_text(encoding="utf-8")
    for file in PROJECT.files
    if file.suffix == ".py"
}
UNUSED_MODULES = [
    "jieba", "PIL", "tkinter", "readline", "setuptools", "pkg_resources", "pip", "yaml",
    "numba.np.ufunc.omppool", "numba.np.ufunc.tbbpool", "pyqtgraph.examples", "pyqtgraph.opengl",
    "PySide6.QtNetwork", "PySide6.QtDBus",
    "huggingface_hub", "sentence_transformers", "torch", "transformers",  # the thorough extra
]
# Unused Qt plugins, the libraries that only they need, unused data, and the record of where the wheel was built.
UNUSED_FILES = re.compile(
    r"plugins/(egldeviceintegrations|generic|imageformats/(?!(lib)?qsvg))"
    r"|libq(eglfs|linuxfb|minimal|vkkhrdisplay|vnc|gtk3)|qtvirtualkeyboard|opengl32sw"
    r"|Qt6?(EglF[Ss]|Network|Qml|Quick|Pdf|VirtualKeyboard)"
    r"|translations/qt(?!base_zh_CN)|pyqtgraph/colors/maps|direct_url\.json|emoji_utf8_lexicon"
    r"|opencc/clib/(include/|lib(64)?/|bin/\w+(\.exe)?$)"
)
# Graphics, fonts and the C++ library must be the desktop's own. These are the ones that a desktop may lack.
BUNDLED_ON_LINUX = [
    "libxcb-cursor*", "libxcb-icccm*", "libxcb-image*", "libxcb-keysyms*", "libxcb-render-util*", "libxcb-util*",
    "libsqlite3*", "libffi*", "libbz2*", "liblzma*", "libssl*", "libcrypto*", "libexpat*", "libmpdec*",
]


def draw_icon():
    image = QImage(1024, 1024, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(PROJECT.locate_file("lse_resources/icons/logo.svg"))).render(painter)
    path = str(Path(workpath, "icon.png"))
    image.save(path)
    return path


def used(entries):
    return [entry for entry in entries if not UNUSED_FILES.search(Path(entry[0]).as_posix())]


def executable(name, console):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


analysis = Analysis(
    [str(HERE / "launcher.py")],
    # PyInstaller's own hooks bring the data of chardet, vaderSentiment and OpenCC.
    hiddenimports=[*MODULES, "vaderSentiment"],
    excludes=UNUSED_MODULES,
    datas=[
        *copy_metadata("lse-studio"),
        *collect_data_files("lse_resources"),
        *collect_data_files("lemminflect", includes=["resources/*_lu.csv.gz"]),
        # jieba is never imported: its __init__.py is there so that the word list beside it can be found.
        *collect_data_files("jieba", include_py_files=True, includes=["__init__.py", "analyse/idf.txt"]),
    ],
    # numba finds a kernel's cache by the path of its source file.
    module_collection_mode={name: "py" for name, source in MODULES.items() if "@kernel" in source},
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(BUNDLED_ON_LINUX)
binaries, datas = used(analysis.binaries), used(analysis.datas)
notices = Path(workpath, "THIRD-PARTY-NOTICES.txt")
sources = {Path(source) for _, source, kind in [*analysis.pure, *binaries, *datas] if source and kind != "SYMLINK"}
notices.write_text(runpy.run_path(str(HERE / "notices.py"))["notices"](sources), encoding="utf-8")

archive = PYZ(analysis.pure)
icon = None if sys.platform == "linux" else draw_icon()
# On Windows an executable either always has a console or never has one. Elsewhere one executable does both jobs.
if sys.platform == "win32":
    executables = [executable("LSE Studio", console=False), executable("lse", console=True)]
else:
    executables = [executable("lse", console=sys.platform != "darwin")]

if sys.platform == "darwin":
    project_type = "app.lse-studio.project"
    BUNDLE(
        COLLECT(*executables, binaries, datas, [(notices.name, str(notices), "DATA")], name="lse-studio"),
        name="LSE Studio.app",
        icon=icon,
        bundle_identifier="app.lse-studio",
        version=PROJECT.version,
        info_plist={
            "LSMinimumSystemVersion": "14.4",  # as Qt 6.12 needs; an older system then says so itself
            "CFBundleLocalizations": ["en", "zh_CN"],
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "LSE Studio project",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [project_type],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": project_type,
                    "UTTypeDescription": "LSE Studio project",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["lse"]},
                }
            ],
        },
    )
else:
    COLLECT(*executables, binaries, datas, name="lse-studio")
    shutil.copy(notices, Path(DISTPATH, "lse-studio"))
