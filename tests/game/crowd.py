"""People who do anything at any moment, whether the rules allow it or not."""

from functools import partial

from chicago_dice.game import referee, scorekeeper, seating

_MOST_SEATS = 6


class Crowd:
    """Each move is `(decide, *args)`, to be tried as `decide(state, *args)`."""

    def __init__(self, random, secret):
        self._random = random
        self._secret = secret
        # Where hits are rare, ties are common.
        self._luck = random.choice([0, 0, 0.03, 0.3])
        self._unrest = random.choice([0.05, 0.3, 0.5])

    def any_move(self, state):
        turns = list(state.progress.turns.values())
        if turns and state.progress.status == "finished":
            return self.turn_move(state, turns[0])
        unrest = 0.7 if state.progress.status == "playoff" else self._unrest
        if turns and self._random.random() > unrest:
            return self.turn_move(state, self._random.choice(turns))
        return self._other_move(state)

    def turn_move(self, state, turn):
        """A legal way to go on with an open turn."""
        random = self._random
        positions = range(1, state.progress.round_rules(turn.round).dice + 1)
        reroll = random.sample(positions, random.randint(1, turn.may_reroll)) if turn.dice else []
        if turn.dice and state.progress.status != "finished" and random.random() < 0.3:
            return referee.stand, turn.seat, turn.round
        if self._secret:
            return referee.throw, self._secret, turn.seat, turn.round, turn.throw, reroll
        if random.random() > self._luck and not state.sheet.player(turn.seat).bot:
            return scorekeeper.mark, turn.seat, turn.round, self._hits(state)
        faces = [
            turn.dice[at - 1] if turn.dice and at not in reroll else random.randint(1, 6)
            for at in positions
        ]
        return scorekeeper.enter, turn.seat, turn.round, turn.throw, faces, reroll

    def _hits(self, state):
        return self._random.random() < (0.5 if state.progress.status == "playoff" else self._luck)

    def _other_move(self, state):
        random, progress = self._random, state.progress
        seats = list(state.sheet.by_seat)
        seat = random.choice(seats or [1])
        round = random.choice([progress.round or 1, random.randint(0, 13)])
        listed = [player.seat for player in state.sheet.listed()]
        bot = random.choice([None, None, None, "casual"])
        hits = [player.seat for player in progress.owing if self._hits(state)]
        weighted = [
            (2 * (len(seats) < _MOST_SEATS), (seating.join, None, bot)),
            (4, (seating.leave, seat)),
            (2, (seating.remove, seat)),
            (6, (seating.come_back, seat)),
            (3, (partial(seating.come_back, make_up=True), seat)),
            (4, (partial(seating.come_back, restore=True), seat)),
            (1, (seating.rename, seat, random.choice(["Al", "AL", "Bo", ""]))),
            (2, (seating.reorder, random.sample(listed, len(listed)))),
            (2, (referee.start,)),
            (1 if progress.status == "playoff" else 0.05, (referee.end,)),
            (2, (referee.stand, seat, round)),
            (2, (scorekeeper.mark, seat, round, self._hits(state))),
            (2, (scorekeeper.tally, round, hits)),
            (4, (scorekeeper.correct, seat, round, self._hits(state))),
            (1, (scorekeeper.undo,)),
            (4 * bool(self._secret), (referee.throw, self._secret, seat, round, 1)),
        ]
        weights, moves = zip(*weighted, strict=True)
        return random.choices(moves, weights)[0]
