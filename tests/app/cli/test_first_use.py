"""With nothing compiled yet, several processes share the work."""

import os
import re
import subprocess
import sys
from collections import Counter

import pytest

from tests.tables import sample_file


@pytest.mark.skipif((os.cpu_count() or 1) < 2, reason="needs a second core")
def test_each_kernel_is_compiled_once_and_some_by_another_process(tmp_path):
    cold = {"NUMBA_CACHE_DIR": str(tmp_path / "cache"), "NUMBA_DEBUG_CACHE": "1", "PYTHONUNBUFFERED": "1"}
    command = [sys.executable, "-m", "lse_app.cli", "analyze", sample_file("en"), "--aspects", "hotel"]
    done = subprocess.run([*command, "--out", tmp_path], env=os.environ | cold, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    saved, loaded = (Counter(re.findall(rf"data {what} .*?(\w+)-\d+\.py", done.stdout)) for what in ("saved", "loaded"))
    assert set(saved.values()) == {1}
    assert any(name.startswith("learn_reviews") for name in loaded)
