"""Which teams a table has, and who is in each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, count

from chicago_dice.features.teams import notes
from chicago_dice.game.names import name_key


@dataclass(slots=True, eq=False)
class Team:
    """`colour` counts from 0, and no two of a table's teams have the same.

    A team goes with its last seat, unless it `waits` for latecomers as the host has set it up.
    """

    name: str
    colour: int
    seats: set[int] = field(default_factory=set)
    waits: bool = False


class LineUp:
    """The teams, oldest first. Names that a reader would not tell apart mean the same team."""

    def __init__(self, kept: Iterable[notes.KeptTeam] = ()) -> None:
        teams = (Team(t.name, t.colour, set(t.seats), t.waits) for t in kept)
        self._by_name = {name_key(team.name): team for team in teams}
        self._colours = {team.colour for team in self}
        self.by_seat = {seat: team for team in self for seat in team.seats}
        # How often a team has come, gone or changed its name.
        self.edition = len(self)

    def __iter__(self) -> Iterator[Team]:
        return iter(self._by_name.values())

    def __len__(self) -> int:
        return len(self._by_name)

    def named(self, name: str) -> Team | None:
        return self._by_name.get(name_key(name))

    def names_by_seat(self) -> dict[int, str]:
        return {seat: team.name for seat, team in self.by_seat.items()}

    def kept(self) -> tuple[notes.KeptTeam, ...]:
        """All that makes this line-up again, however many notes led to it."""
        return tuple(
            notes.KeptTeam(t.name, t.colour, tuple(sorted(t.seats)), t.waits) for t in self
        )

    def fold(self, note: notes.TeamNote) -> Iterable[int]:
        """Gives the seats that this concerns."""
        match note:
            case notes.Teamed(name, seats):
                self._place(seats, name)
                return seats
            case notes.TeamNamed(old, new):
                return self._rename(old, new)

    def _place(self, seats: Iterable[int], name: str | None) -> None:
        team = None if name is None else self.named(name) or self._found(name)
        for seat in seats:
            if (old := self.by_seat.pop(seat, None)) and old is not team:
                old.seats.remove(seat)
                if not (old.seats or old.waits):
                    self._drop(old)
            if team:
                team.seats.add(seat)
                self.by_seat[seat] = team

    def _rename(self, old: str | None, new: str | None) -> set[int]:
        name = old or new or ""
        team = self.named(name) or self._found(name)
        team.waits = team.waits or old is None
        self.edition += 1
        if new is None:
            self._drop(team)
        elif new != team.name:
            team.name = new
            self._by_name = {name_key(each.name): each for each in self}
        return team.seats

    def _found(self, name: str) -> Team:
        colour = next(
            number for number in chain([len(self)], count()) if number not in self._colours
        )
        self._colours.add(colour)
        self.edition += 1
        team = self._by_name[name_key(name)] = Team(name, colour)
        return team

    def _drop(self, team: Team) -> None:
        del self._by_name[name_key(team.name)]
        self._colours.remove(team.colour)
        self.edition += 1
        for seat in team.seats:
            del self.by_seat[seat]
