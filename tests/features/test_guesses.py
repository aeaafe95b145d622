"""Guesses: how many will hit the next round's target?"""

import json
import random
from contextlib import suppress
from fractions import Fraction
from itertools import accumulate, combinations, pairwise
from math import comb

import pytest

from chicago_dice import limits
from chicago_dice.chances.solver import hit_chance
from chicago_dice.errors import ChicagoError, NotNowError, NotYoursError, TooFastError
from chicago_dice.features.guesses.ranges import Range, chances_of_ranges, stars_for
from chicago_dice.game.rules import Round
from tests.support.client import open_table
from tests.support.live import Watcher
from tests.tables.by_hand import Table


def sevens(rounds):
    return {"name": "Sevens", "rounds": [{"target": 7}] * rounds}


class Party(Table):
    """Everybody has a phone. With four players at 7 the ranges are 0, 1 and 2 or more, for 2, 3
    and 8 stars."""

    def __init__(self, guests=4, *, start=True, rules=None, **options):
        super().__init__(start=False, **options)
        self.act("terms", rules=rules or sevens(4))
        self.tokens = {}
        for _ in range(guests):
            self.arrive()
        if start:
            self.act("start")

    def arrive(self):
        seated = self.join(f"Guest {len(self.state.game.sheet.by_seat) + 1}")
        self.tokens[seated.seat] = seated.token
        return seated.seat

    def guess(self, seat, round, least, most=None):
        hits = {"least": least, "most": most}
        return self.act("guess", self.tokens[seat], seat=seat, round=round, hits=hits)

    def recall(self, seat):
        return self.act("recall-guesses", self.tokens[seat], seat=seat).guesses

    def mark(self, seat, round, hit):
        self.act("mark", seat=seat, round=round, hit=hit)

    def asked(self):
        """By open round, the ranges as (least, most, stars)."""
        return {
            question["round"]: [(r["least"], r["most"], r["stars"]) for r in question["ranges"]]
            for question in self.seen("guesses")["open"]
        }

    def stars(self):
        seats = self.message().get("seats", {})
        return {int(seat): marks["stars"] for seat, marks in seats.items() if "stars" in marks}

    def guessed(self, stage):
        return [each.get("seats", []) for each in self.seen("guesses")[stage]["ranges"]]


FOUR_AT_SEVEN = [(0, 0, 2), (1, 1, 3), (2, None, 8)]


def figures(players, target):
    chances = chances_of_ranges(players, Round(target))
    return [(r.least, r.most, round(100 * c), stars_for(c)) for r, c in chances.items()]


def test_twelve_players_at_7_and_four_at_2():
    assert figures(12, 7) == [(0, 1, 38, 3), (2, 2, 30, 3), (3, None, 32, 3)]
    assert figures(4, 2) == [(0, 0, 89, 1), (1, None, 11, 9)]


@pytest.mark.parametrize(
    "rules",
    [Round(2), Round(4), Round(7), Round(1, 1), Round(7, 3, (2, 1)), Round(7, 5, (5, 5, 5))],
    ids=repr,
)
def test_the_least_likely_range_is_as_likely_as_it_can_be(rules):
    """Against every way to cut, in exact fractions and with the chance of best play."""
    hit = hit_chance(rules)
    for players in (*range(2, 16), 28, 90):
        counts = range(players + 1)
        exact = (comb(players, k) * hit**k * (1 - hit) ** (players - k) for k in counts)
        below = [float(each) for each in (Fraction(0), *accumulate(exact))]
        expected = []
        for cuts in 1, 2:
            ways = ((0, *each, players + 1) for each in combinations(counts[1:], cuts))
            shares = ([below[b] - below[a] for a, b in pairwise(way)] for way in ways)
            best = max(shares, key=sorted)
            expected = best if min(best) >= 0.05 else expected
        found = chances_of_ranges(players, rules)
        assert list(found.values()) == pytest.approx(expected)
        assert not found or all(sum(r.holds(k) for r in found) == 1 for k in range(players + 9))


def test_a_hall_has_three_ranges_of_about_a_third():
    assert figures(10_000, 7) == [(0, 1650, 33, 3), (1651, 1682, 33, 3), (1683, None, 33, 3)]


def test_a_question_opens_with_the_round_before_and_closes_with_its_first_entry():
    party = Party(start=False)
    assert party.asked() == {1: FOUR_AT_SEVEN}
    party.act("start")
    assert [*party.asked()] == [1, 2]
    party.mark(1, 1, hit=False)
    assert [*party.asked()] == [2]
    for round in 0, 1, 3, 99:
        with pytest.raises(NotNowError, match="closed"):
            party.guess(1, round, 0, 0)
    party.tally()
    assert [*party.asked()] == [2, 3]
    party.play_out(1)
    assert not party.asked()
    party.act("rematch")
    assert [*party.asked()] == [1, 2]


