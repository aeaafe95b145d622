"""Teams: names that some seats carry. They change no turn and no game's winners."""

from chicago_dice.features.teams.choosing import AddToTeam, DealTeams, ListTeams, NameTeam, SetTeam
from chicago_dice.features.teams.rounds import TallyTeam, UndoTeam
from chicago_dice.features.teams.state import Teams

__all__ = ["ACTIONS", "Teams"]

ACTIONS = (SetTeam, AddToTeam, ListTeams, NameTeam, DealTeams, TallyTeam, UndoTeam)
