"""An action that comes over the socket as `{id, token, action}`, and is answered as a POST is."""

from typing import Any

import msgspec
from starlette.requests import HTTPConnection

from chicago_dice import limits
from chicago_dice.errors import ChicagoError, MalformedError
from chicago_dice.features import FEATURES
from chicago_dice.phrases import phrase
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.web.api.openapi import encode_json
from chicago_dice.web.refusals import status_of, worded
from chicago_dice.web.requests import decode_json, language_of, too_large


class Sent(msgspec.Struct):
    """Each part is judged later, so that a refusal can carry the `id`."""

    id: Any = None
    token: Any = None
    action: msgspec.Raw = msgspec.Raw()


_decode = msgspec.json.Decoder(Sent).decode


def read(text: str) -> Sent | None:
    """None for any other text, which is a ping."""
    try:
        sent = _decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    return sent if sent.action or sent.id is not None else None


async def answer(socket: HTTPConnection, table: RunningTable, sent: Sent) -> str:
    number = sent.id if type(sent.id) is int else None
    try:
        if number is None:
            raise MalformedError(phrase("An action needs a whole number as its id."))
        if len(sent.action) > limits.REQUEST_BYTES:
            raise too_large(limits.REQUEST_BYTES)
        token = sent.token if isinstance(sent.token, str) else None
        made = await table.act(token, decode_json(bytes(sent.action), FEATURES.any_action))
        fields = {"status": 200, **msgspec.to_builtins(made)}
    except ChicagoError as refusal:
        words = msgspec.to_builtins(worded(refusal.code, refusal.message, language_of(socket)))
        fields = {"status": status_of(refusal), "version": table.version, **words}
    return encode_json({"id": number, **fields}).decode()
