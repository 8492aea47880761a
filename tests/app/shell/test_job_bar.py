import pytest

from lse_app.shell.job_bar import time_left


@pytest.mark.parametrize(
    ("seconds", "share", "shown"),
    [
        (1, 0.01, ""),
        (60, 0, ""),
        (60, 1, ""),
        (60, 0.125, "7 min left"),
        (60, 0.5, "1 min left"),
        (36, 0.75, "15 s left"),
    ],
)
def test_the_time_left_follows_the_pace_so_far(qapp, seconds, share, shown):
    assert time_left(seconds, share) == shown
