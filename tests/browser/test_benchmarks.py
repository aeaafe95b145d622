"""Every benchmark still runs. Each checks what it is told; no test here looks at a time."""

import os
import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import pytest

import benchmarks
from tests.support.programs import PROJECT, need
from tests.support.systems import NOT_ON_THIS_SYSTEM

NAMES = [each.name for each in pkgutil.iter_modules(benchmarks.__path__) if not each.ispkg]


@pytest.mark.skipif(
    sys.platform != "linux", reason=f"{NOT_ON_THIS_SYSTEM} they read /proc, which macOS lacks too."
)
@pytest.mark.parametrize("name", NAMES)
def test_a_benchmark_prints_its_table_at_a_tiny_size(name, request):
    given = [request.getfixturevalue("built")] if name == "no_server" else []
    path = os.pathsep.join([str(Path(need("npm")).parent), *os.get_exec_path()])
    run = subprocess.run(
        [sys.executable, "-m", f"benchmarks.{name}", *given],
        cwd=PROJECT,
        env=os.environ | {"BENCHMARK_SIZE": "tiny", "PATH": path},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stderr
    assert "Traceback" not in run.stderr
    assert re.search(r"^\|---.*\n\| .*\d", run.stdout, re.MULTILINE), run.stdout


def test_the_manual_names_every_benchmark():
    manual = (PROJECT / "docs" / "benchmarks.md").read_text(encoding="utf-8")
    assert [name for name in NAMES if f"`{name}`" not in manual] == []
