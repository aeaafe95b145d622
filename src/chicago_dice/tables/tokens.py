"""Who holds which token. A table keeps only their hashes."""

import hashlib
import secrets
from collections import Counter

from chicago_dice.tables.notes import HOST, Keyed

# Stands in for a host's token on the server's own machine, whose owner can open the data anyway.
# It is known by its identity, so sending the same text gains nothing.
OWNER = "the owner of the data"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Tokens:
    def __init__(self) -> None:
        self.seat_by_digest: dict[str, int] = {}
        # The hash of each seat's token, for the seats that have a device of their own.
        self.devices: dict[int, str] = {}
        # How often each seat has been taken from a device in this game.
        self.hand_overs: Counter[int] = Counter()

    def seat_of(self, token: str | None) -> int | None:
        """The token's seat, `HOST` for a host's, or None for a stranger's."""
        if token is OWNER:
            return HOST
        return self.seat_by_digest.get(digest_of(token)) if token else None

    def give(self, seat: int, digest: str) -> None:
        if seat != HOST:
            self.take_back(seat)
            self.devices[seat] = digest
        self.seat_by_digest[digest] = seat

    def take_back(self, seat: int) -> None:
        if digest := self.devices.pop(seat, None):
            self.seat_by_digest.pop(digest, None)
            self.hand_overs[seat] += 1

    def as_notes(self) -> list[Keyed]:
        return [Keyed(seat, digest) for digest, seat in self.seat_by_digest.items()]
