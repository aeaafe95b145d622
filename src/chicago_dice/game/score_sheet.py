"""The score sheet: who has a seat, and what they have scored."""

from collections.abc import Iterator
from dataclasses import dataclass

from chicago_dice.errors import NotFoundError
from chicago_dice.game.events import Bot
from chicago_dice.game.names import name_key
from chicago_dice.phrases import phrase


@dataclass(slots=True, eq=False)
class Player:
    seat: int
    name: str
    bot: Bot | None
    position: int
    scores: list[int | None]
    total: int = 0
    away: bool = False
    removed: bool = False
    # Every blank round from this one on is theirs to play.
    first_round: int = 1
    # Earlier rounds that are theirs all the same, because a restore gave them back.
    owed: frozenset[int] = frozenset()

    @property
    def present(self) -> bool:
        return not (self.away or self.removed)

    @property
    def has_played(self) -> bool:
        """Whether they have a turn on the sheet."""
        return any(points is not None for points in self.scores)

    def rounds_to_play(self) -> list[int]:
        """The blank rounds that are still theirs, oldest first."""
        return [
            round
            for round, points in enumerate(self.scores, 1)
            if points is None and (round >= self.first_round or round in self.owed)
        ]


class ScoreSheet:
    """Keeps its counts and its ranking up to date, so that nobody has to scan it."""

    def __init__(self, rounds: int) -> None:
        self._rounds = rounds
        self._by_name: dict[str, Player] = {}
        self._by_total: dict[int, dict[int, Player]] = {}
        self.by_seat: dict[int, Player] = {}
        self.in_order: list[Player] = []
        self.listed_count = 0
        self.present_count = 0

    def player(self, seat: int) -> Player:
        try:
            return self.by_seat[seat]
        except KeyError:
            raise NotFoundError(
                phrase("There is no seat {seat}.", seat=seat), "no_such_seat"
            ) from None

    def named(self, name: str) -> Player | None:
        return self._by_name.get(name_key(name))

    def listed(self) -> list[Player]:
        """Everyone but the removed, in playing order."""
        return [player for player in self.in_order if not player.removed]

    def ranking(self) -> Iterator[Player]:
        """Listed players from the highest total down; among equals, who got there first."""
        for total in sorted(self._by_total, reverse=True):
            yield from self._by_total[total].values()

    def totals(self) -> dict[int, int]:
        """How many listed players are on each total."""
        return {total: len(players) for total, players in self._by_total.items()}

    def seat(self, seat: int, name: str, bot: Bot | None) -> Player:
        player = Player(seat, name, bot, len(self.in_order), [None] * self._rounds)
        self.by_seat[seat] = self._by_name[name_key(name)] = player
        self.in_order.append(player)
        self._count(player)
        return player

    def rename(self, player: Player, name: str) -> None:
        self._by_name.pop(name_key(player.name), None)
        player.name = name
        self._by_name[name_key(name)] = player

    def reorder(self, seats: tuple[int, ...]) -> None:
        """Seats that are not named keep their order, after those that are."""
        places = {seat: place for place, seat in enumerate(seats)}
        self.in_order.sort(key=lambda player: places.get(player.seat, len(seats)))
        for position, player in enumerate(self.in_order):
            player.position = position

    def set_presence(self, player: Player, *, away: bool, removed: bool) -> None:
        self._discount(player)
        player.away, player.removed = away, removed
        self._count(player)

    def write(self, player: Player, round: int, points: int | None) -> None:
        gain = (points or 0) - (player.scores[round - 1] or 0)
        player.scores[round - 1] = points
        if gain:
            self._discount(player)
            player.total += gain
            self._count(player)

    def _count(self, player: Player) -> None:
        if not player.removed:
            self._by_total.setdefault(player.total, {})[player.seat] = player
            self.listed_count += 1
            self.present_count += player.present

    def _discount(self, player: Player) -> None:
        if not player.removed:
            level = self._by_total[player.total]
            del level[player.seat]
            if not level:
                del self._by_total[player.total]
            self.listed_count -= 1
            self.present_count -= player.present
