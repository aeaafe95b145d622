"""Freezes the app, tries it, and only then puts it in the folder that was asked for."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from common import check_free
from desktop_app.contents import LICENCES, ONE_FILE, PARTS
from desktop_app.rehearsal import rehearse

_PROGRAM = "chicago.exe" if sys.platform == "win32" else "chicago"


def build_app(output: Path) -> str:
    check_free(output, [_PROGRAM, LICENCES])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        print("Building the app. This takes a few minutes.", file=sys.stderr)
        app = _freeze(Path(scratch))
        print("Trying it out.", file=sys.stderr)
        rehearse(app / _PROGRAM, Path(scratch))
        shutil.rmtree(output / PARTS, ignore_errors=True)
        shutil.copytree(app, output, symlinks=True, dirs_exist_ok=True)
    return f"The app is {output / _PROGRAM}. Hand on the whole folder."


def _freeze(work: Path) -> Path:
    subprocess.run(
        [
            *(sys.executable, "-P", "-m", "PyInstaller", "--log-level=WARN"),
            *(f"--workpath={work / 'work'}", f"--distpath={work / 'made'}"),
            Path(__file__).with_name("chicago.spec"),
        ],
        check=True,
    )
    return work / "made" / ("" if ONE_FILE else "chicago")
