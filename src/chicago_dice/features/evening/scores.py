"""What a game adds to an evening, and how its players are placed."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import Literal

import msgspec

from chicago_dice.game.places import credited_winners
from chicago_dice.game.state import GameState

# What players are placed by first: their points, or how many others they have beaten.
Scoring = Literal["points", "places"]


class Score(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """What a seat has gathered in the games in which it played a turn. It is stored for good."""

    games: int = 0
    wins: int = 0
    points: int = 0
    beaten: int = 0

    def merit(self, scoring: Scoring) -> int:
        return self.points if scoring == "points" else self.beaten


NO_SCORE = Score()
Scores = dict[int, Score]


def scores_in(game: GameState) -> Scores | None:
    """By seat; or None for a game that is not over, or in which nobody played a turn."""
    if game.progress.status != "finished" or not any(p.has_played for p in game.sheet.in_order):
        return None
    players = [player for player in game.progress.entrants() if player.has_played]
    winners = set(credited_winners(game))
    finish = {player.seat: (player.total, player.seat in winners) for player in players}
    worst_first = sorted(finish.values())
    return {
        seat: Score(1, int(won), total, bisect_left(worst_first, (total, won)))
        for seat, (total, won) in finish.items()
    }


def added(scores: Mapping[int, Score], more: Mapping[int, Score], sign: int = 1) -> Scores:
    """With a `sign` of -1 they are taken away again, and whoever has no game left goes."""
    sums = dict(scores)
    for seat, score in more.items():
        was = sums.pop(seat, NO_SCORE)
        if games := was.games + sign * score.games:
            wins, points = was.wins + sign * score.wins, was.points + sign * score.points
            sums[seat] = Score(games, wins, points, was.beaten + sign * score.beaten)
    return sums


def places_by(scores: Mapping[int, Score], scoring: Scoring) -> dict[int, int]:
    """Each seat's place, best first. Wins come after the merit. Equals share a place, and the
    next is skipped."""
    keys = {seat: (-score.merit(scoring), -score.wins) for seat, score in scores.items()}
    first_with: dict[tuple[int, int], int] = {}
    return {
        seat: first_with.setdefault(keys[seat], place)
        for place, seat in enumerate(sorted(keys, key=lambda seat: (keys[seat], seat)), 1)
    }
