"""100 million games of Chicago, against NumPy merely drawing their dice."""

import json
import resource
import subprocess
import sys
import time
from statistics import median

import numpy as np

from benchmarks.load.size import sized

GAMES = sized(100_000_000, tiny=20_000)
DICE_A_GAME = 22
BATCHES = sized((1_000, 10_000, 100_000, 1_000_000), tiny=(1_000,))
RUNS = sized(3, tiny=1)


def time_command() -> float:
    command = ("simulate", "--games", str(GAMES), "--seed", "benchmark", "--json")
    start = time.perf_counter()
    output = subprocess.check_output([sys.executable, "-m", "chicago_dice", *command])
    seconds = time.perf_counter() - start
    if sum(json.loads(output)["totals"].values()) != GAMES:
        raise SystemExit("The command did not play every game.")
    return seconds


def time_drawing(games: int, batch: int) -> float:
    generator = np.random.default_rng(1)
    start = time.perf_counter()
    for _ in range(games // batch):
        generator.integers(1, 7, (batch, DICE_A_GAME), dtype=np.uint8)
    return time.perf_counter() - start


def peak_megabytes() -> float:
    """On Linux a child starts with its parent's peak, so this can only overstate."""
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def main() -> None:
    time_command()
    megabytes = peak_megabytes()
    batch = min(BATCHES, key=lambda batch: time_drawing(GAMES // 20, batch))
    runs = [(time_command(), time_drawing(GAMES, batch)) for _ in range(RUNS)]
    ours, peer = map(median, zip(*runs, strict=True))
    print(f"| Work | Ours | NumPy {np.__version__}, drawing only | Times as fast |")
    print("|---|---|---|---|")
    print(
        f"| {GAMES:,} games of Chicago | {ours:.2f} s in {megabytes:.0f} MB | {peer:.2f} s"
        f" | {peer / ours:.2f} |"
    )


if __name__ == "__main__":
    main()
