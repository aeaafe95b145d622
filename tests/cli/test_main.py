"""What holds for the command line as a whole."""

import os
import shlex
import subprocess
import sys
from importlib.metadata import version

import pytest
import typer

from chicago_dice.cli.main import app
from tests.cli import reference
from tests.cli.console import environment, output, refusal, run
from tests.support.client import http, wait_until
from tests.support.ports import free_port
from tests.support.server import CHICAGO


def test_the_reference_page_is_the_help():
    written = reference.PAGE.read_text(encoding="utf-8")
    assert written == reference.page(), "Run: python -m tests.cli.reference"


@pytest.mark.parametrize("name", reference.COMMANDS)
def test_every_command_has_examples_that_it_can_parse(name):
    examples = reference.help_of(name).partition("Examples:\n")[2].partition("\n\n")[0]
    command = typer.main.get_group(app).commands[name]
    assert examples
    for example in examples.splitlines():
        program, called, *arguments = shlex.split(example.rpartition("|")[2])
        assert (program, called) == ("chicago", name)
        command.make_context(name, arguments)


def test_the_version_is_the_packages():
    assert output("--version") == f"chicago {version('chicago-dice')}\n"


def test_help_loads_no_heavy_library():
    report = run("--help", PYTHONPROFILEIMPORTTIME="1").stderr
    loaded = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    heavy = {
        "starlette",
        "uvicorn",
        "numpy",
        "fpdf",
        "openpyxl",
        "psycopg",
        "prompt_toolkit",
        "rich",
    }
    assert "typer" in loaded
    assert not loaded & heavy


@pytest.mark.parametrize("by_flag", [False, True])
def test_without_a_command_it_serves(tmp_path, by_flag):
    port, data = free_port(), tmp_path / "games.db"
    env = environment(CHICAGO_HOST="127.0.0.1", CHICAGO_NO_BROWSER="1", CHICAGO_DATA=str(data))
    arguments = [f"--port={port}"] if by_flag else []
    env |= {} if by_flag else {"CHICAGO_PORT": str(port)}
    with subprocess.Popen([*CHICAGO, *arguments], env=env, stdout=subprocess.PIPE) as server:
        try:
            assert any(f":{port}".encode() in line for line in server.stdout)
            wait_until(lambda: http.get(f"http://127.0.0.1:{port}/api/health").is_success)
        finally:
            server.terminate()
    assert data.exists()


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["plya"], "Did you mean 'play'?"),
        (["--verison"], "--version"),
        (["odds", "--rules", "double-rol"], "Did you mean 'double-roll'?"),
        (["simulate"], "Missing option '--games'. See 'chicago simulate --help'."),
        (["games", "\x1b[2J"], r"\x1b[2J"),
        (["verify", "no\x1b[2Jfile"], r"no\x1b[2Jfile"),
        (["games", "--data", "~no such user/games.db"], "no such user"),
    ],
)
def test_bad_input_gets_one_line_of_plain_text(args, words):
    assert words in refusal(*args)


def test_a_refusal_survives_an_encoding_that_lacks_the_name():
    assert r"\u674e is taken" in refusal("play", "李", "李", PYTHONIOENCODING="ascii")


@pytest.mark.parametrize(
    "args", [["--help"], ["odds"], ["games"], ["play", "Ana"], ["play", "--auto", "--json"]]
)
def test_a_closed_pipe_is_met_with_silence(args):
    reader, writer = os.pipe()
    os.close(reader)
    if args == ["games"]:
        output("play", "--auto")
    done = subprocess.run(
        [*CHICAGO, *args],
        stdin=subprocess.DEVNULL,
        stdout=writer,
        stderr=subprocess.PIPE,
        env=environment(),
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="It asks as bash does.")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("pl", ["play"]),
        ("play --res", ["--resume"]),
        ("odds --rules poi", ["point", "point+twelve-rounds"]),
    ],
)
def test_the_shell_completes_commands_options_and_rule_sets(typed, offered):
    asking = {"COMP_WORDS": f"chicago {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert output(_CHICAGO_COMPLETE="complete_bash", **asking).split() == offered
