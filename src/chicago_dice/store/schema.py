"""The tables of each format, and the steps from one format to the next.

New data is made in format 1 and migrated like any other, so there is one way to each format.
"""

import secrets
from collections.abc import Sequence
from typing import Any, Protocol

from chicago_dice.errors import StoreError

# A change to the schema, or to the meaning of an entry, needs a new format and a migration.
FORMAT = 3

_FORMAT_1 = (
    "chicago_facts (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "chicago_tables (code TEXT PRIMARY KEY, version BIGINT NOT NULL,"
    " game BIGINT NOT NULL, active DOUBLE PRECISION NOT NULL)",
    "chicago_entries (code TEXT, game BIGINT, version BIGINT, body TEXT NOT NULL,"
    " PRIMARY KEY (code, game, version))",
)

# A release checks the format only as it starts. So each step renames a column without which
# no table can be read or written: an older server that still runs then fails, and misreads nothing.
_STEPS_TO = {
    2: (
        "ALTER TABLE chicago_tables RENAME COLUMN game TO latest_game",
        "ALTER TABLE chicago_tables ADD COLUMN recap BIGINT NOT NULL DEFAULT 0",
    ),
    3: ("ALTER TABLE chicago_tables RENAME COLUMN recap TO latest_recap",),
}


class Sql(Protocol):
    """A connection that takes `?` for its parameters."""

    def query(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]: ...


def migrate(sql: Sql, found: int, table_options: str = "") -> None:
    """Brings data of the format `found`, or 0 for an empty database, to `FORMAT`.

    The caller finds the format, calls this and notes the new one, all in one locked transaction.
    """
    if not found:
        for table in _FORMAT_1:
            sql.query(f"CREATE TABLE {table} {table_options}")
        sql.query("INSERT INTO chicago_facts VALUES ('id', ?)", (secrets.token_hex(8),))
    for format, steps in _STEPS_TO.items():
        if format > found:
            for step in steps:
                sql.query(step)


def check_format(found: int, where: str) -> None:
    if found > FORMAT:
        raise StoreError(
            f"{where} was written by a newer release of Chicago (format {found}; this one reads"
            f" format {FORMAT}). Upgrade, or choose other data with --data."
        )
