"""What has happened, a sentence an event, in words that read well aloud."""

from collections.abc import Sequence

from chicago_dice.game import events as ev
from chicago_dice.game.state import GameState
from chicago_dice.tables.view import seats
from chicago_dice.tables.view.host_view import Undoable
from chicago_dice.terminal.streams import isolated


def tell(game: GameState, number: int, event: ev.Event) -> str | None:
    def name(seat: int) -> str:
        return isolated(game.sheet.player(seat).name)

    def target(round: int) -> int:
        return game.progress.round_rules(round).target

    match event:
        case ev.Thrown(seat, round) | ev.Marked(seat, round):
            outcome = _outcome(seats.play_of(game, event), target(round))
            return f"{name(seat)} needs {target(round)}{outcome}"
        case ev.Stood(seat):
            return f"{name(seat)} stands, for 0."
        case ev.Tallied(round, hits):
            return f"{listed([*map(name, hits)]) or 'Nobody else'} hit {target(round)}."
        case ev.Corrected(seat, round, hit):
            return f"Corrected: {name(seat)} {'hit' if hit else 'missed'} {target(round)}."
        case ev.Undone(keep=keep):
            return "A team has taken its round back." if keep else "The last entry is taken back."
        case ev.Joined(seat):
            return f"{name(seat)} joins."
        case ev.Left(seat):
            return f"{name(seat)} is away."
        case ev.Returned(seat):
            return f"{name(seat)} is back."
        case ev.Removed(seat):
            return f"{name(seat)} is removed."
        case ev.Renamed(seat):
            return f"Seat {seat} is now {name(seat)}."
        case ev.Started():
            return f"Game {number} begins."
        case ev.Ended():
            return "The game is ended as it stands."
    return None


def taken_back(entry: Undoable) -> str:
    if entry.kind == "end":
        return "Taken back: the end of the game."
    if entry.player is None:
        return f"Taken back: the tally of round {entry.round}."
    what = ("hit" if entry.hit else "miss") if entry.kind == "mark" else entry.kind
    return f"Taken back: the {what} for {isolated(entry.player.name)} in round {entry.round}."


def verdict(play: seats.PlayView, target: int) -> str:
    if play.hit:
        return f"A hit, for {play.points}!" if play.points else "A hit!"
    close = play.dice and abs(sum(_pair(play)) - target) == 1
    return "One off!" if close else "Not yet." if play.throws_left else "A miss."


def addition(play: seats.PlayView) -> str:
    """The dice that count, or that came closest, such as "3 + 2 = 5"."""
    pair = _pair(play)
    return f"{pair[0]} + {pair[1]} = {sum(pair)}" if len(pair) == 2 else str(pair[0])


def listed(words: Sequence[str], most: int = 6) -> str:
    """Such as "Ana, Ben and Cy", or "Ana, Ben and 7 more"."""
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _outcome(play: seats.PlayView, target: int) -> str:
    if not play.dice:
        return f". {verdict(play, target)}"
    if len(play.dice) == len(play.pair):
        return f": {addition(play)}. {verdict(play, target)}"
    ending = f"A hit, {addition(play)}!" if play.hit else verdict(play, target)
    return f": {', '.join(map(str, play.dice))}. {ending}"


def _pair(play: seats.PlayView) -> list[int]:
    return [play.dice[position - 1] for position in play.pair]
