"""How one server was started."""

from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import ip_network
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


def check_proxies(typed: str) -> None:
    """uvicorn skips what it cannot read, and all visitors would then count as one address."""
    for each in [] if typed == "*" else typed.split(","):
        try:
            ip_network(each.strip())
        except ValueError:
            raise MalformedError(
                "--trust-proxy takes addresses or networks such as 127.0.0.1,10.0.0.0/8,"
                f" not {each.strip()!r}."
            ) from None
