"""The course of a game: who may throw, when a round is over, and who has won.

A throw touches one player. Only opening a round and ending the game visit every seat.
"""

from collections.abc import Iterable
from typing import Literal

import msgspec

from chicago_dice.game.rota import Rota
from chicago_dice.game.rules import Faces, Round, may_reroll, playoff_round
from chicago_dice.game.score_sheet import Player, ScoreSheet
from chicago_dice.game.terms import Terms

Status = Literal["lobby", "playing", "playoff", "finished"]
# What settled the result. A walkover is a playoff that the rivals left, and a correction one that
# made a tie too late for a playoff. The host has `ended` the game, or a playoff.
Decision = Literal["points", "playoff", "walkover", "correction", "ended", "playoff-ended"]


class Turn(msgspec.Struct, frozen=True, gc=False):
    """An open turn. `throw` is the one to come, and `dice` what lies there now."""

    seat: int
    round: int
    target: int
    throw: int
    dice: Faces
    may_reroll: int


class Progress:
    def __init__(self, terms: Terms, sheet: ScoreSheet) -> None:
        self._terms = terms
        self._sheet = sheet
        self._last = len(terms.rules.rounds)
        self._playoff = playoff_round(terms.rules)
        self._round = 0
        self._position = 0
        self._have_played: set[int] = set()
        self._entrants: dict[int, Player] = {}
        self.status: Status = "lobby"
        self.turns: dict[int, Turn] = {}
        self.owing = Rota()
        self.behind: set[int] = set()
        self.thrower: Player | None = None
        # Who is still in the playoff, and whether they have hit this round (None: not yet played).
        self.contenders: dict[int, bool | None] = {}
        # All who were level at the top when the playoff began, present or not.
        self.tied: set[int] = set()
        self.winners: list[int] = []
        self.decided_by: Decision = "points"

    @property
    def round(self) -> int | None:
        """The round that the table is on: under `straight`, the thrower's."""
        if self.status == "playing":
            return min(self._round, self._last)
        return self._round if self.status == "playoff" else None

    def round_rules(self, number: int) -> Round:
        return self._terms.rules.rounds[number - 1] if number <= self._last else self._playoff

    def entrants(self) -> list[Player]:
        """Those who can win. Coming and going after the end counts only for the rematch."""
        return [*self._entrants.values()] if self.status == "finished" else self._sheet.listed()

    def is_entrant(self, player: Player) -> bool:
        return player.seat in self._entrants if self.status == "finished" else not player.removed

    def leaders(self) -> list[Player]:
        entrants = self.entrants()
        top = max((player.total for player in entrants), default=0)
        return [player for player in entrants if player.total == top]

    @property
    def past_rounds(self) -> int:
        """How many of the sheet's rounds the whole table is done with."""
        if self.status == "playing":
            return 0 if self._terms.order == "straight" else self._round - 1
        return 0 if self.status == "lobby" else self._last

    def leaves_blank(self, player: Player) -> bool:
        """Whether a player who came back now would not get to play a round that they missed."""
        missed = None in player.scores[: self.past_rounds]
        return missed and self.status == "playing" and self._terms.latecomers == "current"

    def awaits(self, seat: int) -> bool:
        """Whether the table waits for this open turn. It waits for catching up only at the last."""
        return seat not in self.behind or not self.owing

    def next_up(self) -> Player | None:
        """Who gets the dice after the thrower, if nobody comes or goes."""
        if self.thrower is None:
            return None
        if len(self.owing) > 1:
            return self.owing.first_from(self.thrower.position + 1)
        if self._terms.order == "straight" or self._round >= self._last:
            return None
        return next(p for p in self._sheet.in_order if p.present and p.seat not in self.behind)

    def start(self) -> None:
        self.status = "playing"
        self._open_round(1)

    def lay_dice(self, player: Player, round: int, throw: int, dice: Faces) -> None:
        """Opens or continues a turn, `throw` throws into it."""
        rules = self.round_rules(round)
        self.turns[player.seat] = Turn(
            player.seat, round, rules.target, throw + 1, dice, may_reroll(rules, throw)
        )

    def score(self, player: Player, round: int, hit: bool, points: int) -> None:
        """Closes a turn."""
        if round <= self._last:
            self._sheet.write(player, round, points)
        elif player.seat in self.contenders:
            self.contenders[player.seat] = hit
        catching_up = player.seat in self.behind
        self._release(player)
        self.enlist(player, make_up=catching_up)

    def enlist(self, player: Player, *, make_up: bool = False) -> None:
        """Gives a player whatever they owe. Nobody joins a playoff.

        With `make_up` they catch up, whatever the terms, until they are level or leave again.
        """
        if self.status != "playing" or not player.present:
            return
        blank = player.first_blank()
        if self._terms.order == "straight":
            if blank:
                self.owing.add(player)
        elif (make_up or self._terms.latecomers == "catch-up") and blank and blank < self._round:
            self.behind.add(player.seat)
            self.lay_dice(player, blank, 0, ())
        elif self._round <= self._last and player.scores[self._round - 1] is None:
            self._call(player)
        else:
            self._have_played.add(player.seat)

    def excuse(self, player: Player) -> None:
        """Lets a player go. A half-thrown turn scores 0, and a playoff is left for good."""
        turn = self.turns.get(player.seat)
        if turn and turn.dice and turn.round <= self._last:
            self._sheet.write(player, turn.round, 0)
        self._release(player)
        self.contenders.pop(player.seat, None)

    def move_on(self) -> None:
        """Passes the dice, opens rounds and ends the game, until somebody owes a turn."""
        while self.status in ("playing", "playoff"):
            if self.status == "playoff" and len(self.contenders) == 1:
                self._finish()
            elif self.owing:
                self._pass_dice()
                return
            elif self.status == "playoff":
                hitters = [seat for seat, hit in self.contenders.items() if hit]
                self.decided_by = "playoff" if len(hitters) == 1 else "walkover"
                self._open_playoff(self._round + 1, hitters or list(self.contenders))
            elif self._terms.order == "straight" or self._round > self._last:
                if self.behind or not self._sheet.present_count:
                    return
                self.decide()
            elif self._have_played:
                self._open_round(self._round + 1)
            else:
                return

    def decide(self) -> None:
        """Settles the result from the totals, discarding any playoff so far."""
        leaders = self.leaders()
        present = [player.seat for player in leaders if player.present]
        is_tie = len(leaders) > 1 and self._terms.ties == "playoff"
        self.contenders, self.tied = {}, set()
        if is_tie and present and self.status != "finished":
            self._release_everyone()
            self.status, self.decided_by = "playoff", "walkover"
            self.tied = {player.seat for player in leaders}
            self._open_playoff(self._last + 1, present)
        else:
            self.decided_by = "correction" if is_tie and self.status == "finished" else "points"
            self._finish()

    def end(self) -> None:
        """Ends the game as it stands: those left in a playoff, or else the leaders, share it."""
        self.decided_by = "playoff-ended" if self.status == "playoff" else "ended"
        self._finish()

    def _finish(self) -> None:
        self.winners = list(self.contenders) or [player.seat for player in self.leaders()]
        self._entrants = {player.seat: player for player in self.entrants()}
        self.status = "finished"
        self.contenders = {}
        self._release_everyone()

    def _open_round(self, round: int) -> None:
        self._round, self._position = round, 0
        self._have_played = set()
        for player in reversed(self._sheet.in_order):
            if player.seat not in self.behind:
                self.enlist(player)

    def _open_playoff(self, round: int, seats: Iterable[int]) -> None:
        self._round, self._position = round, 0
        self.contenders = dict.fromkeys(seats)
        for seat in reversed(self.contenders):
            self._call(self._sheet.by_seat[seat])

    def _call(self, player: Player) -> None:
        self.owing.add(player)
        if self._terms.order == "together":
            self.lay_dice(player, self._round, 0, ())

    def _pass_dice(self) -> None:
        if self.thrower or self._terms.order == "together":
            return
        self.thrower = self.owing.first_from(self._position)
        self._position = self.thrower.position
        if self.status == "playing" and self._terms.order == "straight":
            self._round = self.thrower.first_blank() or self._last
        self.lay_dice(self.thrower, self._round, 0, ())

    def _release(self, player: Player) -> None:
        self.turns.pop(player.seat, None)
        self.owing.discard(player)
        self.behind.discard(player.seat)
        self._have_played.discard(player.seat)
        if self.thrower is player:
            self.thrower = None

    def _release_everyone(self) -> None:
        for player in [*self.owing, *map(self._sheet.player, self.behind)]:
            self._release(player)
