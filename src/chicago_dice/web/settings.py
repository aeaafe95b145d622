"""How one server was started."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from ipaddress import ip_network
from urllib.parse import urlsplit

from chicago_dice.errors import MalformedError


@dataclass(frozen=True)
class Settings:
    host: str
    port: int
    public_url: str | None = None
    trusted_proxies: str | None = None
    keep_days: float | None = None
    # Told of each new table's code and joining address.
    announce: Callable[[str, str], None] | None = None

    @cached_property
    def public_host(self) -> str:
        """As a browser names it in `Origin`; empty without a public URL."""
        return re.sub(r":(80|443)$", "", urlsplit(self.public_url or "").netloc.lower())

    @cached_property
    def sub_path(self) -> str:
        return urlsplit(self.public_url or "").path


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
