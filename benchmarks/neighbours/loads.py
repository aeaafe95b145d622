"""Each load saves the tables that it needs, and gives what then runs against the server."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import closing, suppress
from functools import partial
from itertools import cycle
from urllib.parse import urlencode

from benchmarks.load.host import Host
from benchmarks.load.http import LOOPBACK, RefusedError
from benchmarks.load.shelf import Recipe, Shelf
from benchmarks.load.size import sized
from benchmarks.load.websocket import Socket
from chicago_dice import limits

# Takes the server's port, and gives the seconds that each of its steps took.
Load = Callable[[int], Awaitable[list[float]]]

UNDO: dict[str, object] = {"type": "undo"}
GAMES = sized(1_000_000, tiny=1_000)


def many(count: int) -> int:
    """At the tiny size, every number of seats, games or repeats shrinks to three at most."""
    return sized(count, tiny=min(count, 3))


async def timed(steps: Iterable[Callable[[], Awaitable[object]]], pause: float = 0) -> list[float]:
    seconds = []
    for step in steps:
        began = time.monotonic()
        await step()
        seconds.append(time.monotonic() - began)
        await asyncio.sleep(sized(pause, tiny=0))
    return seconds


async def ask(port: int, request: str, *, hang_up: bool = False) -> None:
    """The answer is thrown away unread, since reading it here would delay the quiet table."""
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    with closing(writer):
        writer.write(
            f"{request} HTTP/1.1\r\nHost: {LOOPBACK}\r\nConnection: close\r\n\r\n".encode()
        )
        if hang_up:
            await asyncio.sleep(0.05)
            return
        if b" 200 " not in (status := await reader.readline()):
            raise RefusedError(f"{request}: {status!r}")
        while await reader.read(2**16):
            pass


async def at_once(port: int, path: str, callers: int) -> None:
    await asyncio.gather(*(ask(port, f"GET {path}") for _ in range(many(callers))))


def first_requests(paths: list[str], callers: int) -> Load:
    return lambda port: timed(partial(at_once, port, path, callers) for path in paths)


async def tallied(seats: int, rounds: int, every: int | None, host: Host, **terms: object) -> None:
    """A game with real dice, in whose first `rounds` one seat in `every` has hit, or nobody."""
    await host.start_game(many(seats), real_dice=True, **terms)
    hits = list(range(1, many(seats) + 1, every)) if every else []
    for round in range(1, rounds + 1):
        await host.act("tally", round=round, hits=hits)


async def after_games(seats: int, games: int, host: Host) -> None:
    await host.start_game(many(seats), order="together")
    for _ in range(many(games)):
        await host.play_out()
        await host.act("rematch")


# Several loads share each of these, and the shelf plays it once.
SIX_ROUNDS_OF_10_000 = partial(tallied, 10_000, 6, 9)
A_GAME_OF_1000 = partial(after_games, 1000, 1)
A_SEASON = partial(after_games, 20, 200)


async def loading(undos: int, shelf: Shelf) -> Load:
    async def undone(host: Host) -> None:
        await tallied(1000, 10, 9, host)
        for _ in range(many(undos)):
            await host.act("tally", round=11, hits=[1])
            await host.act("undo")

    tables = await shelf.copies(undone, many(15))
    return first_requests([f"/api/tables/{table.code}" for table in tables], 1)


async def downloads(callers: int, shelf: Shelf) -> Load:
    tables = await shelf.copies(A_GAME_OF_1000, many(9))
    files = zip(tables, cycle(("1", "1.csv", "1/throws.csv")))
    return first_requests(
        [f"/api/tables/{each.code}/games/{file}" for each, file in files], callers
    )


async def fair_page(callers: int, shelf: Shelf) -> Load:
    tables = await shelf.copies(A_SEASON, 2)
    return first_requests([f"/api/pages/{table.code}/fair" for table in tables], callers)


async def simulate(port: int, rules: str, games: int = GAMES, *, hang_up: bool = False) -> None:
    path = f"/odds/simulation?{urlencode({'games': games, 'rules': rules})}"
    await ask(port, f"POST {path}", hang_up=hang_up)


async def abandoned_simulations(shelf: Shelf) -> Load:
    async def crowd_then_one(port: int) -> None:
        await asyncio.gather(*(simulate(port, "point", hang_up=True) for _ in range(many(100))))
        # The line is full until the server has seen them leave.
        for _ in range(20):
            await asyncio.sleep(0.05)
            with suppress(RefusedError):
                return await simulate(port, "point")
        raise RefusedError("Those who hung up are still in the line.")

    return lambda port: timed([partial(crowd_then_one, port)] * many(8))


async def five_dice(shelf: Shelf) -> Load:
    def rules(rerolls: list[int]) -> str:
        rounds = [{"target": target, "dice": 5, "rerolls": rerolls} for target in range(2, 13)]
        return json.dumps({"name": "Five", "rounds": rounds})

    return lambda port: timed(
        partial(simulate, port, rules([most] * 5), GAMES // 10)
        for most in sized((5, 4, 3, 2), tiny=(1,))
    )


async def entries(
    recipe: Recipe, moves: list[dict[str, object]], pause: float, shelf: Shelf
) -> Load:
    """The host makes the moves, while their own page and a TV follow the whole table."""
    (table,) = await shelf.copies(recipe, 1)

    async def make(host: Host, move: dict[str, object]) -> None:
        await host.act(str(move["type"]), **move)

    async def load(port: int) -> list[float]:
        host, heard = table.host(port), asyncio.Event()
        with closing(Socket(lambda _: heard.set())) as page, closing(Socket(lambda _: None)) as tv:
            for screen in (page, tv):
                await screen.open(port, f"{host.path}/live")
            await heard.wait()
            return await timed((partial(make, host, move) for move in moves), pause)

    return load


def marks(round: int) -> list[dict[str, object]]:
    seats = range(1, many(150) + 1)
    return [{"type": "mark", "seat": n, "round": round, "hit": n % 6 == 0} for n in seats]


async def ten_thousand(moves: list[dict[str, object]], shelf: Shelf) -> Load:
    return await entries(SIX_ROUNDS_OF_10_000, moves, 0.5, shelf)


async def opening(shelf: Shelf) -> Load:
    names = [f"Player {seat}" for seat in range(many(10_000))]
    return lambda port: timed([partial(Host(port).open_table, players=names)] * 5, 0.2)


def largest_rules(variation: int) -> dict[str, object]:
    """No two rounds end alike, nor two variations, so the solver can share little between them."""
    rounds = [
        {"target": 2 + n % 11, "dice": 5, "rerolls": [5, 5, 5, 3 + n // 11, variation]}
        | {"points": 52 + n}
        for n in range(many(limits.TABLE_ROUNDS))
    ]
    return {"name": "Largest", "rounds": rounds}


async def largest_game(shelf: Shelf) -> Load:
    """At the largest table whose win chances are worked out on the event loop."""
    seats = many(30)
    recipe = partial(Host.start_game, seats=seats, order="together", rules=largest_rules(5))
    throws: list[dict[str, object]] = [
        {"type": "throw", "seat": seat, "round": 1, "throw": 1} for seat in range(1, seats + 1)
    ]
    return await entries(recipe, throws, 0.1, shelf)


async def largest_odds(shelf: Shelf) -> Load:
    queries = (urlencode({"rules": json.dumps(largest_rules(n + 1))}) for n in range(many(4)))
    return first_requests([f"/odds?{query}" for query in queries], 1)


async def after_a_shared_win(host: Host) -> None:
    await tallied(2000, 11, 1, host)
    await host.act("rematch")


LOADS: dict[str, Callable[[Shelf], Awaitable[Load]]] = {
    "Loading 1,000 seats after 10 undos": partial(loading, 10),
    "Loading 1,000 seats after 100 undos": partial(loading, 100),
    "Undoing a turn at 10,000 seats": partial(ten_thousand, [marks(7)[0], UNDO] * 3),
    "Undoing a round at 10,000 seats": partial(ten_thousand, [UNDO] * 6),
    "Entering a round at 10,000 seats": partial(
        ten_thousand, [{"type": "tally", "round": round, "hits": []} for round in range(7, 11)]
    ),
    "Ending a game at 10,000 seats, and a rematch": partial(
        ten_thousand, [{"type": "end"}, {"type": "rematch"}] * 3
    ),
    "Opening a table of 10,000": opening,
    "1 download of an earlier game of 1,000 seats": partial(downloads, 1),
    "40 such downloads at once": partial(downloads, 40),
    "1 first request for the fair page, after 200 games": partial(fair_page, 1),
    "30 such requests for the fair page at once": partial(fair_page, 30),
    "100 simulations whose callers hang up, then one more": abandoned_simulations,
    "A simulation with five dice and five rerolls": five_dice,
    "A game of 30 under the largest rules": largest_game,
    "The odds page of the largest rules": largest_odds,
    "Turns in a playoff of 5,000": partial(
        entries, partial(tallied, 5000, 11, None, ties="playoff"), marks(12), 0.02
    ),
    "Turns after a game that 2,000 shared": partial(entries, after_a_shared_win, marks(1), 0.02),
    "Turns entered with real dice at 5,000 seats": partial(
        entries, partial(tallied, 5000, 5, 9), marks(6), 0.02
    ),
}
