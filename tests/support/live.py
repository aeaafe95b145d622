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


class Picture:
    def fold(self, message):
        if "table" in message:
            self._head, self.stage = dict(message["table"]), {}
            self._rows = {row["seat"]: row for row in self._head["players"]}
            self._turns = {turn["seat"]: turn for turn in self._head["turns"]}
        self._head |= {"version": message["version"], **message.get("head", {})}
        self.stage |= message.get("stage", {})
        self._rows |= {row["seat"]: row for row in message.get("players", [])}
        self._rows = {seat: self._rows[seat] for seat in message.get("order", self._rows)}
        self._turns |= {int(seat): turn for seat, turn in message.get("turns", {}).items()}
        if "winner_count" not in self.stage:
            self._head["winners"] = self.stage["winners"]
        elif "won" in message or self._head["status"] != "finished":
            self._head["winners"] = message.get("won", [])

    def table(self):
        players = [row for row in self._rows.values() if not row.get("removed")]
        turns = [self._turns[row["seat"]] for row in players if self._turns.get(row["seat"])]
        return self._head | {"players": players, "turns": turns}
