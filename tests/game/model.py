"""A second opinion: the rules written naively, scanning every seat for every question."""

from dataclasses import dataclass, field
from itertools import combinations

from chicago_dice.game import events as ev


@dataclass
class Removal:
    status: str
    rounds: set
    throws: list
    turn: tuple | None
    in_playoff: bool


@dataclass
class Seat:
    number: int
    cells: dict = field(default_factory=dict)
    throws: list = field(default_factory=list)
    away: bool = False
    removed: bool = False
    makes_up: bool = False
    # They came, or came back, when the sheet's rounds were over.
    too_late: bool = False
    # The rounds that a restore gave back, and those that passed while they made these up.
    owed: set = field(default_factory=set)
    removal: "Removal | None" = None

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
        rounds = {seat.number: self._to_make_up(seat)[0] for seat in self._catching_up()}
        for seat in self._owing():
            if self.terms.order == "together" or seat is self.thrower or seat.throws:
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
        self.playoff, self.tied, self.ended = {}, [], False
        for event in events:
            self.apply(event)

    def _take(self, event):
        seat = self._seat(getattr(event, "seat", None))
        match event:
            case ev.Joined():
                self.seats.append(Seat(event.seat, too_late=self._sheet_is_over()))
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
                    self._start_over()
            case ev.Left():
                self._let_go(seat)
                seat.away = True
                if len(self.playoff) > 1:
                    self.playoff.pop(seat.number, None)
            case ev.Removed():
                if not event.earlier:
                    seat.removal = Removal(
                        self.status,
                        set(self._to_make_up(seat) if seat.present else ()),
                        seat.throws,
                        self.turns().get(seat.number),
                        seat.number in self.playoff,
                    )
                self._let_go(seat)
                seat.removed = True
                self.playoff.pop(seat.number, None)
            case ev.Returned(restore=True):
                self._restore(seat)
            case ev.Returned():
                seat.away, seat.removed, seat.removal = False, False, None
                if self.status == "finished":
                    seat.owed = set()
                seat.makes_up, seat.too_late = event.make_up, self._sheet_is_over()
                if self.status == "playoff" and self._leaders() == [seat.number]:
                    self._start_over()
            case ev.Ended():
                self.ended = True
                self._finish(list(self.playoff) or self._leaders())

    def _restore(self, seat):
        removal, seat.removal, seat.removed = seat.removal, None, False
        if removal.status == "finished":
            return
        seat.owed |= removal.rounds
        if self.terms.order == "straight" and self._sheet_is_over() and not seat.away:
            seat.owed |= set() if seat.too_late else set(self._blanks(seat))
        if removal.throws and (round := removal.turn[0]) <= self.last:
            del seat.cells[round]
            seat.throws = removal.throws
            if self._sheet_is_over():
                seat.owed.add(round)
        if self.status == "finished":
            listed = [*self.final_entrants, seat]
            self.final_entrants = [each for each in self.seats if each in listed]
            if self.ended or self.terms.real_dice:
                seat.owed = set()
        if self._sheet_is_over() and seat.number in self._leaders():
            had_no_place = not removal.in_playoff if seat.number in self.tied else seat.away
            if self._leaders() == [seat.number] or not (self.tied and had_no_place):
                self._start_over()

    def _start_over(self):
        self.tied = []
        if self.status == "finished":
            self.winners = self._leaders()
            return
        for number in self.playoff:
            self._seat(number).throws = []
        self.status, self.round, self.playoff = "playing", self.last + 1, {}
        self.thrower = None

    def _go_on(self):
        if self.status == "playoff" and not self.playoff:
            self._start_over()
        present = [seat for seat in self.seats if seat.present]
        behind = self._catching_up()
        for seat in present:
            seat.makes_up &= seat in behind
        if self.status == "playing" and not self._owing():
            if self._straight() or self.round > self.last:
                if present and not self._catching_up():
                    self._settle()
            elif any(self.round in seat.cells for seat in present):
                self._close_round()
                self._go_on()
        if self.status == "playoff" and len(self.playoff) > 1 and not self._owing():
            hitters = [number for number, hit in self.playoff.items() if hit]
            self.playoff = dict.fromkeys(hitters or self.playoff)
            self._next_round()
        if self.status == "playoff" and len(self.playoff) == 1:
            self._seat(*self.playoff).throws, self.thrower = [], None
            if not self._catching_up():
                self._finish(list(self.playoff))
        if not self.thrower and (owing := self._owing()):
            clockwise = self.seats[self.place :] + self.seats[: self.place]
            self.thrower = next(seat for seat in clockwise if seat in owing)
            self.place = self.seats.index(self.thrower)

    def _close_round(self):
        for seat in self.seats:
            if seat.present and seat.owed and self._to_make_up(seat):
                seat.owed.add(self.round)
            if seat.removal and not seat.away:
                seat.removal.rounds.add(self.round)
        self._next_round()

    def _next_round(self):
        self.round, self.thrower, self.place = self.round + 1, None, 0

    def _settle(self):
        present = [number for number in self._leaders() if self._seat(number).present]
        if len(self._leaders()) == 1 or self.terms.ties == "share" or not present:
            self._finish(self._leaders())
            return
        self.status, self.round, self.playoff = "playoff", self.last, dict.fromkeys(present)
        self.tied = self._leaders()
        self._next_round()

    def _finish(self, winners):
        self.final_entrants = self.entrants()
        self.status, self.winners, self.playoff = "finished", winners, {}
        for seat in self.seats:
            seat.throws = []
            if not seat.removed:
                seat.owed = set()

    def _close_turn(self, seat, round, hit):
        if round > self.last:
            self.playoff[seat.number] = hit
        else:
            self._write(seat, round, hit)
            if hit and self._sheet_is_over() and seat.number in self._leaders():
                self._start_over()
        seat.throws = []
        if seat is self.thrower:
            self.thrower = None

    def _write(self, seat, round, hit):
        seat.cells[round] = self.terms.rules.rounds[round - 1].points if hit else 0

    def _let_go(self, seat):
        if seat.throws and (turn := self.turns().get(seat.number)):
            self._close_turn(seat, turn[0], False)
        if seat is self.thrower:
            self.thrower = None

    def _owing(self):
        if self.status == "playoff" and len(self.playoff) > 1:
            return [seat for seat in self.seats if self.playoff.get(seat.number, False) is None]
        if self.status != "playing":
            return []
        present = [seat for seat in self.seats if seat.present]
        if self._straight():
            may = [seat for seat in present if seat.owed or not seat.too_late]
            return [seat for seat in may if self._blanks(seat)]
        behind = self._catching_up()
        return [seat for seat in present if self.round in self._blanks(seat) and seat not in behind]

    def _catching_up(self):
        return [seat for seat in self.seats if seat.present and self._to_make_up(seat)]

    def _to_make_up(self, seat):
        if self.status == "lobby" or self._straight():
            return []
        blanks = [each for each in self._blanks(seat) if each < self.round or self._sheet_is_over()]
        may_play_all = self.terms.latecomers == "catch-up" or seat.makes_up
        if may_play_all and self.status == "playing" and not seat.too_late:
            return blanks
        return [each for each in blanks if each in seat.owed]

    def _sheet_is_over(self):
        return self.status in ("playoff", "finished")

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
