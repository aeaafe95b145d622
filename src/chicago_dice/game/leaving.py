"""What going away or being removed would cost a player now, and what a restore would give back."""

import msgspec

from chicago_dice.game.score_sheet import Player
from chicago_dice.game.state import GameState


class Cost(msgspec.Struct, frozen=True):
    # The game would be over at once.
    ends_game: bool = False
    # They would be out of the playoff: for good if they go away, or until a restore.
    loses_playoff: bool = False
    # They lead, and a playoff would begin without them.
    risks_playoff: bool = False
    # A half-thrown turn would score 0, and they would not get it back.
    loses_turn: bool = False
    # The round that they owe, if they would not get to make it up.
    round: int | None = None
    # The total that would leave the result with them.
    score: int | None = None


class GivenBack(msgspec.Struct, frozen=True):
    # The rounds that they would make up. In a finished game, the table throws them at once.
    rounds: tuple[int, ...] = ()
    # Their total would discard the playoff, or change who has won. So may the `rounds`.
    upsets_result: bool = False


def cost_of_leaving(state: GameState, seat: int, *, removed: bool = False) -> Cost:
    """The cost of going away, or else of being `removed`, most of which a restore gives back."""
    player, progress = state.sheet.player(seat), state.progress
    if progress.status in ("lobby", "finished") or player.removed:
        return Cost()
    score = player.total if removed and player.has_played else None
    if seat in progress.contenders and (removed or len(progress.contenders) > 1):
        return Cost(ends_game=_settles_playoff(state, seat), loses_playoff=True, score=score)
    if player.away:
        return Cost(score=score)

    if progress.status == "playoff":
        closes_sheet = ends_game = _settles_playoff(state, seat)
    else:
        closes_sheet = _closes_sheet(state, player)
        ends_game = closes_sheet and not _leaves_a_playoff(state, player, removed)
    turn = progress.turns.get(seat)
    half_thrown = bool(turn and turn.dice)
    owes = player.rounds_to_play()[0] if turn or player in progress.owing else None
    if removed and ends_game and state.terms.real_dice:
        return Cost(ends_game, loses_turn=half_thrown, round=owes, score=score)
    if removed:
        return Cost(ends_game, score=score)
    return Cost(
        ends_game,
        risks_playoff=state.terms.ties == "playoff"
        and progress.status == "playing"
        and 0 < player.total == max(state.sheet.totals()),
        loses_turn=half_thrown,
        round=owes if half_thrown or closes_sheet or not _round_waits(state, player) else None,
    )


def given_back(state: GameState, seat: int) -> GivenBack:
    """What a restore would give back now. After the rematch it is a plain return: nothing."""
    player, progress = state.sheet.player(seat), state.progress
    removal = progress.removals.get(seat)
    if removal is None or removal.after_the_end:
        return GivenBack()
    plays_on = progress.rounds_can_be_made_up() and not player.away
    begun = [removal.half_thrown.round] if removal.half_thrown else []
    theirs = begun + player.rounds_to_play() if plays_on else []
    return GivenBack(
        rounds=tuple(round for round in theirs if round <= progress.past_rounds),
        upsets_result=progress.restore_upsets_result(player),
    )


def _round_waits(state: GameState, player: Player) -> bool:
    """Whether the round that they owe would still be theirs when they came back."""
    if player.owed and player.seat in state.progress.behind:
        return True
    return state.terms.order == "straight" or state.terms.latecomers == "catch-up"


def _settles_playoff(state: GameState, seat: int) -> bool:
    progress = state.progress
    others = [hit for other, hit in progress.contenders.items() if other != seat]
    has_winner = len(others) == 1 or (None not in others and others.count(True) == 1)
    return has_winner and progress.behind <= {seat}


def _closes_sheet(state: GameState, player: Player) -> bool:
    progress = state.progress
    last = state.terms.order == "straight" or progress.round == len(player.scores)
    others_owing = len(progress.owing) - (player in progress.owing)
    others_behind = len(progress.behind) - (player.seat in progress.behind)
    return last and state.sheet.present_count > 1 and not others_owing and not others_behind


def _leaves_a_playoff(state: GameState, player: Player, removed: bool) -> bool:
    """Whether two or more of the others would be present and level at the top."""
    others = [each for each in state.sheet.listed() if each is not player]
    top = max(each.total for each in (others if removed else [player, *others]))
    rivals = sum(each.present and each.total == top for each in others)
    return state.terms.ties == "playoff" and rivals > 1
