"""The evening's standings on the screen: a row a player."""

from chicago_dice.features.evening.view import Leader
from chicago_dice.terminal import standings
from chicago_dice.terminal.scene import Scene
from chicago_dice.terminal.screen.drawings import seat_colour
from chicago_dice.terminal.screen.text import Line, columns_of, cut, styled
from chicago_dice.terminal.streams import isolated

_HEADINGS = {"points": "  Games  Wins  Points", "places": "  Games  Wins  Beaten"}
_MOVED_WIDTH = 4


def draw_evening(scene: Scene, width: int, height: int, scroll: int) -> list[Line]:
    """If they do not all fit, the rows from `scroll` on."""
    ranked, heading = scene.ranked, standings.evening_heading(scene)
    headings = _HEADINGS[scene.evening.scoring]
    name_at = len(str(len(ranked))) + _MOVED_WIDTH + 2
    wanted = max(len(heading) - name_at, *(columns_of(each.player.name) for each in ranked))
    numbers_at = name_at + max(min(wanted, width - name_at - len(headings)), 1)
    top: Line = [
        (0, styled(cut(heading, numbers_at), "bold")),
        (numbers_at, styled(headings, "bold")),
    ]
    if len(ranked) < height:
        return [top, *(_row(each, name_at, numbers_at) for each in ranked)]
    count = max(height - 2, 1)
    first = min(max(scroll, 0), len(ranked) - count)
    where = f"Players {first + 1:,} to {first + count:,} of {len(ranked):,}. ↑ ↓ scroll."
    return [
        top,
        *(_row(each, name_at, numbers_at) for each in ranked[first : first + count]),
        [(name_at, styled(cut(where, width - name_at), "dim"))],
    ]


def _row(line: Leader, name_at: int, numbers_at: int) -> Line:
    player, rank = line.player, line.rank
    moved = f" {'↑' if rank.up > 0 else '↓'}{abs(rank.up)}" if rank.up else ""
    place = str(rank.place).rjust(name_at - _MOVED_WIDTH - 1)
    points = styled(f"{rank.merit:8}", "bold ansiyellow" if rank.place == 1 else "bold")
    return [
        (0, styled(place, "dim") + styled(moved, "ansigreen" if rank.up > 0 else "dim")),
        (
            name_at,
            styled(isolated(cut(player.name, numbers_at - name_at)), seat_colour(player.seat)),
        ),
        (numbers_at, styled(f"{rank.games:7}{rank.wins:6}") + points),
    ]
