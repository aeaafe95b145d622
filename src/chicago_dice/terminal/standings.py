"""How a game stands, in plain sentences."""

from chicago_dice.tables.view.public import Row
from chicago_dice.terminal.commentary import listed
from chicago_dice.terminal.scene import Scene
from chicago_dice.terminal.streams import isolated


def heading(scene: Scene) -> list[str]:
    """What is played, and where."""
    table, variant = scene.table, scene.variant
    parts = [
        str(variant.title) if variant.base else isolated(variant.rules.name),
        f"table {table.code}",
    ]
    if scene.title:
        parts.insert(0, isolated(scene.title))
    if table.game > 1:
        parts.append(f"game {table.game}")
    if table.real_dice:
        parts.append("real dice")
    if table.seeded:
        parts.append("seeded, so predictable")
    return parts


def lead(scene: Scene) -> str:
    if scene.contenders:
        playing = [scene.by_seat[seat] for seat in sorted(scene.contenders)]
        return f"In the playoff: {_names(playing)}."
    top = scene.ranking[0].total if scene.ranking else 0
    if not top:
        return "Nobody has scored yet."
    leaders = [player for player in scene.ranking if player.total == top]
    return f"{_names(leaders, 3)} {'leads' if len(leaders) == 1 else 'lead'} with {top}."


def result(scene: Scene) -> str:
    struck = " This game is struck out, and does not count." if scene.evening.struck else ""
    return _outcome(scene) + struck


def _outcome(scene: Scene) -> str:
    winners = [player for player in scene.ranking if player.seat in scene.winners]
    if not (winners and scene.result):
        return "Nobody played a turn."
    top, decided = winners[0].total, scene.result.decided
    points = _count(top, "point")
    if len(winners) == 1 and decided in ("playoff", "walkover"):
        return f"{_names(winners)} wins the tie, with {points}!"
    if not top:
        return f"Nobody scored, so the win goes to {_names(winners)}!"
    if len(winners) == 1:
        return f"{_names(winners)} wins, with {points}!"
    why = " The tie came too late for a playoff." if decided == "correction" else ""
    return f"{_names(winners)} share the win, with {points}!{why}"


def evening_heading(scene: Scene) -> str:
    return f"After {_count(scene.evening.games, 'game')}"


def evening_lead(scene: Scene) -> str:
    """Who leads the evening or has won it, or nothing while there is no evening to show."""
    best = [each for each in scene.ranked if each.rank.place == 1]
    if not best:
        return ""
    names, alone = listed([isolated(each.player.name) for each in best], 3), len(best) == 1
    if scene.evening.podium:
        verb = "is the champion" if alone else "are the champions"
        return f"{names} {verb}, with {_merit(scene, best[0].rank.merit)}!"
    top = best[0].rank.merit
    merit = top if scene.evening.scoring == "points" else _merit(scene, top)
    return f"{names} {'leads' if alone else 'lead'} the evening with {merit}."


def evening(scene: Scene) -> list[str]:
    """A line a player and a line a team, best first."""
    if not scene.ranked:
        return []
    lines = [f"{evening_heading(scene)}:"]
    for each in scene.ranked:
        rank = each.rank
        moved = f", {'up' if rank.up > 0 else 'down'} {abs(rank.up)}" if rank.up else ""
        score = f"{_merit(scene, rank.merit)}, {_count(rank.wins, 'win')}"
        lines.append(f"{rank.place}. {isolated(each.player.name)}: {score}{moved}.")
    for team in scene.evening.teams:
        average = f"{team.average:.{scene.evening.decimals}f}"
        lines.append(f"{team.place}. Team {isolated(team.name)}: {average} a game.")
    return [*lines, evening_lead(scene)]


def sheet(scene: Scene) -> list[str]:
    """A line a player, from the highest total down."""
    lines = []
    for player in scene.ranking:
        hits = [str(score) for score in player.scores if score]
        source = f", from {listed(hits, len(hits))}" if hits else ""
        seat = f"seat {player.seat}{', away' if player.away else ''}"
        lines.append(f"{isolated(player.name)} ({seat}): {_count(player.total, 'point')}{source}.")
    return lines


def _merit(scene: Scene, merit: int) -> str:
    return _count(merit, "point" if scene.evening.scoring == "points" else "place point")


def _names(players: list[Row], most: int = 6) -> str:
    return listed([isolated(player.name) for player in players], most)


def _count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"
