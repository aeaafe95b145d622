"""A hall of 5,000 phones and a TV at one table, against the same with 500."""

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
