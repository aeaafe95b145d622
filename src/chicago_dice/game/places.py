"""Who stands where. Every screen ranks by this, and by nothing else.

Winners, or those left in a playoff, share first place. The rest follow by total. Equals share a
place, and the next is skipped.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import chain, islice

from chicago_dice.game.score_sheet import Player
from chicago_dice.game.state import GameState


@dataclass(frozen=True, slots=True)
class Places:
    """`by_total` has the place of all who are not in `front`. Valid until the game moves on."""

    front: Collection[int]
    by_total: dict[int, int]
    count: int

    def of(self, player: Player) -> int:
        return 1 if player.seat in self.front else self.by_total[player.total]


def places(state: GameState) -> Places:
    """While the game runs, this costs the same however many play."""
    sheet, progress = state.sheet, state.progress
    front: Collection[int]
    if progress.status == "finished":
        front = frozenset(credited_winners(state))
        totals: dict[int, int] = Counter(player.total for player in progress.entrants())
    else:
        front, totals = progress.contenders, sheet.totals()
    if front:
        totals[sheet.by_seat[next(iter(front))].total] -= len(front)
    by_total, ahead = {}, len(front)
    for total in sorted(totals, reverse=True):
        by_total[total] = ahead + 1
        ahead += totals[total]
    return Places(front, by_total, ahead)


def ranking(state: GameState, most: int | None = None) -> list[Player]:
    """The entrants, best first. In a result, equals keep their playing order."""
    sheet, progress = state.sheet, state.progress
    if progress.status == "finished":
        return sorted(progress.entrants(), key=places(state).of)[:most]
    front = progress.contenders
    if not front:
        return list(islice(sheet.ranking(), most))
    others = (player for player in sheet.ranking() if player.seat not in front)
    return list(islice(chain(map(sheet.player, front), others), most))


def credited_winners(state: GameState) -> list[int]:
    """The winners, without those who are level on 0 only because they had no turn.

    A playoff's result stands even so, if anybody on the sheet played.
    """
    progress = state.progress
    played = [seat for seat in progress.winners if state.sheet.player(seat).has_played]
    if played or not any(player.has_played for player in progress.entrants()):
        return played
    return progress.winners
