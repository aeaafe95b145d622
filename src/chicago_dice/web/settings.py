"""How one server was started."""

from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

from chicago_dice.errors import MalformedError


@dataclass(frozen=True, slots=True)
class Settings:
    host: str
    port: int
    public_url: str | None = None
    trusted_proxies: str | None = None
    keep_days: float | None = None
    # Told of each new table's code and joining address.
    announce: Callable[[str, str], None] | None = None


def clean_public_url(typed: str) -> str:
    """The URL without its last slash."""
    try:
        url = urlsplit(typed.strip())
        sound = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        sound = False
    if not sound or url.query or url.fragment or url.username:
        raise MalformedError(
            f"--public-url takes an address such as https://example.org/games, not {typed!r}."
        )
    return url.geturl().rstrip("/")
