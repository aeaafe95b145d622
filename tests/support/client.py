"""A table as an outside program sees it, through the HTTP API."""

import httpx

from tests.support.waiting import PATIENCE_SECONDS, wait_until

__all__ = ["Table", "http", "open_table", "wait_until"]

# No connection is kept, so a client outlives any restart of its server.
http = httpx.Client(
    trust_env=False, timeout=PATIENCE_SECONDS, limits=httpx.Limits(max_keepalive_connections=0)
)


def open_table(url, **options):
    """Opens a table on the server at `url`. The options are the body of the request."""
    opened = _body(http.post(f"{url}/api/tables", json=options), 201)
    return Table(url, opened["code"], opened["token"])


class Table:
    """Acts with the host's token unless given another. Only `send` lets a refusal through."""

    def __init__(self, url, code, token):
        self.code = code
        self.token = token
        self.api = f"{url}/api/tables/{code}"
        self.page = f"{url}/{code}"
        self.live = f"{self.api.replace('http', 'ws', 1)}/live"

    def via(self, url):
        """The same table through another server."""
        return Table(url, self.code, self.token)

    def read(self):
        return _body(http.get(self.api))

    def record(self, game=1):
        return _body(http.get(f"{self.api}/games/{game}"))

    def join(self, name, **fields):
        """Gives `{seat, token}`."""
        return _body(http.post(f"{self.api}/players", json={"name": name, **fields}), 201)

    def send(self, type, token=None, **fields):
        """Sends an action, and gives the response whatever its status."""
        headers = {"Authorization": f"Bearer {token or self.token}"}
        return http.post(f"{self.api}/actions", json={"type": type, **fields}, headers=headers)

    def act(self, type, token=None, **fields):
        """Sends an action that must be accepted, and gives the answer."""
        return _body(self.send(type, token, **fields))

    def throw(self, turn=None, token=None):
        """Throws digital dice for a turn, by default the first open one. Rerolls the first die."""
        turn = turn or self.read()["turns"][0]
        fields = {name: turn[name] for name in ("seat", "round", "throw")}
        return self.act("throw", token, **fields, **({"reroll": [1]} if turn["dice"] else {}))

    def play_to_the_end(self):
        """Starts if need be, throws for everyone, and gives the finished table."""
        if self.read()["status"] == "lobby":
            self.act("start")
        while (table := self.read())["status"] != "finished":
            assert table["turns"], "The game is not over, yet nobody may throw."
            for turn in table["turns"]:
                self.throw(turn)
        return table


def _body(response, status=200):
    assert response.status_code == status, f"{response.status_code} {response.text}"
    return response.json()
