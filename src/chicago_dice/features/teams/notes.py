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
    """The key with this hash lets a phone keep the team's score.

    It ends the team's earlier keys, unless it is `also` one. In a recap, an ended key has no team.
    """

    team: str
    digest: str
    also: bool = False


class TeamTallied(Note, frozen=True, tag="team-tally"):
    """The tally that follows is this team's round, as its own phone entered it."""

    team: str


class KeptTeam(msgspec.Struct, frozen=True):
    name: str
    colour: int
    seats: tuple[int, ...]
    waits: bool
    # Format 2 kept the hash of a team's only key here.
    key: str = ""


class TeamsKept(Note, frozen=True, tag="teams"):
    """In a recap: all the teams, however many notes led to them."""

    kept: tuple[KeptTeam, ...]


TeamNote = Teamed | TeamNamed
