"""The Python of the edition with no server, run here without a browser."""

import asyncio
import importlib.util
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from chicago_dice.errors import MalformedError, StoreError
from chicago_dice.features import FEATURES
from chicago_dice.features.records import record as record_of
from chicago_dice.runners.base import Runners
from chicago_dice.store.file_header import format_in
from chicago_dice.store.schema import FORMAT
from chicago_dice.tables import actions
from chicago_dice.tables.registry import Registry
from chicago_dice.tables.tokens import OWNER
from chicago_dice.web.in_browser.games_file import load_games
from chicago_dice.web.in_browser.saved_log import SavedLog, Saving

PROJECT = Path(__file__).parents[2]


class Storage:
    """Keeps pieces as IndexedDB does, when `open` lets it."""

    def __init__(self):
        self.pieces, self.full = {}, False
        self.asked, self.open = asyncio.Event(), asyncio.Event()
        self.open.set()

    async def __call__(self, pieces, count):
        self.asked.set()
        await self.open.wait()
        if self.full:
            raise OSError("QuotaExceededError")
        self.pieces = {n: piece for n, piece in (self.pieces | dict(pieces)).items() if n < count}

    def whole(self):
        return b"".join(self.pieces[n] for n in sorted(self.pieces))


def with_tables(stored, storage, story):
    async def run():
        with closing(SavedLog(stored, storage)) as log:
            saving = Saving(log)
            async with Registry(log, Runners(reads=saving, writes=saving), FEATURES) as registry:
                return await story(registry)

    return asyncio.run(run())


def test_a_throw_is_shown_only_once_it_is_stored_and_one_that_is_not_never_happened():
    storage = Storage()

    async def story(registry):
        opening = await registry.open(actions.Open(actions.NewTable(players=("Ana",), seed="demo")))
        table = registry.table(opening.code)
        await table.act(opening.token, actions.Start())
        storage.asked.clear()
        storage.open.clear()
        throwing = table.act(opening.token, actions.Throw(1, 1, 1))
        await storage.asked.wait()
        reading = asyncio.ensure_future(table.ask_about(None, None, record_of))
        storage.full = True
        storage.open.set()
        with pytest.raises(StoreError, match="storage is full or blocked"):
            await throwing
        assert (await reading).players[0].scores[0] is None
        storage.full = False
        assert (await table.act(opening.token, actions.Throw(1, 1, 1))).dice == (4, 1)
        return opening.code

    code = with_tables(b"", storage, story)
    record = with_tables(
        storage.whole(), Storage(), lambda again: again.table(code).ask_about(None, None, record_of)
    )
    assert record.players[0].scores[:2] == (0, None)


@pytest.mark.parametrize("file", sorted((PROJECT / "tests/store/formats").glob("*.db")))
def test_a_browser_opens_data_of_every_format(file):
    # As release 2.0 kept them: with no write-ahead log, and with no application id.
    stored = bytearray(file.read_bytes())
    stored[18:20], stored[68:72] = b"\1\1", bytes(4)
    with closing(sqlite3.connect(":memory:")) as plain:
        plain.deserialize(stored)
        undeleted = plain.execute("SELECT code FROM chicago_tables WHERE version > 0")
        codes = [code for (code,) in undeleted]

    async def story(registry):
        return [await registry.table(code).ask_about(OWNER, None, record_of) for code in codes]

    records = with_tables(bytes(stored), Storage(), story)
    assert codes
    assert all(record.events for record in records)
    with closing(SavedLog(bytes(stored), Storage())) as log:
        assert format_in(log.as_file()) == FORMAT


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stand-in")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(PROJECT / "packaging")
        importlib.import_module("static_site.libraries").add_regex_stand_in(folder)
    spec = importlib.util.spec_from_file_location("stand_in", folder / "regex" / "__init__.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


AWKWARD = "aZé7 .,:-@\r\n\t\u200b\u200d\u0301\u0600\ufe0f👩👧🏽🇳🇱क्षि\u1100\u1161\u11a8가李ليЖ•"


def our_patterns():
    """Those of the modules that a browser runs."""
    package = PROJECT / "src" / "chicago_dice"
    rooms = (package / room for room in ("game", "rosters", "tables"))
    for file in (file for room in rooms for file in room.rglob("*.py")):
        name = ".".join(file.relative_to(package.parent).with_suffix("").parts)
        found = vars(importlib.import_module(name)).values()
        yield from (each for each in found if isinstance(each, regex.Pattern))


def test_the_stand_in_for_regex_finds_what_regex_finds(stand_in):
    flags = regex.IGNORECASE | regex.MULTILINE | regex.DOTALL | regex.VERBOSE
    pairs = [(real, stand_in.compile(real.pattern, real.flags & flags)) for real in our_patterns()]
    assert r"\X" in [real.pattern for real, _ in pairs]

    @given(st.text(AWKWARD, max_size=12))
    def agree(text):
        for real, standing_in in pairs:
            assert standing_in.findall(text) == real.findall(text), json.dumps(real.pattern)

    agree()


NEWEST_FILE = max((PROJECT / "tests/store/formats").glob("*.db")).read_bytes()


def loading(content, log, if_here=None):
    async def load():
        return await load_games(content, if_here, log, Saving(log))

    return asyncio.run(load())


@pytest.mark.parametrize("file", sorted((PROJECT / "tests/store/formats").glob("*.db")))
def test_a_file_of_any_format_is_loaded_beside_the_games_that_are_here(file):
    storage = Storage()
    mine = with_tables(
        b"", storage, lambda registry: registry.open(actions.Open(actions.NewTable()))
    )
    with closing(SavedLog(storage.whole(), storage)) as log:
        loaded = loading(file.read_bytes(), log)

    async def story(registry):
        return [
            await registry.table(each.code).ask_about(each.host, None, record_of) for each in loaded
        ]

    assert loaded
    assert all(record.events for record in with_tables(storage.whole(), Storage(), story))
    with closing(SavedLog(storage.whole(), storage)) as log:
        assert {each.code for each in log.listing()} == {each.code for each in [mine, *loaded]}


@pytest.mark.parametrize(
    ("content", "refusal"),
    [
        (b"", "wrong_file"),
        (NEWEST_FILE.replace(b"Chgo", b"Else", 1), "wrong_file"),
        (NEWEST_FILE[:63] + b"\x63" + NEWEST_FILE[64:], "newer_file"),
        (NEWEST_FILE[: len(NEWEST_FILE) // 2], "damaged_file"),
        (NEWEST_FILE.replace(b'"dice"', b'"d\xffce"'), "damaged_file"),
        (NEWEST_FILE.replace(b'"seat"', b'"meat"'), "damaged_file"),
    ],
    ids=["empty", "another program's", "newer", "cut short", "not text", "not our entries"],
)
def test_a_wrong_damaged_or_newer_file_changes_nothing(content, refusal):
    storage = Storage()
    with closing(SavedLog(b"", storage)) as log:
        before = log.as_file()
        with pytest.raises(MalformedError) as refused:
            loading(content, log, "replace")
        assert (refused.value.code, log.as_file(), storage.pieces) == (refusal, before, {})
