"""A second opinion: the rules written naively, scanning every seat for every question."""

from dataclasses import dataclass, field
from itertools import combinations

from chicago_dice.game import events as ev


@dataclass
class Seat:
    number: int
    cells: dict = field(default_factory=dict)
    throws: list = field(default_factory=list)
    away: bool = False
    removed: bool = False
    makes_up: bool = False

    @property
    def present(self):
        return not self.away and not self.removed

    @property
    def total(self):
        return sum(self.cells.values())


class Model:
    def __init__(self, terms, events=()):
        self.terms = terms
        self.last = len(terms.rules.rounds)
        self._replay(events)

    def apply(self, event):
        if isinstance(event, ev.Undone):
            log = self.log
            entries = [index for index, each in enumerate(log) if isinstance(each, ev.Undoable)]
            gone = entries[-event.entries :]
            self._replay([each for index, each in enumerate(log) if index not in gone])
        else:
            self.log.append(event)
            self._take(event)
            self._go_on()

    def turns(self):
        """`{seat: (round, target, throw, dice, may_reroll)}` for all who may throw."""
        if self.status not in ("playing", "playoff"):
            return {}
        rounds = {seat.number: self._blanks(seat)[0] for seat in self._catching_up()}
        for seat in self._owing():
            if self.terms.order == "together" or seat is self.thrower:
                rounds[seat.number] = self._blanks(seat)[0] if self._straight() else self.round
        return {number: self._turn(self._seat(number), round) for number, round in rounds.items()}

    def entrants(self):
        if self.status == "finished":
            return self.final_entrants
        return [seat for seat in self.seats if not seat.removed]

    def _replay(self, events):
        self.log, self.seats, self.winners = [], [], []
        self.status, self.round = "lobby", 0
        self.thrower, self.place = None, 0
        self.playoff = {}
        for event in events:
            self.apply(event)

    def _take(self, event):
        seat = self._seat(getattr(event, "seat", None))
        match event:
            case ev.Joined():
                self.seats.append(Seat(event.seat))
            case ev.Reordered():
                named = [self._seat(number) for number in event.seats]
                self.seats = named + [each for each in self.seats if each not in named]
            case ev.Started():
                self.status, self.round = "playing", 1
            case ev.Thrown():
                seat.throws.append(event.dice)
                target, rerolls = self._target_and_rerolls(event.round)
                pairs = combinations(event.dice, 1 if len(event.dice) == 1 else 2)
                hit = target in map(sum, pairs)
                if hit or len(seat.throws) > len(rerolls):
                    self._close_turn(seat, event.round, hit)
            case ev.Stood():
                self._close_turn(seat, event.round, False)
            case ev.Marked():
                self._close_turn(seat, event.round, event.hit)
            case ev.Tallied():
                for number in event.hits + event.misses:
                    self._close_turn(self._seat(number), event.round, number in event.hits)
            case ev.Corrected():
                before = self._leaders()
                self._write(seat, event.round, event.hit)
                if self.status != "playing" and self._leaders() != before:
                    self._settle()
            case ev.Left():
                self._let_go(seat)
                seat.away = True
            case ev.Removed():
                self._let_go(seat)
                seat.removed = True
            case ev.Returned():
                seat.away = seat.removed = False
                seat.makes_up = event.make_up
                if self.status == "playoff" and self._leaders() == [seat.number]:
                    self._finish([seat.number])
            case ev.Ended():
                self._finish(list(self.playoff) or self._leaders())

    def _go_on(self):
        present = [seat for seat in self.seats if seat.present]
        behind = self._catching_up()
        for seat in present:
            seat.makes_up &= seat in behind
        if self.status == "playing" and not self._owing():
            if self._straight() or self.round > self.last:
                if present and not self._catching_up():
                    self._settle()
            elif any(self.round in seat.cells for seat in present):
                self._next_round()
                self._go_on()
        if self.status == "playoff" and not self._owing():
            hitters = [number for number, hit in self.playoff.items() if hit]
            self.playoff = dict.fromkeys(hitters or self.playoff)
            self._next_round()
        if self.status == "playoff" and len(self.playoff) == 1:
            self._finish(list(self.playoff))
        if not self.thrower and (owing := self._owing()):
            clockwise = self.seats[self.place :] + self.seats[: self.place]
            self.thrower = next(seat for seat in clockwise if seat in owing)
            self.place = self.seats.index(self.thrower)

    def _next_round(self):
        self.round, self.thrower, self.place = self.round + 1, None, 0

    def _settle(self):
        present = [number for number in self._leaders() if self._seat(number).present]
        if self.status == "finished" or self.terms.ties == "share" or not present:
            self._finish(self._leaders())
            return
        self.status, self.round, self.playoff = "playoff", self.last, dict.fromkeys(present)
        self._next_round()
        for seat in self.seats:
            seat.throws = []

    def _finish(self, winners):
        self.final_entrants = self.entrants()
        self.status, self.winners, self.playoff = "finished", winners, {}

    def _close_turn(self, seat, round, hit):
        if round > self.last:
            self.playoff[seat.number] = hit
        else:
            self._write(seat, round, hit)
        seat.throws = []
        if seat is self.thrower:
            self.thrower = None

    def _write(self, seat, round, hit):
        seat.cells[round] = self.terms.rules.rounds[round - 1].points if hit else 0

    def _let_go(self, seat):
        if seat.throws and (turn := self.turns().get(seat.number)):
            self._close_turn(seat, turn[0], False)
        self.playoff.pop(seat.number, None)
        if seat is self.thrower:
            self.thrower = None

    def _owing(self):
        if self.status == "playoff":
            return [seat for seat in self.seats if self.playoff.get(seat.number, False) is None]
        if self.status != "playing":
            return []
        present = [seat for seat in self.seats if seat.present]
        if self._straight():
            return [seat for seat in present if self._blanks(seat)]
        behind = self._catching_up()
        return [seat for seat in present if self.round in self._blanks(seat) and seat not in behind]

    def _catching_up(self):
        if self.status != "playing" or self._straight():
            return []
        for_all = self.terms.latecomers == "catch-up"
        may = [seat for seat in self.seats if seat.present and (for_all or seat.makes_up)]
        return [seat for seat in may if any(each < self.round for each in self._blanks(seat))]

    def _turn(self, seat, round):
        target, rerolls = self._target_and_rerolls(round)
        if not seat.throws:
            return round, target, 1, (), 0
        return round, target, len(seat.throws) + 1, seat.throws[-1], rerolls[len(seat.throws) - 1]

    def _target_and_rerolls(self, round):
        rules = self.terms.rules.rounds[min(round, self.last) - 1]
        return 7 if round > self.last else rules.target, rules.rerolls

    def _leaders(self):
        totals = {seat.number: seat.total for seat in self.entrants()}
        return [number for number, total in totals.items() if total == max(totals.values())]

    def _blanks(self, seat):
        return [round for round in range(1, self.last + 1) if round not in seat.cells]

    def _straight(self):
        return self.terms.order == "straight" and self.status == "playing"

    def _seat(self, number):
        return next((seat for seat in self.seats if seat.number == number), None)
