"""Where the stand-alone application and each of its workers start."""

import os
import sys
from pathlib import Path

import platformdirs

# Compiled kernels stay out of the application's folder, which may be read-only or signed. numba tells builds apart
# by the executable's contents alone, which do not include the kernels, so each executable of each build gets a folder.
executable = Path(sys.executable)
build = f"{executable.stem}-{int(executable.stat().st_mtime)}"
os.environ.setdefault("NUMBA_CACHE_DIR", str(platformdirs.user_cache_path("LSE Studio", appauthor=False) / build))

if sys.platform == "linux":
    # The browser and the file manager must not inherit the bundled libraries. Workers then set up their own path.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

from lse_app.cli.main import main  # noqa: E402

sys.exit(main())
