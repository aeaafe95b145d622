"""A hall of 5,000 phones and a TV at one table, against the same with 500.

    python -m benchmarks.hall

Needs Linux, and takes about five minutes. Each size has a fresh server on SQLite, and plays a
whole game of Chicago, everyone at once. A phone has its own token, WebSocket and HTTP connections.
It throws at a random moment in the nine seconds after its feed shows its turn, so that a round
takes about ten. The screens ask for what our pages do: the whole table until they have a seat, win
chances during the game, and a review after it. The pages' own files are not loaded. At the end
every screen must show the scores that the throws were answered with.

CPU is all that the server used from the start of the game to its end, divided by the throws, so it
holds the feeds, chances and reviews too. A phone's bytes are those of its feed's messages. A screen
is behind from the moment when anybody sends a throw until its feed has covered that throw; the
worst case of any screen counts, and holds any delay in the load generator too.

Then the server is stopped and started again, and the screens retry as our pages do. The time runs
from the signal until the last has the table again. Memory is the peak of either process.
"""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from statistics import mean, quantiles

from benchmarks.load import crowd
from benchmarks.load.host import ROUNDS
from benchmarks.load.party import Party
from benchmarks.load.screen import Screen
from benchmarks.load.server import fresh_chicago

SMALL, LARGE = 500, 5_000
THINKING_SECONDS = (0, 9)
PATIENCE_SECONDS = 400


@dataclass
class Evening:
    party: Party
    game_seconds: float
    cpu_seconds: float
    bytes_a_phone: float
    restart_seconds: float
    megabytes: float


async def evening_of(size: int) -> Evening:
    async with fresh_chicago() as server, asyncio.TaskGroup() as pages:
        party = Party(server.port, pages)
        await party.open("together")
        await party.switch_on_tv()
        await crowd.file_in(map(party.seat_phone, range(1, size + 1)))

        began, cpu_before, bytes_before = time.monotonic(), server.cpu_seconds(), bytes_sent(party)
        await party.play(THINKING_SECONDS)
        ended, cpu_seconds = time.monotonic(), server.cpu_seconds() - cpu_before
        bytes_a_phone, first_peak = bytes_sent(party) - bytes_before, server.peak_megabytes()

        await server.stop()
        await server.start()
        for screen in party.screens:
            await screen.until(partial(is_back, screen))
        restart_seconds = time.monotonic() - ended
        await party.check_screens()
        party.leave()
        megabytes = max(first_peak, server.peak_megabytes())
    return Evening(party, ended - began, cpu_seconds, bytes_a_phone, restart_seconds, megabytes)


def bytes_sent(party: Party) -> float:
    return mean(screen.bytes_received for screen in party.phones.values())


def is_back(screen: Screen) -> bool:
    return screen.greetings > 1


def main() -> None:
    evenings = [crowd.run(evening_of(size), PATIENCE_SECONDS) for size in (LARGE, SMALL)]

    def row(name: str, form: str, figure: Callable[[Evening], float], reach: str = "") -> None:
        print(f"| {name} | {' | '.join(form.format(figure(e)) for e in evenings)} | {reach} |")

    print(f"| Figure | {LARGE:,} phones | {SMALL} phones | Reach |\n|---|---|---|---|")
    row("A round takes", "{:.1f} s", lambda e: e.game_seconds / ROUNDS)
    row("Throws refused", "{:,}", lambda e: e.party.refused, "none")
    row(
        "p99 wait for a throw's answer",
        "{:,.0f} ms",
        lambda e: quantiles(e.party.answer_seconds, n=100)[-1] * 1e3,
    )
    row("Worst lag of any screen", "{:.2f} s", lambda e: e.party.lag.worst_seconds(), "at most 2 s")
    row(
        "CPU a throw",
        "{:.2f} ms",
        lambda e: e.cpu_seconds * 1e3 / len(e.party.answer_seconds),
        f"at most twice that at {SMALL}",
    )
    row("Share of one core", "{:.0%}", lambda e: e.cpu_seconds / e.game_seconds)
    row("Sent to a phone in the game", "{:,.0f} bytes", lambda e: e.bytes_a_phone, "does not grow")
    row(
        "Longest message to a phone",
        "{:,} bytes",
        lambda e: max(screen.longest_message for screen in e.party.phones.values()),
    )
    row("Requests for win chances", "{:,}", lambda e: e.party.asking.count)
    row("All back after a restart in", "{:.1f} s", lambda e: e.restart_seconds)
    row("Peak memory", "{:.0f} MB", lambda e: e.megabytes, "under 400 MB")


if __name__ == "__main__":
    main()
