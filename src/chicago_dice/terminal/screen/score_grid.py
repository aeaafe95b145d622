"""The score sheet on the screen: a row a player, and a column a round."""

from dataclasses import dataclass

from chicago_dice.tables.view.public import Row
from chicago_dice.terminal.scene import Scene
from chicago_dice.terminal.screen.drawings import seat_colour
from chicago_dice.terminal.screen.text import Line, Text, columns_of, cut, styled
from chicago_dice.terminal.streams import isolated

_TOTAL_WIDTH = 6
_SHORTEST_NAME = 6
_AWAY = " (away)"


@dataclass(frozen=True)
class _Columns:
    seat: int
    name: int
    rounds: list[int]

    @property
    def name_at(self) -> int:
        return self.seat + 2

    @property
    def rounds_at(self) -> int:
        return self.name_at + self.name


def draw_sheet(scene: Scene, width: int, height: int, scroll: int) -> list[Line]:
    """A sheet that is too long shows the rows round the thrower, moved on by `scroll`."""
    players = scene.ranking if scene.finished else scene.table.players
    columns = _columns(scene, width)
    if len(players) < height:
        return [_header(scene, columns), *(_row(scene, each, columns) for each in players)]
    count = max(height - 2, 1)
    thrower = scene.turn and scene.by_seat[scene.turn.seat]
    home = max(players.index(thrower) - count // 2, 0) if thrower else 0
    last_start = len(players) - count
    first = min(max(min(home, last_start) + scroll, 0), last_start)
    where = f"Players {first + 1:,} to {first + count:,} of {len(players):,}. ↑ ↓ scroll."
    return [
        _header(scene, columns),
        *(_row(scene, each, columns) for each in players[first : first + count]),
        [(columns.name_at, styled(cut(where, width - columns.name_at), "dim"))],
    ]


def _columns(scene: Scene, width: int) -> _Columns:
    """The rounds move closer together for long names, and give way in a narrow window."""
    players, rounds = scene.ranking, scene.variant.rules.rounds
    seat = len(str(max((each.seat for each in players), default=1)))
    names = (columns_of(each.name) + each.away * len(_AWAY) for each in players)
    wanted = max([_SHORTEST_NAME, *names])
    room = width - seat - 2 - _TOTAL_WIDTH
    tight = [len(str(max(round.target, round.points))) + 1 for round in rounds]
    for cell in (4, 3):
        roomy = [max(cell, each) for each in tight]
        if wanted + sum(roomy) <= room:
            return _Columns(seat, wanted, roomy)
    cells = tight if sum(tight) + _SHORTEST_NAME <= room else []
    return _Columns(seat, max(min(wanted, room - sum(cells)), 1), cells)


def _header(scene: Scene, columns: _Columns) -> Line:
    now = scene.turn and scene.turn.round
    text: Text = []
    for number, width in enumerate(columns.rounds, 1):
        target = str(scene.variant.rules.rounds[number - 1].target)
        text += styled(" " * (width - len(target)))
        text += styled(target, "bold reverse" if number == now else "bold")
    text += styled("Total".rjust(_TOTAL_WIDTH), "bold")
    word = scene.variant.target_word.title()
    return [(columns.name_at, styled(word, "dim")), (columns.rounds_at, text)]


def _row(scene: Scene, player: Row, columns: _Columns) -> Line:
    up = scene.turn is not None and scene.turn.seat == player.seat
    won = player.seat in scene.winners
    mark = "►" if up else "★" if won else "•" if player.seat in scene.contenders else " "
    colour = "dim" if player.away else seat_colour(player.seat)
    note = _AWAY if player.away and columns.name > len(_AWAY) + 1 else ""
    name = isolated(cut(player.name, columns.name - len(note))) + note
    scores: Text = []
    for score, width in zip(player.scores, columns.rounds, strict=False):
        shown = "" if score is None else str(score or "·")
        scores += styled(shown.rjust(width), "bold ansigreen" if score else "dim")
    leads = player.total > 0 and player.total == scene.ranking[0].total
    scores += styled(str(player.total).rjust(_TOTAL_WIDTH), "bold ansiyellow" if leads else "bold")
    return [
        (0, styled(mark, "bold ansiyellow") + styled(str(player.seat).rjust(columns.seat), "dim")),
        (columns.name_at, styled(name, f"bold reverse {colour}" if up else colour)),
        (columns.rounds_at, scores),
    ]
