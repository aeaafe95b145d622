"""`chicago verify`, on records as the server gives them and as people save them."""

import json
import re
import subprocess
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chicago_dice import limits
from chicago_dice.errors import ChicagoError
from chicago_dice.game.checking.verify import first_fault
from chicago_dice.printing.record_file import parse_record
from tests.support.client import open_table
from tests.support.server import CHICAGO


@pytest.fixture(scope="module")
def played(_shared_server):
    table = open_table(_shared_server.url, rules="point", seed="demo", players=["Zoë", "Ben"])
    table.play_to_the_end()
    return json.dumps(table.record(), ensure_ascii=False, indent=2)


def verify(path, content=None):
    if content is not None:
        path.write_bytes(content)
    return subprocess.run([*CHICAGO, "verify", path], capture_output=True, text=True)


def test_an_honest_record_passes(played, tmp_path):
    result = verify(tmp_path / "game.json", played.encode())
    assert (result.returncode, result.stdout[:12]) == (0, "All is right")
    assert re.fullmatch("Commitment: [0-9a-f]{64}", result.stdout.splitlines()[1])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_record_reads_the_same_however_it_was_saved(played, encoding):
    saved = played.replace("\n", "\r\n").encode(encoding)
    assert parse_record(saved) == parse_record(played.encode())


def test_a_changed_die_is_named_with_status_1(played, tmp_path):
    record = json.loads(played)
    record["events"][3]["dice"] = [6, 6, 6]
    result = verify(tmp_path / "game.json", json.dumps(record).encode())
    assert result.returncode == 1
    assert "seat 1, round 1, throw 1" in result.stdout
    assert "[6,6,6]" in result.stdout


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (None, "No such file"),
        (b"Ana,15", "not the record of a game"),
        (b'{"format": 99}', "has format 99"),
        (b" " * (limits.RECORD_BYTES + 1), "at most 64 MB"),
    ],
    ids=["missing", "not JSON", "newer", "huge"],
)
def test_a_file_that_is_no_record_gets_one_message_and_status_2(tmp_path, content, reason):
    result = verify(tmp_path / "game.json", content)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert reason in result.stderr


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 14) | st.integers() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=4,
)


@settings(max_examples=300)
@given(st.data())
def test_a_change_to_any_throw_or_total_is_caught_and_nothing_else_goes_wrong(played, data):
    record = json.loads(played)
    throws = [event for event in record["events"] if event["type"] == "throw"]
    part = data.draw(st.sampled_from([*throws, *record["players"]]))
    part[data.draw(st.sampled_from(sorted(part)))] = data.draw(JSON)
    with suppress(ChicagoError):
        changed = parse_record(msgspec.json.encode(record))
        assert first_fault(changed) or changed == parse_record(played.encode())


@given(st.binary(max_size=60))
def test_any_bytes_are_refused_in_words(raw):
    with pytest.raises(ChicagoError):
        parse_record(raw)
