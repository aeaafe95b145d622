"""Gathers the Python that the browser runs: our package, and the libraries that a game needs."""

import json
import re
import shutil
import subprocess
import sys
from importlib.metadata import Distribution, distributions, version
from pathlib import Path

import regex

from chicago_dice.locales import languages
from chicago_dice.web.built_files import build
from common import PACKAGE, with_requirements

_NEEDED = ("babel", "jinja2", "msgspec", "starlette")
# This one has no pure Python form, so its build for Pyodide is fetched.
_COMPILED = "msgspec"
_FOR_PYODIDE = (
    "--platform=pyemscripten_2026_0_wasm32",
    "--python-version=3.14",
    "--ignore-requires-python",
)
# Each is packed apart, and a browser fetches it on first use. worker/python.js names them too.
ON_FIRST_USE = {"numpy": "numpy>=2.6.0rc1,<3", "chardet": f"chardet=={version('chardet')}"}

_OURS_LEFT_OUT = ("__pycache__", "cli", "terminal", "built", "fonts", "*.pot")
_LEFT_OUT = re.compile(
    r"\.(pyc|pyi|so|pyd|c|md)$|^\.\.|\.dist-info/|/\.|^idna/|^anyio/_backends/"
    r"|^babel/messages/(frontend|extract|jslexer)|pytest_plugin|testclient"
)
_STAND_IN = Path(__file__).with_name("regex_stand_in.py")


def gather(folder: Path) -> list[Distribution]:
    """Fills the folder with the versions that are installed here, and so were tested."""
    libraries = with_requirements(_NEEDED)
    fetch(folder, f"{_COMPILED}=={version(_COMPILED)}")
    for details in folder.glob("*.dist-info"):
        shutil.rmtree(details)
    for library in libraries:
        for file in library.files or () if library.name != _COMPILED else ():
            if _is_wanted(file.as_posix()):
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                (folder / file).write_bytes(file.read_binary())
    _add_ours(folder)
    add_regex_stand_in(folder)
    return libraries


def fetch(folder: Path, *requirements: str) -> list[Distribution]:
    install = ("install", "--quiet", "--disable-pip-version-check", "--no-deps", "--no-compile")
    where = (*_FOR_PYODIDE, "--only-binary=:all:", "--target", folder)
    subprocess.run([sys.executable, "-m", "pip", *install, *where, *requirements], check=True)
    return list(distributions(path=[str(folder)]))


def add_regex_stand_in(folder: Path) -> None:
    """With the ranges of each Unicode property that it or our own code names."""
    sources = "".join(file.read_text("utf-8") for file in (_STAND_IN, *PACKAGE.rglob("*.py")))
    named = set(re.findall(r"\\([pP])\{+([\w= ]+)\}", sources))
    everything = "".join(map(chr, range(sys.maxunicode + 1)))
    ranges = {
        written: "".join(
            f"{re.escape(run[0][0])}-{re.escape(run[0][-1])}"
            for run in regex.finditer(f"{written}+", everything)
        )
        for written in sorted(rf"\{letter}{{{name}}}" for letter, name in named)
    }
    (folder / "regex").mkdir()
    shutil.copyfile(_STAND_IN, folder / "regex" / "__init__.py")
    (folder / "regex" / "ranges.json").write_text(json.dumps(ranges))


def _add_ours(folder: Path) -> None:
    ours = folder / PACKAGE.name
    shutil.copytree(PACKAGE, ours, ignore=shutil.ignore_patterns(*_OURS_LEFT_OUT))
    (ours / "web" / "build.txt").write_text(build())
    details = folder / "chicago_dice.dist-info"
    details.mkdir()
    (details / "METADATA").write_text(f"Name: chicago-dice\nVersion: {version('chicago-dice')}\n")


def _is_wanted(name: str) -> bool:
    if locale := re.fullmatch(r"babel/locale-data/(.*)\.dat", name):
        return locale[1] in ("root", *languages())
    return not _LEFT_OUT.search(name)
