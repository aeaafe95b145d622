"""The course of a game: who may throw, when a round is over, and who has won.

A throw touches one player. Only opening a round and ending the game visit every seat.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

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


class Removal(NamedTuple):
    """How things stood with a player when they were removed, for a restore to go back to."""

    half_thrown: Turn | None
    in_playoff: bool
    after_the_end: bool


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
        self._ended_by_host = False
        self.status: Status = "lobby"
        self.turns: dict[int, Turn] = {}
        self.owing = Rota()
        # Those who are making up rounds that the table is done with.
        self.behind: set[int] = set()
        # The removals that can be restored, by seat.
        self.removals: dict[int, Removal] = {}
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

    def first_round_for_latecomers(self, *, make_up: bool = False) -> int:
        """Where somebody who came now would start. After the last round, they have none to play."""
        catches_up = make_up or self._terms.latecomers == "catch-up"
        return 1 if catches_up and self.status == "playing" else self.past_rounds + 1

    def leaves_blank(self, player: Player) -> bool:
        """Whether a player who came back now would not get to play a round that they missed."""
        missed = None in player.scores[: self.past_rounds]
        return missed and self.status == "playing" and self._terms.latecomers == "current"

    def rounds_can_be_made_up(self) -> bool:
        """After the end only the table throws them, and not in a game that the host cut short."""
        return self.status != "finished" or not (self._terms.real_dice or self._ended_by_host)

    def restore_upsets_result(self, player: Player) -> bool:
        """Whether a restore would discard the playoff or the result.

        It does if the player is ahead, or is level and has not had their chance in the playoff.
        """
        if self.status in ("lobby", "playing") or self.removals[player.seat].after_the_end:
            return False
        top = max((each.total for each in self.entrants()), default=0)
        if player.total != top:
            return player.total > top
        if player.seat in self.tied:
            return self.removals[player.seat].in_playoff
        # Someone who is away would have missed a playoff.
        return not (player.away and self.tied)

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
        """Closes a turn. A round that is made up late can change who leads."""
        self._release(player)
        if round <= self._last:
            self._sheet.write(player, round, points)
            if points and self.status != "playing" and player in self.leaders():
                self.discard_result()
        elif player.seat in self.contenders:
            self.contenders[player.seat] = hit
        self._enlist(player)

    def admit(self, player: Player, *, make_up: bool = False) -> None:
        """Takes in a player who has joined or come back. Nobody joins a playoff.

        With `make_up` they catch up, whatever the terms, until they are level or leave again.
        """
        self._sheet.set_presence(player, away=False, removed=False)
        self.removals.pop(player.seat, None)
        player.first_round = self.first_round_for_latecomers(make_up=make_up)
        if self.status != "finished":
            self._enlist(player)

    def send_away(self, player: Player) -> None:
        """They give up the rounds to come and a playoff not yet won, but not what they are owed."""
        self._excuse(player)
        if len(self.contenders) > 1:
            self.contenders.pop(player.seat, None)
        self._sheet.set_presence(player, away=True, removed=False)
        player.first_round = self._last + 1

    def remove(self, player: Player, *, for_good: bool) -> None:
        """Takes a player off the sheet. Their rounds are kept as they are, for a restore."""
        if not for_good:
            self.removals[player.seat] = Removal(
                half_thrown=self._half_thrown(player),
                in_playoff=player.seat in self.contenders,
                after_the_end=self.status == "finished",
            )
        self._excuse(player)
        self.contenders.pop(player.seat, None)
        self._sheet.set_presence(player, away=player.away, removed=True)

    def restore(self, player: Player) -> None:
        """Gives back what the removal took, and nothing else: whoever was away still is."""
        upset = self.restore_upsets_result(player)
        removal = self.removals.pop(player.seat)
        self._sheet.set_presence(player, away=player.away, removed=False)
        if removal.after_the_end:
            return
        if self.status == "finished":
            seats = {*self._entrants, player.seat}
            self._entrants = {p.seat: p for p in self._sheet.in_order if p.seat in seats}
        if removal.half_thrown:
            self._sheet.write(player, removal.half_thrown.round, None)
        player.owed |= self._rounds_behind(player)
        if upset:
            self.discard_result()
        if self.rounds_can_be_made_up():
            if removal.half_thrown:
                self.turns[player.seat] = removal.half_thrown
            self._enlist(player)

    def move_on(self) -> None:
        """Passes the dice, opens rounds and ends the game, until somebody owes a turn."""
        while self.status in ("playing", "playoff"):
            if self.status == "playoff" and not self.contenders:
                self.discard_result()
            elif self.status == "playoff" and len(self.contenders) == 1:
                # The playoff has its winner, but the end waits for rounds that are being made up.
                self._release_owing()
                if self.behind:
                    return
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
                self._decide()
            elif self._have_played:
                self._open_round(self._round + 1)
            else:
                return

    def discard_result(self) -> None:
        """Others lead now. A running game drops its playoff, and a finished one shares any tie."""
        self.contenders, self.tied = {}, set()
        if self.status == "playoff":
            self._release_owing()
            self.status, self._round = "playing", self._last + 1
        else:
            self.winners = [player.seat for player in self.leaders()]
            is_tie = len(self.winners) > 1 and self._terms.ties == "playoff"
            self.decided_by = "correction" if is_tie else "points"

    def end(self) -> None:
        """Ends the game as it stands: those left in a playoff, or else the leaders, share it."""
        self.decided_by = "playoff-ended" if self.status == "playoff" else "ended"
        self._ended_by_host = True
        self._finish()

    def _decide(self) -> None:
        """The sheet is full. The totals settle the result, or call for a playoff."""
        leaders = self.leaders()
        present = [player.seat for player in leaders if player.present]
        if len(leaders) > 1 and self._terms.ties == "playoff" and present:
            self.status, self.decided_by = "playoff", "walkover"
            self.tied = {player.seat for player in leaders}
            self._open_playoff(self._last + 1, present)
        else:
            self.decided_by = "points"
            self._finish()

    def _finish(self) -> None:
        self.winners = list(self.contenders) or [player.seat for player in self.leaders()]
        self._entrants = {player.seat: player for player in self.entrants()}
        self.status = "finished"
        self.contenders = {}
        self._release_owing()
        for seat in [*self.behind]:
            self._release(self._sheet.player(seat))

    def _enlist(self, player: Player) -> None:
        """Has a player who is present make up their oldest round, or take a turn with the rest."""
        if self.status == "lobby" or not player.present:
            return
        rounds = player.rounds_to_play()
        if rounds and rounds[0] <= self.past_rounds:
            self.behind.add(player.seat)
            self._open_turn(player, rounds[0])
        elif rounds and (rounds[0] == self._round or self._terms.order == "straight"):
            self._call(player)
        else:
            self._have_played.add(player.seat)

    def _excuse(self, player: Player) -> None:
        """Lets a player go. A half-thrown turn scores 0.

        Someone who is making up what a restore gave back also keeps the rounds that passed since.
        """
        if turn := self._half_thrown(player):
            self._sheet.write(player, turn.round, 0)
        if player.owed and player.seat in self.behind:
            player.owed |= self._rounds_behind(player)
        self._release(player)

    def _half_thrown(self, player: Player) -> Turn | None:
        turn = self.turns.get(player.seat)
        return turn if turn and turn.dice and turn.round <= self._last else None

    def _rounds_behind(self, player: Player) -> frozenset[int]:
        return frozenset(round for round in player.rounds_to_play() if round <= self.past_rounds)

    def _open_turn(self, player: Player, round: int) -> None:
        """A half-thrown turn that a restore gave back is open already, and stays as it lies."""
        if player.seat not in self.turns:
            self.lay_dice(player, round, 0, ())

    def _open_round(self, round: int) -> None:
        self._round, self._position = round, 0
        self._have_played = set()
        for player in reversed(self._sheet.in_order):
            if player.seat not in self.behind:
                self._enlist(player)

    def _open_playoff(self, round: int, seats: Iterable[int]) -> None:
        self._round, self._position = round, 0
        self.contenders = dict.fromkeys(seats)
        for seat in reversed(self.contenders):
            self._call(self._sheet.by_seat[seat])

    def _call(self, player: Player) -> None:
        self.owing.add(player)
        if self._terms.order == "together":
            self._open_turn(player, self._round)

    def _pass_dice(self) -> None:
        if self.thrower or self._terms.order == "together":
            return
        self.thrower = self.owing.first_from(self._position)
        self._position = self.thrower.position
        if self.status == "playing" and self._terms.order == "straight":
            self._round = self.thrower.rounds_to_play()[0]
        self._open_turn(self.thrower, self._round)

    def _release(self, player: Player) -> None:
        self.turns.pop(player.seat, None)
        self.owing.discard(player)
        self.behind.discard(player.seat)
        self._have_played.discard(player.seat)
        if self.thrower is player:
            self.thrower = None

    def _release_owing(self) -> None:
        for player in [*self.owing]:
            self._release(player)