def test_the_first_throw_closes_it_although_the_turn_goes_on():
    party = Party(rules="point", seed="1")
    party.throw_for(1)
    assert party.progress.turns[1].dice
    assert [*party.asked()] == [2]


def test_there_is_no_question_for_one_player_in_straight_order_in_a_playoff_or_without_doubt():
    assert not Party(1).asked()
    assert not Party(order="straight").asked()
    nearly_certain = {"rounds": [{"target": 7, "dice": 5, "rerolls": [5, 5, 5]}]}
    assert not Party(2, rules=nearly_certain).asked()
    tied = Party(ties="playoff").play_out(1, 2)
    assert tied.progress.status == "playoff"
    assert not tied.asked()


def test_an_open_guess_can_be_changed_and_only_its_own_token_can_see_it():
    party = Party()
    before = party.message()
    party.guess(1, 2, 0, 0)
    party.guess(1, 2, 2)
    after = party.message()
    assert (after["parts"], after["seats"]) == (before["parts"], before["seats"])
    party.reload()
    assert (party.recall(1), party.recall(2)) == ({2: Range(2, None)}, {})
    for token in party.token, party.tokens[2]:
        with pytest.raises(NotYoursError):
            party.act("recall-guesses", token, seat=1)
        with pytest.raises(NotYoursError):
            party.act("guess", token, seat=1, round=2, hits={"least": 2, "most": None})
    with pytest.raises(NotNowError):
        party.guess(2, 2, 0, 4)


def test_the_room_sees_the_guesses_once_they_close_and_right_ones_earn_stars_at_the_end():
    party = Party()
    for seat, hits in (1, (0, 0)), (2, (2,)), (3, (2,)):
        party.guess(seat, 1, *hits)
    party.guess(1, 2, 0, 0)
    party.guess(3, 2, 0, 0)
    party.mark(1, 1, hit=True)
    assert (party.guessed("closed"), party.seen("guesses")["hits"]) == ([[1], [], [2, 3]], 1)
    party.mark(2, 1, hit=True)
    assert (party.seen("guesses")["hits"], party.stars()) == (2, {})
    party.tally()
    assert (party.guessed("revealed"), party.seen("guesses")["outcome"]) == ([[1], [], [2, 3]], 2)
    assert party.stars() == {2: 8, 3: 8}
    party.play_out()
    guessers = party.seen("guesses")["guessers"]
    leaders = [(each["player"]["seat"], each["stars"]) for each in guessers["leaders"]]
    assert (leaders, guessers["best"]) == ([(3, 10), (2, 8), (1, 2)], 1)
    party.act("rematch")
    assert (party.stars(), party.recall(3)) == ({}, {})


def test_guesses_change_no_score_place_or_record_and_hold_nobody_up():
    plain, guessing = Party(seed="1"), Party(seed="1")
    for round in range(1, 5):
        guessing.guess(1, round, 1, 1)
        for seat in range(1, 5):
            plain.throw_for(seat)
            guessing.throw_for(seat)
    assert guessing.stars()
    assert guessing.state.game.events == plain.state.game.events
    for part in "standings", "evening", "show":
        assert guessing.seen(part) == plain.seen(part)


def test_nothing_is_written_until_somebody_guesses():
    party, lesson = Party().play_out(1), Party(settings={"occasion": "class"}).play_out(1)
    party.recall(1)
    assert party.state.version == lesson.state.version


def test_the_ranges_are_fixed_when_the_question_opens_and_a_latecomer_adds_to_the_top_one():
    party = Party(2)
    fixed = party.asked()
    party.arrive()
    late = party.arrive()
    assert party.asked() == fixed
    assert fixed[1] == fixed[2] == [(0, 0, 1), (1, None, 3)]
    party.guess(late, 1, 1)
    party.tally(1, 2, 3, 4)
    assert party.stars() == {late: 3}
    assert party.asked() == {2: fixed[2], 3: FOUR_AT_SEVEN}


def test_in_the_lobby_the_question_follows_those_who_come_and_the_rules():
    party = Party(2, start=False)
    party.guess(1, 1, 0, 0)
    party.guess(2, 1, 1)
    party.arrive()
    party.arrive()
    party.act("terms", order="together")
    party.act("start")
    party.tally()
    assert (party.guessed("revealed"), party.stars()) == ([[1], [], []], {1: 2})

    other = Party(start=False)
    other.guess(1, 1, 0, 0)
    other.act("terms", rules="chicago")
    assert other.recall(1) == {}


def test_hits_that_are_made_up_later_do_not_count():
    party = Party(latecomers="catch-up")
    party.guess(1, 1, 0, 0)
    party.tally()
    late = party.arrive()
    party.mark(late, 1, hit=False)
    party.mark(late, 1, hit=True)
    party.mark(party.arrive(), 1, hit=True)
    assert (party.stars(), party.seen("guesses")["outcome"]) == ({1: 2}, 0)


