"""The list of features, and the types that follow from it: of actions, entries and settings."""

from collections.abc import Iterable, Iterator
from typing import Any, NewType, Union, get_args, get_type_hints

import msgspec

from chicago_dice.game import events as ev
from chicago_dice.game.rules import SIDES
from chicago_dice.tables import actions, notes
from chicago_dice.tables.feature import Feature
from chicago_dice.tables.settings import PUBLIC, Settings, TableSettings

_FACES = frozenset(range(1, SIDES + 1))


def fields_marked(struct: type[msgspec.Struct], mark: str) -> set[str]:
    hints = get_type_hints(struct, include_extras=True)
    return {name for name in struct.__struct_fields__ if mark in get_args(hints[name])}


class FeatureSet:
    """Each feature may use those before it, and is asked after them."""

    def __init__(self, *listed: tuple[type[Feature], Iterable[type[actions.Action]]]) -> None:
        self.features = features = [feature for feature, _ in listed]
        self.settings: list[type[Settings]] = [
            TableSettings,
            *(type(feature.settings) for feature in features),
        ]
        public = {name for group in self.settings for name in fields_marked(group, PUBLIC)}
        self.configured: type[notes.Configured] = self._with_settings(notes.Configured)
        self.configure: type[actions.Configure] = self._with_settings(actions.Configure)

        plain = [*actions.ACTIONS, *(each for _, own in listed for each in own)]
        self.actions = (*plain, self.configure)
        # Its decoder is looked up at every throw, and a bare union is slow to hash.
        self.any_action: Any = NewType("AnyAction", _union(self.actions))
        self.public_action = _union(
            [
                *(each for each in plain if each.public),
                self._with_settings(actions.Configure, public),
            ]
        )

        own_notes = (each for feature in features for each in feature.NOTES)
        self.notes = (*notes.NOTES, self.configured, *own_notes)
        self._decode = msgspec.json.Decoder(_union([ev.Event, *self.notes])).decode

    def read_entry(self, body: str | bytes | msgspec.Raw) -> notes.Entry:
        """A face that no die has could be folded, but the odds and the coach would fail on it."""
        entry: notes.Entry = self._decode(body)
        if isinstance(entry, ev.Thrown) and not _FACES.issuperset(entry.dice):
            raise ValueError(f"No dice show {entry.dice}.")
        return entry

    def read_recap(self, recap: dict[str, msgspec.Raw]) -> Iterator[notes.Entry]:
        """Format 2 kept some state beside the `notes`. Each such field is read as a note too."""
        yield from map(self.read_entry, msgspec.json.decode(recap["notes"], type=list[msgspec.Raw]))
        for kind in sorted(recap.keys() - {"notes"}):
            yield self.read_entry(msgspec.json.encode({"type": kind, "kept": recap[kind]}))

    def _with_settings(self, base: Any, only: set[str] | None = None) -> Any:
        """The same struct, with an optional field for each setting."""
        fields = [
            (name, kind | None, None)
            for group in self.settings
            for name, kind in get_type_hints(group, include_extras=True).items()
            if name in group.__struct_fields__ and (only is None or name in only)
        ]
        tag, words = base.__struct_config__.tag, {"__doc__": base.__doc__}
        return msgspec.defstruct(base.__name__, fields, bases=(base,), tag=tag, namespace=words)


def _union(types: Iterable[Any]) -> Any:
    return Union[tuple(types)]  # noqa: UP007
