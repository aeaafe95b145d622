"""Which address a visitor counts as, and how many tables that address may open or guess at."""

from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from weakref import WeakKeyDictionary

from starlette.requests import HTTPConnection

from chicago_dice import limits
from chicago_dice.allowance import Allowance
from chicago_dice.errors import ChicagoError, NotFoundError, NoTokenError
from chicago_dice.phrases import phrase
from chicago_dice.tables.registry import Registry
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.tables.view.public import identity

_HOUR = 3600


class TableAccess:
    """Shows visitors to their tables, and slows down those who open or guess too many."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._openings = Allowance(
            limits.TABLES_AN_HOUR,
            _HOUR,
            phrase("Too many tables were opened from your address. Wait a minute."),
        )
        self._guesses = Allowance(
            limits.WRONG_CODES_AN_HOUR,
            _HOUR,
            phrase("Too many wrong codes came from your address. Wait a minute."),
        )
        self._visitors: WeakKeyDictionary[RunningTable, set[str]] = WeakKeyDictionary()

    def registry_for_opening(self, request: HTTPConnection) -> Registry:
        self._openings.take(address_of(request))
        return self._registry

    async def table(self, request: HTTPConnection, code: str, token: str | None) -> RunningTable:
        """An address that has guessed too often keeps the tables that it knew or has tokens for."""
        address, table = address_of(request), self._registry.table(code)
        request.scope["names_a_code"] = True
        visitors = self._visitors.setdefault(table, set())
        if address not in visitors and self._guesses.is_spent(address):
            await self._check_token(table, token)
        visitors.add(address)
        return table

    async def _check_token(self, table: RunningTable, token: str | None) -> None:
        if token is None:
            raise self._guesses.refusal()
        try:
            await table.ask(token, identity, token)
        except (NotFoundError, NoTokenError):
            raise self._guesses.refusal() from None

    def note_refusal(self, request: HTTPConnection, refusal: ChicagoError) -> None:
        """Only what could be a code is a guess: browsers also ask for such as /favicon.ico."""
        if request.scope.get("names_a_code") and refusal.code in ("no_such_table", "table_closed"):
            self._guesses.spend(address_of(request))


def address_of(request: HTTPConnection) -> str:
    client = request.scope.get("client")
    return _household(client[0]) if client else ""


@lru_cache(maxsize=16_384)
def _household(address: str) -> str:
    """One IPv6 line has a whole /64 of addresses, which count as one."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return address
