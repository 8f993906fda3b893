import os
import time

import pytest

from fairwind.bots.workers import WorkerFailed, Workers


@pytest.fixture(scope="module")
def workers():
    pool = Workers(1)
    yield pool
    pool.close()


@pytest.mark.parametrize(
    ("seconds", "function", "argument", "cause"),
    [(30, int, "x", "ValueError"), (0.2, time.sleep, 600, "no answer"), (30, os._exit, 1, "process ended")],
)
def test_a_job_that_raises_hangs_or_dies_fails_alone(workers, seconds, function, argument, cause):
    failing, following = workers.submit(seconds, function, argument), workers.submit(30, abs, -3)
    with pytest.raises(WorkerFailed, match=cause):
        failing.result()
    assert following.result() == 3


def test_the_queue_is_bounded():
    pool = Workers(1, longest_queue=2)
    try:
        with pytest.raises(WorkerFailed, match="too much work"):
            for _ in range(4):
                pool.submit(600, time.sleep, 600)
    finally:
        pool.close()
