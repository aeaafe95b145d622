"""Tests wait for a condition, never for a fixed time."""

import time

PATIENCE_SECONDS = 30


def wait_until(condition, what="the condition", seconds=PATIENCE_SECONDS):
    """Asks `condition` until its answer is true, and returns that answer."""
    deadline = time.monotonic() + seconds
    while not (answer := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up after {seconds} s of waiting for {what}.")
        time.sleep(0.02)
    return answer
