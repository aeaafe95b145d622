"""A guest cannot grow a log without end, and nobody who plays meets the bound."""

from itertools import count

import pytest

from chicago_dice import limits
from chicago_dice.errors import TooFastError
from chicago_dice.features.guests.naming import Rename
from chicago_dice.tables import actions
from tests.support.client import open_table
from tests.tables.by_hand import Table


class Lobby:
    """Two guests, at a table whose clock moves by `step` with every look at it."""

    def __init__(self, monkeypatch, step):
        monkeypatch.setattr("chicago_dice.allowance.monotonic", count(0, step).__next__)
        self.table = Table(start=False, seed="limit")
        self.host = self.table.token
        self.sam, self.kim = (self.table.join(name).token for name in ("Sam", "Kim"))

    def do(self, token, action):
        return self.table.perform(action, token)

    def rename(self, number):
        self.do(self.sam, Rename(1, f"Sam {number}"))

    def come_and_go(self, _):
        self.do(self.sam, actions.Leave(1))
        self.do(self.sam, actions.Return(1))

    def ask_for_seat(self, number):
        self.table.claim("Kim", f"{number:020}")

    def grow_until_refused(self, way):
        before = self.table.state.version
        with pytest.raises(TooFastError):  # noqa: PT012
            for number in range(10_000):
                way(self, number)
        return self.table.state.version - before


WAYS = [Lobby.rename, Lobby.come_and_go, Lobby.ask_for_seat]


@pytest.mark.parametrize(("way", "lines"), list(zip(WAYS, [1, 2, 1], strict=True)))
def test_a_guest_makes_only_so_many_changes_at_once(monkeypatch, way, lines):
    assert Lobby(monkeypatch, 0).grow_until_refused(way) == lines * limits.CHANGES_A_MINUTE


@pytest.mark.parametrize("way", WAYS)
def test_a_patient_guest_is_stopped_too_and_takes_nothing_from_anybody(monkeypatch, way):
    lobby = Lobby(monkeypatch, 1)
    grown = lobby.grow_until_refused(way) - limits.MORE_CHANGES_A_TABLE
    assert 0 < grown <= limits.CHANGES_A_SEAT

    lobby.table.reload()
    assert lobby.grow_until_refused(way) == 0

    lobby.do(lobby.kim, actions.Leave(2))
    lobby.do(lobby.kim, actions.Return(2))
    lobby.do(lobby.host, actions.Leave(1))
    lobby.do(lobby.sam, actions.Return(1))
    lobby.do(lobby.host, actions.Start())
    lobby.do(lobby.sam, actions.Throw(1, 1, 1))
    lobby.do(lobby.host, actions.End())
    lobby.do(lobby.host, actions.Rematch())
    lobby.do(lobby.sam, actions.Leave(1))


def test_a_host_is_never_limited(monkeypatch):
    lobby = Lobby(monkeypatch, 0)
    for number in range(2 * limits.MORE_CHANGES_A_TABLE):
        lobby.do(lobby.host, Rename(1, f"Sam {number}"))
    assert lobby.table.state.game.sheet.player(1).name == f"Sam {number}"


def test_the_refusal_is_429_and_changes_nothing(server):
    table = open_table(server.url)
    token = table.join("Sam")["token"]
    answers = (table.send("rename", token, seat=1, name=f"Sam {n}") for n in range(3000))
    made, refusal = next(each for each in enumerate(answers) if each[1].status_code != 200)
    assert made >= limits.CHANGES_A_MINUTE
    assert (refusal.status_code, refusal.json()["error"]) == (429, "too_fast")
    assert table.read()["players"][0]["name"] == f"Sam {made - 1}"
