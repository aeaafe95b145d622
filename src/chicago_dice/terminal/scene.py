"""One moment of a table: all that the terminal shows."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from chicago_dice.features.evening.view import EveningView, Leader
from chicago_dice.features.records import Snapshot
from chicago_dice.game import events as ev
from chicago_dice.game import places
from chicago_dice.game.leaving import Cost, cost_of_leaving
from chicago_dice.game.progress import Turn
from chicago_dice.game.rule_sets.variants import Variant, variant_of
from chicago_dice.game.rules import Round
from chicago_dice.game.score_sheet import Player
from chicago_dice.game.state import GameState
from chicago_dice.tables.view import public, results, seats
from chicago_dice.tables.view.host_view import Undoable
from chicago_dice.terminal import commentary


@dataclass(frozen=True)
class Scene:
    """`turn` is the one to ask about, played by `rules`. `news` tells what the last scene lacked.

    `play` is what lies on the table, and was aimed at `play_target`. Between games, `ranked` has
    the evening's standings in full. `costs` are those of going away, for the player whose turn it
    is and for the leaders. `removed` are those whom a host can restore to this game.
    """

    table: public.TableView
    title: str
    variant: Variant
    turn: Turn | None
    rules: Round | None
    play: seats.PlayView | None
    play_target: int
    news: list[str]
    event_count: int
    contenders: frozenset[int]
    ranking: list[public.Row]
    result: results.Result | None
    winners: frozenset[int]
    evening: EveningView
    ranked: list[Leader]
    undo: Undoable | None
    costs: dict[int, Cost]
    removed: list[public.Row]

    @property
    def finished(self) -> bool:
        return self.table.status == "finished"

    @cached_property
    def by_seat(self) -> dict[int, public.Row]:
        return {player.seat: player for player in self.table.players}

    def round_title(self, round: int) -> str:
        rounds = len(self.variant.rules.rounds)
        return f"Round {round} of {rounds}" if round <= rounds else f"Playoff {round - rounds}"


def scene_of(seen: Snapshot, game: GameState, before: Scene | None) -> Scene:
    """`game` is the fold of the snapshot's events."""
    table = seen.table
    rows = {row.seat: row for row in table.players}
    turn = min(table.turns, key=lambda turn: _urgency(rows[turn.seat], turn), default=None)
    play = _on_the_table(game, turn)
    return Scene(
        table=table,
        title=seen.title,
        variant=variant_of(game.terms.rules),
        turn=turn,
        rules=game.progress.round_rules(turn.round) if turn else None,
        play=seats.play_of(game, play) if play else None,
        play_target=game.progress.round_rules(play.round).target if play else 0,
        news=_news(game, table.game, before),
        event_count=len(game.events),
        contenders=frozenset(game.progress.contenders),
        ranking=[*map(_row, places.ranking(game))],
        result=seen.standings.result,
        winners=frozenset(places.credited_winners(game)),
        evening=seen.evening,
        ranked=seen.ranked,
        undo=seen.undo,
        costs=_costs(game, turn),
        removed=[_row(game.sheet.player(seat)) for seat in game.progress.removals],
    )


def _row(each: Player) -> public.Row:
    return public.Row(each.seat, each.name, each.away, each.total, (*each.scores,), each.bot)


def _on_the_table(game: GameState, turn: Turn | None) -> ev.Play | None:
    """Dice that wait for a reroll stay in view, whoever else has thrown since."""
    rerolling = turn if turn and turn.dice else None
    for event in reversed(game.events):
        if isinstance(event, ev.Undone | ev.Tallied | ev.Corrected):
            break
        if isinstance(event, ev.Play) and (not rerolling or event.seat == rerolling.seat):
            return event
    if not rerolling:
        return None
    return ev.Thrown(rerolling.seat, rerolling.round, rerolling.throw - 1, rerolling.dice, False, 0)


def _costs(game: GameState, turn: Turn | None) -> dict[int, Cost]:
    if turn is None or game.progress.status != "playing":
        return {}
    top = max(game.sheet.totals())
    leaders = takewhile(lambda player: 0 < player.total == top, game.sheet.ranking())
    seats = [turn.seat, *(player.seat for player in leaders)]
    return {seat: cost_of_leaving(game, seat) for seat in seats}


def _urgency(row: public.Row, turn: Turn) -> tuple[bool, bool, bool, int]:
    """People at this keyboard come first; of them one in mid-turn, then who is furthest behind."""
    return row.phone, row.bot is not None, not turn.dice, turn.round


def _news(game: GameState, number: int, before: Scene | None) -> list[str]:
    if before is None:
        return []
    events = game.events[before.event_count :]
    if before.table.game != number:
        started = ev.Started() in game.events
        events = game.events[game.events.index(ev.Started()) :] if started else []
    told = [commentary.tell(game, number, event) for event in events]
    if before.undo and events and isinstance(events[0], ev.Undone) and not events[0].keep:
        told[0] = commentary.taken_back(before.undo)
    return [sentence for sentence in told if sentence]
