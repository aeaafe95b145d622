"""Players choose their picture and colour, and no two look alike."""

import random
import re
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest

from chicago_dice.errors import NotNowError, NotYoursError, TooFastError
from chicago_dice.features.looks.pictures import COLOURS, LOOKS, PICTURES, usual_look
from tests.tables.by_hand import Table

FRONTEND = Path(__file__).parents[2] / "frontend"
OWL = {"picture": "owl", "colour": 7}


def looks_at(table):
    state = table.state
    return [state.emblems.get(seat) or usual_look(seat) for seat in state.game.sheet.by_seat]


@pytest.mark.parametrize("script", ["features/looks/pictures.js", "features/looks/names.js"])
def test_the_pages_know_the_same_pictures_in_the_same_order(script):
    keys = re.findall(r'^  "?([a-z-]+)"?:', (FRONTEND / script).read_text("utf-8"), re.MULTILINE)
    assert tuple(keys) == PICTURES


def test_a_look_goes_wherever_its_player_is_shown_and_outlasts_the_game():
    table = Table("Ana", "Ben")
    table.act("look", seat=1, **OWL)
    assert table.seen("now")["thrower"]["emblem"] == OWL
    table.act("mark", seat=1, round=1, hit=True)
    assert (
        table.seen("plays")[0]["emblem"] == table.seen("standings")["leaders"][0]["emblem"] == OWL
    )
    table.play_out()
    assert table.seen("result")["winners"]["players"][0]["emblem"] == OWL
    table.act("rematch", lobby=True)
    assert (
        table.marks(1)["emblem"] == table.seen("evening")["leaders"][0]["player"]["emblem"] == OWL
    )
    assert "look" not in table.marks(2)


def test_a_guest_chooses_only_their_own_and_not_without_end():
    table = Table("Ana", start=False)
    token = table.join("Ben").token
    with pytest.raises(NotYoursError):
        table.act("look", token, seat=1, **OWL)
    with pytest.raises(NotNowError, match="Ana looks like that already"):
        table.act("look", token, seat=2, picture="cat", colour=0)
    for wrong in {"picture": "dragon"}, {"colour": COLOURS}, {"colour": -1}:
        with pytest.raises(msgspec.ValidationError):
            table.act("look", token, seat=2, **OWL | wrong)

    def dither():
        for turn in range(1000):
            table.act("look", token, seat=2, picture="owl", colour=turn % 2)

    with pytest.raises(TooFastError):
        dither()


def test_nobody_looks_alike_while_there_are_enough_looks():
    table, dice = Table("Ana", start=False), random.Random(1)
    for seats in range(1, LOOKS):
        with suppress(NotNowError):
            wish = {"picture": dice.choice(PICTURES), "colour": dice.randrange(COLOURS)}
            table.act("look", seat=dice.randint(1, seats), **wish)
        if seats % 2:
            table.join(f"Guest {seats}")
        else:
            table.act("add")
    assert len(set(looks_at(table))) == LOOKS
    table.act("add")
    table.act("look", seat=LOOKS + 1, **OWL)
    assert table.marks(LOOKS + 1)["emblem"] == OWL
