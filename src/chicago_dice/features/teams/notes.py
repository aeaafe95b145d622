"""What the log keeps about teams."""

import msgspec

from chicago_dice.tables.notes import Note


class Teamed(Note, frozen=True, tag="team"):
    """These seats are in this team from now on, or in none."""

    team: str | None
    seats: tuple[int, ...]


class TeamNamed(Note, frozen=True, tag="team-name"):
    """Without `old` the host has set a team up, and without `new` disbanded one."""

    old: str | None
    new: str | None


class TeamKeyed(Note, frozen=True, tag="team-key"):
    """The token with this hash, and no earlier one, lets a phone take the team's seats."""

    team: str
    digest: str


class KeptTeam(msgspec.Struct, frozen=True):
    name: str
    colour: int
    seats: tuple[int, ...]
    waits: bool
    key: str


class TeamsKept(Note, frozen=True, tag="teams"):
    """In a recap: all the teams, however many notes led to them."""

    kept: tuple[KeptTeam, ...]


TeamNote = Teamed | TeamNamed | TeamKeyed
