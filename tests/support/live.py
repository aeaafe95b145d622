"""A watcher of the live feed that folds its messages into a table, as a page does."""

import json

from websockets.sync.client import connect

from tests.support.waiting import PATIENCE_SECONDS


class Watcher:
    def __init__(self, table, *seats, **options):
        query = "&".join(f"seat={seat}" for seat in seats)
        options = {"proxy": None, "max_size": None, "max_queue": None} | options
        self._connecting = connect(f"{table.live}?{query}", **options)
        self.texts = []

    def __enter__(self):
        self.socket = self._connecting.__enter__()
        self.picture = Picture()
        self.first = self.receive()
        return self

    def __exit__(self, *error):
        self._connecting.__exit__(*error)

    def receive(self):
        self.texts.append(self.socket.recv(PATIENCE_SECONDS))
        message = json.loads(self.texts[-1])
        self.picture.fold(message)
        return message

    def until(self, condition):
        """Reads on until `condition` holds for the table, and gives that table."""
        while not condition(table := self.picture.table()):
            self.receive()
        return table

    def at(self, version):
        return self.until(lambda table: table["version"] >= version)


def fold(view, message):
    """The view after one more message, without what tells of a moment: plays, clocks, chances."""
    if table := message.get("table"):
        view = {"parts": {}, "rows": {str(row["seat"]): row for row in table["players"]}}
    parts, rows = dict(view["parts"]), dict(view["rows"])
    for name, fields in message.get("parts", {}).items():
        parts[name] = parts.get(name, {}) | fields
    for seat, fields in message.get("seats", {}).items():
        both = rows.get(seat, {}) | fields
        rows[seat] = {name: value for name, value in both.items() if value is not None}
    rows = {str(seat): rows[str(seat)] for seat in message.get("order", rows)}
    return {"version": message["version"], "parts": parts, "rows": rows}


class Picture:
    """`parts` has the view's parts; `marks` (all but the API's row) and `chances` go by seat."""

    ROW = ("seat", "name", "away", "total", "scores", "bot", "phone", "removed")
    _view = None

    def fold(self, message):
        if "table" in message:
            self._first, self.chances = message["table"], {}
        self._view = fold(self._view, message)
        self.parts = self._view["parts"]
        if "chances" in message:
            self.chances = {int(seat): chance for seat, chance in message["chances"].items()}

    @property
    def marks(self):
        return {
            row["seat"]: {name: value for name, value in row.items() if name not in self.ROW}
            for row in self._view["rows"].values()
        }

    def table(self):
        """As the API gives it, where all share a game that nobody played."""
        listed = [row for row in self._view["rows"].values() if not row.get("removed")]
        result = self.parts["standings"]["result"]
        all_share = result and not result["winners"]
        now = self.parts["now"] | self.parts["settings"]
        return self._first | {
            **{name: value for name, value in now.items() if name in self._first},
            "version": self._view["version"],
            "players": [{name: row[name] for name in self.ROW if name in row} for row in listed],
            "turns": [
                {"seat": row["seat"], "throw": 1, "dice": [], "may_reroll": 0} | row["turn"]
                for row in listed
                if "turn" in row
            ],
            "winners": [
                row["seat"]
                for row in listed
                if row.get("won") or (all_share and not row.get("unplaced"))
            ],
        }
