"""500 tables of 8 phones, all playing at once on one server."""

import asyncio
import time
from statistics import median, quantiles

from benchmarks.load import crowd
from benchmarks.load.party import Party
from benchmarks.load.server import fresh_chicago
from benchmarks.load.size import sized

TABLES, SEATS = sized((500, 8), tiny=(2, 2))
THINKING_SECONDS = sized((1, 3), tiny=(0.02, 0.05))
PATIENCE_SECONDS = 400


async def gather_round(party: Party) -> None:
    await party.open("clockwise")
    for number in range(1, SEATS + 1):
        await party.seat_phone(number)


async def measure() -> None:
    async with fresh_chicago() as server, asyncio.TaskGroup() as pages:
        parties = [Party(server.port, pages) for _ in range(TABLES)]
        await crowd.file_in(map(gather_round, parties))
        began, cpu_before = time.monotonic(), server.cpu_seconds()
        await asyncio.gather(*(party.play(THINKING_SECONDS) for party in parties))
        seconds, cpu_seconds = time.monotonic() - began, server.cpu_seconds() - cpu_before
        await asyncio.gather(*(party.finish() for party in parties))
        report(parties, seconds, cpu_seconds, server.peak_megabytes())
        for party in parties:
            party.leave()


def report(parties: list[Party], seconds: float, cpu_seconds: float, megabytes: float) -> None:
    waits = [wait * 1e3 for party in parties for wait in party.answer_seconds]
    print(f"| Figure | {TABLES} tables of {SEATS} |\n|---|---|")
    print(f"| Throws a second | {len(waits) / seconds:,.0f} |")
    print(f"| Throws refused | {sum(party.refused for party in parties):,} |")
    print(f"| Median wait for a throw's answer | {median(waits):,.0f} ms |")
    print(f"| p99 wait for a throw's answer | {quantiles(waits, n=100)[-1]:,.0f} ms |")
    print(f"| Worst lag of any phone | {max(p.lag.worst_seconds() for p in parties):.2f} s |")
    print(f"| CPU a throw | {cpu_seconds * 1e3 / len(waits):.2f} ms |")
    print(f"| Share of one core | {cpu_seconds / seconds:.0%} |")
    print(f"| Peak memory | {megabytes:.0f} MB |")


if __name__ == "__main__":
    crowd.run(measure(), PATIENCE_SECONDS)
