"""A seeded random walk over everything that can be done at a table.

`CHICAGO_TEST_WALKS=20` takes twenty walks in place of one, each with a seed of its own. Bots and
the server's own shuffles are not seeded, so a failure lists every step that led to it.
"""

import os
from contextlib import ExitStack, closing, contextmanager

import httpx
import pytest

from chicago_dice.features import FEATURES
from tests.support.client import open_table
from tests.support.waiting import PATIENCE_SECONDS
from tests.walk import checks
from tests.walk.moves import ACTIONS, REQUESTS
from tests.walk.screens import Screen
from tests.walk.walker import Walker

WALKS = int(os.environ.get("CHICAGO_TEST_WALKS", "1"))
TABLES, RESTARTS, STEPS_BETWEEN_RESTARTS = 10, 3, 50


def test_the_walk_has_every_action_that_the_server_knows():
    assert set(ACTIONS) == {action.__struct_config__.tag for action in FEATURES.actions}


@pytest.mark.parametrize("seed", range(WALKS))
def test_whatever_is_done_at_a_table_it_stays_sound(start_server, seed):
    server = start_server()
    witness = start_server(data=server.data).url
    with ExitStack() as stack:
        http = httpx.Client(base_url=server.url, trust_env=False, timeout=PATIENCE_SECONDS)
        stack.enter_context(http)
        new = (
            Walker(http, witness, f"{seed}:{n}", real_dice=n % 2 == 1, lesson=n < 2)
            for n in range(TABLES)
        )
        walkers = [stack.enter_context(closing(walker)) for walker in new]
        for _ in range(RESTARTS):
            for walker in walkers:
                with _telling_the_steps(walker):
                    _wander(walker)
            server.kill()
            server.start()
            for walker in walkers:
                with _telling_the_steps(walker):
                    checks.screens_come_back_to_the_same(walker)
        # Chance may have passed a rare move by, so the walk goes on and tries those more often.
        for walker in walkers * 5:
            if untested := _never_accepted(walkers):
                with _telling_the_steps(walker):
                    _wander(walker, untested)
        for walker in walkers:
            with _telling_the_steps(walker):
                checks.game_can_be_played_out(walker)
    assert not _never_accepted(walkers), "Some moves were never accepted, so never tested."


def test_a_screen_that_stayed_learns_of_the_hit_of_a_player_who_is_brought_back(start_server):
    server = start_server()
    table = open_table(server.url, players=["Ana", "Ben"], real_dice=True)
    with closing(Screen(table)) as tv:
        table.act("start")
        table.act("mark", seat=1, round=1, hit=True)
        table.act("remove", seat=1)
        tv.catch_up(table.act("mark", seat=2, round=1, hit=False)["version"])
        table.act("return", seat=1)
        checks.screen_has_what_a_new_one_gets(tv, table.via(start_server(data=server.data).url))


def _never_accepted(walkers):
    return sorted({*ACTIONS, *REQUESTS}.difference(*(walker.accepted for walker in walkers)))


def _wander(walker, favourites=()):
    walker.read()
    for _ in range(STEPS_BETWEEN_RESTARTS):
        favoured = favourites and walker.chance(0.3)
        if walker.make(walker.pick(*favourites) if favoured else walker.choose_move()):
            checks.after_a_change(walker)


@contextmanager
def _telling_the_steps(walker):
    try:
        yield
    except Exception as failure:
        failure.add_note("\n".join(["The steps at this table:", *walker.steps]))
        raise
