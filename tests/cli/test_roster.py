import os
import subprocess

import pytest

from tests.support.server import CHICAGO


@pytest.fixture
def roster(tmp_path):
    (tmp_path / "class.csv").write_bytes("Lee;Zoë\r\nOde;Ben\r\n".encode())

    def run(*arguments):
        command = [*CHICAGO, "roster", *arguments]
        env = os.environ | {"PYTHONIOENCODING": "ascii"}
        return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=tmp_path, env=env)

    return run


def test_the_names_come_one_a_line_in_utf_8_whatever_the_locale(roster):
    run = roster("class.csv", "--column", "2+1")
    assert (run.returncode, run.stdout, run.stderr) == (0, "Zoë Lee\nBen Ode\n", "")


def test_a_guess_at_the_encoding_is_told(roster, tmp_path):
    (tmp_path / "class.txt").write_bytes("Jiří Novák".encode("cp1250"))
    run = roster("class.txt")
    assert (run.returncode, run.stdout) == (0, "Jiří Novák\n")
    assert "read as cp1250" in run.stderr


def test_a_chosen_encoding_is_used_and_a_row_that_is_left_out_is_told(roster, tmp_path):
    (tmp_path / "class.txt").write_bytes("Name,Meal\nJosé,Fish\n,Soup".encode("mac-roman"))
    run = roster("class.txt", "--encoding", "macintosh")
    assert (run.returncode, run.stdout) == (0, "José\n")
    assert "read as mac-roman" in run.stderr
    assert "Line 3 was left out: 'Soup'" in run.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("class.csv", "with --column"),
        ("none.csv", "Cannot read 'none.csv'"),
        ("class.csv --encoding ascii", "cannot be read as ascii"),
    ],
)
def test_a_refusal_is_one_line_that_names_the_cause(roster, line, cause):
    run = roster(*line.split())
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert cause in run.stderr
