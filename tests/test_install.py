"""Installed outside the checkout, with only the dependencies it declares, the game is whole."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.support.client import http, open_table
from tests.support.programs import need

CHECKOUT = Path(__file__).parent.parent
STATIC = CHECKOUT / "src" / "chicago_dice" / "web" / "built"


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def install(programs, package):
    """With uv, since pip takes several times as long. `start.py` has tried pip."""
    run(
        *(sys.executable, "-m", "uv", "pip", "install", package),
        *("--python", shutil.which("python", path=programs)),
        *("--constraints", "pins.txt", "--reinstall-package", "chicago-dice"),
        cwd=CHECKOUT,
    )


def wheel(source):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "dist", ".", cwd=source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    need("git")
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", *author, "commit", "--no-gpg-sign", "--no-verify", "--message=Copy", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """The programs' folder of an empty environment. Its dependencies are then fetched only once."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, symlinks=os.name != "nt")
    return folder / ("Scripts" if os.name == "nt" else "bin")


@pytest.fixture
def source(tmp_path):
    """A copy of the project as it is now, committed or not."""
    copy = tmp_path / "source"
    shutil.copytree(CHECKOUT / "src", copy / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(CHECKOUT / name, copy)
    return copy


@pytest.mark.parametrize("package", [wheel, git_url])
def test_the_installed_command_serves_a_whole_game(package, source, programs, start_server):
    install(programs, package(source))
    source.rename(source.with_name("gone"))
    chicago = shutil.which("chicago", path=programs)
    server = start_server(command=[chicago], env={"PYTHONPATH": ""})

    table = open_table(server.url, seed="party", players=["Ann", "Ben", "Zoë"])
    assert [player["total"] for player in table.play_to_the_end()["players"]] == [15, 15, 12]

    for page in ("", table.code, f"{table.code}/tv", "rules", "odds", "sheet", "dice"):
        answer = http.get(f"{server.url}/{page}")
        assert (page, answer.status_code) == (page, 200)
        assert "<html" in answer.text

    files = [file for file in STATIC.rglob("*.*") if file.is_file()]
    assert files
    for file in files:
        answer = http.get(f"{server.url}/static/any/{file.relative_to(STATIC).as_posix()}")
        assert answer.content == file.read_bytes(), file

    sheet = source.with_name("sheet.pdf")
    run(chicago, "sheet", "Zoë", "-o", sheet, cwd=sheet.parent)
    assert b"DejaVuSans" in sheet.read_bytes()
