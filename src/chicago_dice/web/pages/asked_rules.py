"""Rules in a page's address: a spelling, or a table's own rounds as JSON."""

from typing import Any

import msgspec

from chicago_dice.game.rule_sets.variants import as_rules
from chicago_dice.game.rule_sets.written_rules import fit_for_a_table
from chicago_dice.game.rules import Rules
from chicago_dice.web.requests import decode_json

_WRITTEN = msgspec.json.Decoder(dict[str, Any])


def rules_in(text: str) -> Rules:
    asked = decode_json(text.encode(), _WRITTEN) if text.startswith("{") else text
    return fit_for_a_table(as_rules(asked))