def test_the_stars_follow_a_correction_and_an_undo():
    party = Party()
    party.guess(1, 1, 0, 0)
    party.guess(2, 1, 1, 1)
    party.tally()
    phone = party.watch(2)
    party.mark(4, 1, hit=True)
    party.tell()
    assert party.stars() == {2: 3}
    assert json.loads(phone.outbox[-1])["seats"] == {"2": {"stars": 3}}
    party.act("undo")
    assert party.stars() == {1: 2}
    party.act("undo")
    assert (party.stars(), [*party.asked()]) == ({}, [1, 2])
    party.tally(3)
    assert party.stars() == {2: 3}


def test_a_question_that_an_undo_opened_again_closes_with_the_next_miss():
    party = Party()
    party.act("throw", seat=1, round=1, throw=1, dice=[1, 2])
    party.act("undo")
    assert [*party.asked()] == [1, 2]
    party.act("throw", seat=1, round=1, throw=1, dice=[1, 2])
    assert [*party.asked()] == [2]


def test_a_round_that_the_host_cuts_short_earns_nothing():
    party = Party()
    party.guess(1, 1, 0, 0)
    party.guess(1, 2, 0, 0)
    party.mark(1, 1, hit=False)
    party.act("end")
    assert (party.stars(), party.seen("guesses")["guessers"]) == ({}, None)
    party.act("undo")
    party.tally()
    assert party.stars() == {1: 2}


def test_a_removed_player_is_not_shown_and_a_restore_gives_their_stars_back():
    party = Party(rules=sevens(1))
    party.guess(4, 1, 0, 0)
    party.guess(3, 1, 1, 1)
    party.mark(1, 1, hit=False)
    party.act("remove", seat=4)
    assert party.guessed("closed") == [[], [3], []]
    party.tally()
    assert party.seen("guesses")["guessers"] is None
    party.act("return", seat=4, restore=True)
    assert party.seen("guesses")["guessers"]["leaders"][0]["player"]["seat"] == 4


def test_they_are_on_only_at_a_party_and_the_host_can_turn_them_off():
    assert not Table("Ana", "Ben").seen("guesses")["on"]
    party = Party()
    party.act("configure", guesses=False)
    party.play_out(1).act("rematch")
    for table in party, Party(settings={"occasion": "class"}):
        assert not table.asked()
        with pytest.raises(NotNowError):
            table.guess(1, 1, 0, 0)


def test_a_guest_who_mashes_is_stopped_for_one_round_and_uses_up_no_other_change():
    party = Party(rules=sevens(limits.TABLE_ROUNDS))
    for round in range(1, limits.TABLE_ROUNDS + 1):
        for tap in range(limits.GUESSES_A_ROUND):
            party.guess(1, round, tap % 2, tap % 2)
        party.reload()
        with pytest.raises(TooFastError):
            party.guess(1, round, 2)
        party.tally(2)
    assert party.stars() == {1: 3 * limits.TABLE_ROUNDS}
    party.act("leave", party.tokens[1], seat=1)


def test_a_guess_sends_other_phones_nothing(server):
    table = open_table(server.url, rules=sevens(2), seed="1")
    tokens = [table.join(name)["token"] for name in ("Ana", "Ben")]
    table.act("start")
    with Watcher(table, 1) as own, Watcher(table, 2) as other:
        while not other.picture.chances:
            other.receive()
        guessed = table.act("guess", tokens[0], seat=1, round=1, hits={"least": 0, "most": 0})
        own.at(guessed["version"])
        table.throw()
        assert other.receive()["version"] == guessed["version"] + 1


@pytest.mark.parametrize("seed", range(8))
def test_a_screen_that_stayed_shows_what_a_loaded_table_does(seed):
    dice = random.Random(seed)
    order = ("clockwise", "together")[seed % 2]
    party = Party(5, rules=sevens(8), order=order, latecomers="catch-up")

    def anybody():
        return dice.choice([*party.tokens])

    def guess():
        for round, ranges in party.asked().items():
            party.guess(anybody(), round, *dice.choice(ranges)[:2])

    def tally():
        hits = [player.seat for player in party.progress.owing if dice.random() < 0.2]
        party.act("tally", round=party.progress.round or 1, hits=hits)

    moves = [
        guess,
        party.arrive,
        tally,
        lambda: party.mark(
            anybody(), dice.randint(1, party.progress.round or 8), dice.random() < 0.5
        ),
        lambda: party.act("undo"),
        lambda: party.act("end"),
        lambda: party.act(dice.choice(("leave", "remove")), seat=anybody()),
        lambda: party.act("return", seat=anybody(), restore=dice.random() < 0.5),
    ]
    for move in dice.choices(moves, (8, 1, 3, 8, 3, 0.3, 2, 3), k=100):
        with suppress(ChicagoError):
            move()
        in_memory, shown = party.state, (party.seen("guesses"), party.stars())
        party.reload()
        assert (party.seen("guesses"), party.stars()) == shown
        party.state = in_memory
