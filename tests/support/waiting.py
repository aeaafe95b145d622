"""Tests wait for a condition, never for a fixed time."""

import time

PATIENCE_SECONDS = 30


def wait_until(condition, what="the condition", seconds=PATIENCE_SECONDS):
    """Asks `condition` until its answer is true, and returns that answer."""
    began = time.monotonic()
    while not (answer := condition()):
        if (waited := time.monotonic() - began) > seconds:
            raise AssertionError(f"Gave up after {seconds} s of waiting for {what}.")
        # Asking a browser is work for it, so a long wait asks less often.
        time.sleep(min(0.02 + waited / 10, 0.2))
    return answer
