"""A game driven by hand, so that a test reads like the story of a table."""

from chicago_dice.chances.coach import best_reroll
from chicago_dice.game import events as ev
from chicago_dice.game import referee, scorekeeper, seating
from chicago_dice.game.checking.dice import seeded_secret
from chicago_dice.game.checking.record import write_record
from chicago_dice.game.rule_sets.variants import as_rules
from chicago_dice.game.state import GameState
from chicago_dice.game.terms import Terms


def rematch(state):
    """The next game's first events."""
    seating.check_rematch(state)
    players = state.sheet.by_seat.values()
    seated = seating.carried_over(
        [ev.Joined(each.seat, each.name, each.bot) for each in players],
        tuple(each.seat for each in state.sheet.in_order if state.sheet.in_order != [*players]),
        tuple(each.seat for each in players if each.away),
        tuple(each.seat for each in players if each.removed),
    )
    return [*seated, ev.Started()]


class Table:
    """Has real dice, so that the test says who hits, unless it is given a seed."""

    def __init__(self, players, rules="chicago", *, seed=None, start=True, **options):
        self.secret = seeded_secret(seed, 1) if seed else None
        self.state = GameState(Terms(as_rules(rules), real_dice=not seed, **options))
        for _ in range(players):
            self.join()
        if start:
            self.do(referee.start)

    @property
    def progress(self):
        return self.state.progress

    @property
    def turns(self):
        """The round of each seat that may throw."""
        return {seat: turn.round for seat, turn in self.progress.turns.items()}

    @property
    def result(self):
        return self.progress.winners if self.progress.status == "finished" else None

    def scores(self, seat):
        return self.state.sheet.player(seat).scores

    def total(self, seat):
        return self.state.sheet.player(seat).total

    def record(self):
        return write_record(self.state, self.secret)

    def do(self, decide, *args):
        event = decide(self.state, *args)
        self.state.apply(event)
        return event

    def join(self, name=None, bot=None):
        return self.do(seating.join, name, bot)

    def leave(self, *seats):
        for seat in seats:
            self.do(seating.leave, seat)

    def come_back(self, seat):
        self.do(seating.come_back, seat)

    def remove(self, seat):
        self.do(seating.remove, seat)

    def restore(self, seat):
        """After the end, the table throws what they are owed at once."""
        event = seating.come_back(self.state, seat, restore=True)
        self.state.apply(event)
        while self.progress.status == "finished" and seat in self.turns:
            self.throw_as_coached(seat)
        return event

    def throw_as_coached(self, seat):
        turn = self.progress.turns[seat]
        rules = self.progress.round_rules(turn.round)
        return self.throw(seat, *best_reroll(rules, turn.dice, turn.throw - 1))

    def enter(self, seat, *faces, reroll=()):
        turn = self.progress.turns[seat]
        return self.do(scorekeeper.enter, seat, turn.round, turn.throw, faces, reroll)

    def throw(self, seat, *reroll):
        turn = self.progress.turns[seat]
        return self.do(referee.throw, self.secret, seat, turn.round, turn.throw, reroll)

    def hit(self, *seats):
        for seat in seats:
            self.do(scorekeeper.mark, seat, self.turns[seat], True)

    def miss(self, *seats):
        for seat in seats:
            self.do(scorekeeper.mark, seat, self.turns[seat], False)

    def play(self, until_round=None, hits=()):
        """Plays the sheet's rounds. With real dice all miss, bar the (seat, round) in `hits`."""
        while self.progress.status == "playing" and self.progress.round != until_round:
            turn = self.progress.turns[min(self.turns)]
            if self.secret:
                self.throw(turn.seat, *([1] if turn.dice else []))
            else:
                self.do(scorekeeper.mark, turn.seat, turn.round, (turn.seat, turn.round) in hits)
        return self
