"""With `BENCHMARK_SIZE=tiny` a benchmark does just enough to show that it still runs."""

import os
from typing import TypeVar

T = TypeVar("T")


def sized(full: T, *, tiny: T) -> T:
    return tiny if os.environ.get("BENCHMARK_SIZE") == "tiny" else full
