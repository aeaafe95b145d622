"""A hall of 10,000 phones and a TV at one table, who arrive as browsers do, files and all.

Every phone guesses in each round, and a tenth of them cheer.
"""

import argparse
import asyncio
import time
from dataclasses import dataclass
from functools import partial
from statistics import mean, quantiles

from benchmarks.load import crowd
from benchmarks.load.chromium import scout
from benchmarks.load.host import ROUNDS, Player
from benchmarks.load.party import Party
from benchmarks.load.pastimes import Pastimes
from benchmarks.load.screen import Screen
from benchmarks.load.server import Server, fresh_chicago
from benchmarks.load.size import sized

PHONES = sized(10_000, tiny=5)
THINKING_SECONDS = sized((0, 15), tiny=(0, 0.5))
PATIENCE_SECONDS = 600


@dataclass
class Spent:
    seconds: float
    cpu_seconds: float

    @classmethod
    def until_now(cls, server: Server) -> "Spent":
        return cls(time.monotonic(), server.cpu_seconds())

    def __sub__(self, earlier: "Spent") -> "Spent":
        return Spent(self.seconds - earlier.seconds, self.cpu_seconds - earlier.cpu_seconds)


@dataclass
class Evening:
    party: Party
    pastimes: Pastimes
    arriving: Spent
    playing: Spent
    bytes_a_phone: float
    restart_seconds: float
    megabytes: float


async def evening_of(size: int, rounds: int) -> Evening:
    async with fresh_chicago() as server, asyncio.TaskGroup() as pages:
        pastimes = Pastimes()
        party = Party(server.port, pages, await scout(server.port), pastimes)
        await party.open("together")
        await party.switch_on_tv()
        opened = Spent.until_now(server)
        await crowd.file_in(map(party.seat_phone, range(1, size + 1)))
        arriving = Spent.until_now(server) - opened
        await pastimes.guess_in_the_lobby(party.phones)
        seated, bytes_before = Spent.until_now(server), bytes_sent(party)
        cheering = pages.create_task(pastimes.cheer(party.phones))
        await party.play(THINKING_SECONDS, rounds * size)
        cheering.cancel()
        played, bytes_a_phone = Spent.until_now(server), bytes_sent(party) - bytes_before
        await party.finish()

        ended, first_peak = time.monotonic(), server.peak_megabytes()
        await server.stop()
        await server.start()
        await asyncio.gather(*(come_back(pastimes, *phone) for phone in party.phones.items()))
        for screen in party.screens:
            await screen.until(partial(is_back, screen))
        back = time.monotonic() - ended
        await party.check_screens()
        party.leave()
        megabytes = max(first_peak, server.peak_megabytes())
    return Evening(party, pastimes, arriving, played - seated, bytes_a_phone, back, megabytes)


def bytes_sent(party: Party) -> float:
    return mean(screen.bytes_received for screen in party.phones.values())


def is_back(screen: Screen) -> bool:
    return screen.greetings > 1


async def come_back(pastimes: Pastimes, player: Player, screen: Screen) -> None:
    await screen.until(partial(is_back, screen))
    await pastimes.check(player, screen)


def figures_of(evening: Evening, rounds: int) -> dict[str, str]:
    party, arriving, playing = evening.party, evening.arriving, evening.playing
    phones = len(party.phones)
    p99 = quantiles(party.answer_seconds, n=100)[-1]
    return {
        "All are in after": f"{arriving.seconds:.0f} s",
        "CPU an arrival": f"{arriving.cpu_seconds * 1e3 / phones:.1f} ms",
        "A round takes": f"{playing.seconds / rounds:.1f} s",
        "Guesses": f"{sum(map(len, evening.pastimes.guesses.values())):,}",
        "Cheers": f"{evening.pastimes.cheers:,}",
        "Throws refused": f"{party.refused:,}",
        "p99 wait for a throw's answer": f"{p99 * 1e3:,.0f} ms",
        "Worst lag of any screen": f"{party.lag.worst_seconds():.2f} s",
        "CPU a throw and a guess": f"{playing.cpu_seconds * 1e3 / phones / rounds:.2f} ms",
        "Share of one core": f"{playing.cpu_seconds / playing.seconds:.0%}",
        "Sent to a phone a round": f"{evening.bytes_a_phone / rounds / 1e3:,.1f} KB",
        "All back after a restart in": f"{evening.restart_seconds:.1f} s",
        "Peak memory": f"{evening.megabytes:.0f} MB",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phones", type=int, default=PHONES)
    parser.add_argument("--rounds", type=int, default=2, choices=range(1, ROUNDS + 1))
    options = parser.parse_args()
    evening = crowd.run(evening_of(options.phones, options.rounds), PATIENCE_SECONDS)
    print(f"| Figure | {options.phones:,} phones |\n|---|---|")
    for name, figure in figures_of(evening, options.rounds).items():
        print(f"| {name} | {figure} |")


if __name__ == "__main__":
    main()
