"""Of the throws in a merged message, a phone hears of those that it must show or keep quiet."""

import json

from tests.tables.by_hand import Table


def test_a_phone_hears_of_the_longest_build_up_of_the_last_throw_and_of_its_own():
    table, earlier_ones = Table(*"ABCDEF", seed="party", order="together"), 0
    tv, phones = table.watch(), {seat: table.watch(seat) for seat in range(1, 7)}
    while table.progress.status == "playing":
        for seat in sorted(table.progress.turns):
            table.throw_for(seat)
        table.tell()
        on_tv = json.loads(tv.outbox.pop())["plays"]
        for seat, phone in phones.items():
            plays = json.loads(phone.outbox.pop())["plays"]
            earlier_ones += len(plays) > 2
            assert longest(plays) == longest(on_tv)
            assert plays[-1] == on_tv[-1] | {"name": "F"}
            assert [each["seat"] for each in plays].count(seat) == 1
    assert earlier_ones


def longest(plays):
    return max(each.get("stake", {}).get("tension", 0) for each in plays)
