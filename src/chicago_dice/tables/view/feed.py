"""Tells a table's watchers. A change is encoded once for all who get the same."""

import time
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import chain
from typing import Any

from chicago_dice.tables.actions import Signal
from chicago_dice.tables.changes import Changes
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.view import messages
from chicago_dice.tables.view.forecast import Outlook
from chicago_dice.tables.view.live_view import LiveView
from chicago_dice.tables.view.messages import Message, News, encode
from chicago_dice.tables.view.watcher import Watcher

# Up to `_CALM` watchers hear of every commit. Beyond that messages are merged, so that all
# together get about `_SENDS_A_SECOND`, unless somebody would wait more than `_LONGEST_GAP`.
_CALM = 250
_SENDS_A_SECOND = 4000
_LONGEST_GAP = 0.6
# A phone gets the first chances after its own seats have changed. Others' throws move its chances
# little in a crowd, so all phones get them at most this often: so long for each phone past a few.
_FEW_PHONES, _CHANCES_GAP_A_PHONE, _LONGEST_CHANCES_GAP = 8, 0.25, 15


class Feed:
    """It is only ever shown a state whose every change is saved."""

    def __init__(self) -> None:
        self.watched = False
        self._screens: set[Watcher] = set()
        self._phones: dict[Watcher, frozenset[int]] = {}
        self._tvs = 0
        self._owes_news_of_tv = False
        # Kept only while somebody watches.
        self._view: LiveView | None = None
        self._version = 0
        self._unsent: Changes | None = None
        self._sent_at = 0.0
        self._whole_table: tuple[dict[int, float], str] | None = None
        self._outlook = self._outlook_sent = Outlook()
        # The version at which each seat changed, until its phone has had chances as new as that.
        self._owed_chances: dict[int, int] = {}
        self._chances_for_all_at = 0.0

    def watchers(self) -> Iterable[Watcher]:
        return chain(self._screens, self._phones)

    def add(self, watcher: Watcher) -> None:
        self.watched = True
        if watcher.seats is None:
            self._screens.add(watcher)
        else:
            self._phones[watcher] = watcher.seats
        if watcher.is_tv:
            self._count_tvs(self._tvs + 1)

    def remove(self, watcher: Watcher) -> None:
        self._screens.discard(watcher)
        self._phones.pop(watcher, None)
        self.watched = bool(self._screens or self._phones)
        if watcher.is_tv:
            self._count_tvs(self._tvs - 1)

    def note(self, table: TableState, changes: Changes) -> None:
        """Takes in a commit. A new game, or a state that was loaded again, starts all afresh."""
        if not (self.watched and self._view and self._view.game is table.game):
            self._view = self._unsent = None
            for watcher in self.watchers():
                watcher.start_afresh()
        elif self._version != table.version:
            self._whole_table = None
            self._view.outdate(changes)
            if self._unsent:
                self._unsent.add(changes)
            else:
                self._unsent = changes
        self._version = table.version

    def note_outlook(self, outlook: Outlook) -> None:
        """New win chances go out with the next message, or in one of their own."""
        if outlook is not self._outlook:
            self._outlook, self._whole_table = outlook, None
            self._unsent = self._unsent or Changes()

    def seconds_to_wait(self) -> float | None:
        """How long until the next message is due, or None if there is nothing to tell."""
        if self._unsent is None:
            return None
        watchers = len(self._screens) + len(self._phones)
        gap = min((watchers - _CALM) / _SENDS_A_SECOND, _LONGEST_GAP)
        return max(self._sent_at + gap - time.monotonic(), 0)

    def slow_work(self, table: TableState) -> Callable[[], None] | None:
        """Bringing the view up to date, if on the event loop that would stall other tables."""
        if self.watched and self._view_of(table).is_far_behind():
            return partial(self._view_of(table).update, table)
        return None

    def greet(self, table: TableState, watcher: Watcher, clock: dict[int, float]) -> str:
        """Those who come for the whole table between two commits share one text."""
        view, seats = self._view_of(table), watcher.seats
        if seats is None and self._whole_table and self._whole_table[0] == clock:
            text = self._whole_table[1]
        else:
            message = messages.greeting(table, view, seats)
            message.clock, message.chances = clock, self._outlook.shown(table, seats) or None
            message.has_tv = True if self._tvs else None
            text = encode(message)
            if seats is None:
                self._whole_table = clock, text
        watcher.stale, watcher.version = False, table.version
        return text

    def send(self, table: TableState) -> None:
        changes, self._unsent, self._sent_at = self._unsent, None, time.monotonic()
        if changes is None:
            return
        outlook = self._outlook if self._outlook is not self._outlook_sent else None
        self._outlook_sent = self._outlook
        if self._owes_news_of_tv:
            self._owes_news_of_tv = False
            _post_aside(self.watchers(), has_tv=bool(self._tvs))
        on_tv = bool(self._tvs) and not table.game.progress.round
        news = News(table, self._view_of(table), changes, on_tv=on_tv)
        if self._screens:
            self._send_to_screens(news, outlook.shown(table, None) if outlook else None)
        if self._phones:
            self._send_to_phones(table, news, outlook)

    def show(self, signal: Signal, saved_version: int) -> None:
        """Tells the screens that have kept up. The news of `saved_version` may be yet to come."""
        kept_up = (watcher for watcher in self._screens if not watcher.outbox)
        _post_aside(kept_up, signal=signal, signalled_at=saved_version)

    def _count_tvs(self, count: int) -> None:
        """All hear of the first TV to come and the last to go, with the next message."""
        if self._view and bool(count) != bool(self._tvs):
            self._owes_news_of_tv, self._whole_table = True, None
            self._unsent = self._unsent or Changes()
        self._tvs = count

    def _view_of(self, table: TableState) -> LiveView:
        if self._view is None:
            self._view, self._whole_table, self._chances_for_all_at = LiveView(table), None, 0.0
        return self._view

    def _send_to_screens(self, news: News, chances: dict[int, float] | None) -> None:
        version, message = news.version, news.for_screens()
        message.chances = chances
        text = encode(message)
        only_chances = encode(Message(version, chances=chances)) if chances else None
        for watcher in self._screens:
            if watcher.version < version:
                watcher.post(version, text)
            elif only_chances:
                watcher.post(version, only_chances)

    def _send_to_phones(self, table: TableState, news: News, outlook: Outlook | None) -> None:
        version, shared = news.version, news.for_any_phone()
        text, due = encode(shared), self._take_due_chances(news, outlook)
        concerned = news.seats.keys() | due
        needed = version if shared.parts else table.quiet_since
        for watcher, seats in self._phones.items():
            if concerned.isdisjoint(seats):
                if watcher.version < needed or (watcher.version < version and news.is_about(seats)):
                    watcher.post(version, text)
                watcher.version = version
                continue
            chances = outlook.shown(table, seats) if outlook and due & seats else None
            if watcher.version < version:
                own = news.for_one_phone(shared, seats)
                own.chances = chances
                watcher.post(version, encode(own))
            elif chances:
                watcher.post(version, encode(Message(version, chances=chances)))

    def _take_due_chances(self, news: News, outlook: Outlook | None) -> set[int]:
        """The seats whose phones get this outlook."""
        owed = self._owed_chances
        owed.update(dict.fromkeys(news.seats, news.version))
        if outlook is None:
            return set()
        self._owed_chances = {
            seat: since for seat, since in owed.items() if since > outlook.version
        }
        if self._sent_at < self._chances_for_all_at:
            return owed.keys() - self._owed_chances.keys()
        gap = (len(self._phones) - _FEW_PHONES) * _CHANCES_GAP_A_PHONE
        self._chances_for_all_at = self._sent_at + min(gap, _LONGEST_CHANCES_GAP)
        return set(outlook.chances)


def _post_aside(watchers: Iterable[Watcher], **fields: Any) -> None:
    """Sends what is no part of the log. Each watcher stays at its own version."""
    text_at = cache(lambda version: encode(Message(version, **fields)))
    for watcher in watchers:
        watcher.post(watcher.version, text_at(watcher.version))
