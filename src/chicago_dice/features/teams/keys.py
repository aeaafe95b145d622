"""The keys with which phones keep teams' scores. A table stores only their hashes."""

from itertools import count

from chicago_dice.features.teams.notes import TeamKeyed, TeamNamed, TeamsKept
from chicago_dice.game.names import name_key
from chicago_dice.tables.notes import Note
from chicago_dice.tables.tokens import digest_of

_ENDED = ""


class TeamKeys:
    """A key belongs to a team's name, so a printed code works again when a team is put back."""

    def __init__(self) -> None:
        self._name_by_digest: dict[str, str] = {}

    def name_of(self, key: str) -> str | None:
        """The name of the key's team, as `name_key` gives it. None if it is unknown or ended."""
        return self._name_by_digest.get(digest_of(key)) or None

    def key_for(self, team: str, host_token: str, *, unused: bool = False) -> str:
        """It follows from the host's token, so the same device always shows the same code."""
        name = name_key(team)
        fitting = (None,) if unused else (None, name)
        keys = (digest_of(f"{host_token}:{name}:{number}")[:32] for number in count())
        return next(key for key in keys if self._name_by_digest.get(digest_of(key)) in fitting)

    def as_notes(self) -> list[TeamKeyed]:
        return [TeamKeyed(name, digest, also=True) for digest, name in self._name_by_digest.items()]

    def fold(self, note: Note) -> None:
        match note:
            case TeamKeyed(team, digest, also):
                if not also:
                    self._pass_on(team, _ENDED)
                self._name_by_digest[digest] = name_key(team)
            case TeamNamed(str(old), str(new)):
                self._pass_on(old, new)
            case TeamsKept(kept):
                self._name_by_digest |= {team.key: name_key(team.name) for team in kept if team.key}

    def _pass_on(self, old: str, new: str) -> None:
        old, new = name_key(old), name_key(new)
        for digest, name in self._name_by_digest.items():
            if name == old:
                self._name_by_digest[digest] = new
