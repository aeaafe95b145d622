"""One table, played at random through HTTP and the live socket alone."""

import json
from random import Random

from tests.support.client import open_table
from tests.walk.moves import ACTIONS, NAMES, REQUESTS, TERMS
from tests.walk.screens import Screen

_PHASE = {"lobby": 0, "playing": 1, "playoff": 1, "finished": 2}
_NO_TURN = {"seat": 1, "round": 1, "throw": 1, "dice": None}


class Walker:
    """`table` is the table as last read, and `steps` tells all that was sent to it.

    The `witness` is the address of a second server on the same data, which is sent no moves.
    """

    def __init__(self, http, witness, seed, *, real_dice, lesson):
        self.random = Random(seed)
        options = {name: self.pick(*values) for name, values in TERMS.items()}
        options |= {"real_dice": real_dice, "players": NAMES[: self.pick(2, 3)]}
        options |= {} if real_dice else {"seed": str(seed)}
        if lesson:
            options |= {"rules": "chicago", "order": "together", "settings": {"follows_plan": True}}
        self.address = open_table(str(http.base_url), **options)
        self.at_witness = self.address.via(witness)
        self.steps = [f"open {json.dumps(options)}"]
        self.accepted, self.struck, self._called_off = set(), set(), set()
        self.host, self.tokens, self.claim = self.address.token, {}, 1
        self.team_round = {"round": 1}
        # Every seat that the table has had, the removed ones too.
        self.seats = set()
        self._http = http
        self.read()
        self.screens = [Screen(self.address), Screen(self.address, (1, 2))]

    def close(self):
        for screen in self.screens:
            screen.close()

    def read(self):
        self.table = self.get("api/tables/{code}").json()
        self.seats.update(self.listed())
        return self.table

    def choose_move(self):
        moves, phase = ACTIONS | REQUESTS, _PHASE[self.table["status"]]
        weights = [often[phase] for often, _ in moves.values()]
        return self.random.choices(list(moves), weights)[0]

    def make(self, move):
        """Tries a move of `ACTIONS` or `REQUESTS`, and says whether it was accepted."""
        if move in REQUESTS:
            accepted = REQUESTS[move][1](self)
        else:
            fields = ACTIONS[move][1](self)
            own = self.tokens.get(fields.get("seat")) if self.chance(0.3) else None
            accepted = self.act(move, fields, own)
        if accepted:
            self._note_what_counts(move, fields if move in ACTIONS else {})
            self.accepted.add(move)
        return accepted

    def _note_what_counts(self, move, fields):
        if move == "strike":
            self.struck ^= {fields["number"]}
            self._called_off -= {fields["number"]}
        elif move == "call-off":
            self._called_off.add(self.table["game"])
            self.struck.add(self.table["game"])
        elif move == "undo" and self.table["game"] in self._called_off and self.read()["round"]:
            self._called_off.remove(self.table["game"])
            self.struck.remove(self.table["game"])

    def act(self, type, fields, token=None):
        """Sends an action by either of its two ways, as the host unless given a token."""
        action, token = {"type": type, **fields}, token or self.host
        if self.chance(0.5):
            return self.post("api/tables/{code}/actions", action, token)
        answer = self.pick(*self.screens).ask(token, action)
        return self._note("socket", action, token, answer["status"], answer)

    def post(self, route, body, token=None):
        """Gives the answer, or None for a refusal."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        response = self._http.post(route.format(code=self.address.code), json=body, headers=headers)
        answer = response.text if response.is_server_error else response.json()
        return self._note(route.rpartition("/")[2], body, token, response.status_code, answer)

    def get(self, route, **values):
        response = self._http.get(route.format(code=self.address.code, **values))
        assert not response.is_server_error, f"{response.url} gave {response.status_code}."
        return response

    def _note(self, way, body, token, status, answer):
        sender = "host" if token == self.host else "guest"
        self.steps.append(f"{sender} by {way}: {json.dumps(body)} → {status}")
        assert status < 500, f"The server failed: {answer}"
        assert status != 400, f"The walk sent something that the server cannot read: {answer}"
        return answer if status < 300 else None

    # The moves make their choices with these.

    def pick(self, *options):
        return self.random.choice(options)

    def chance(self, of):
        return self.random.random() < of

    def some_of(self, choices):
        """One or two of these fields, each with one of its values."""
        names = self.random.sample(list(choices), self.pick(1, 2))
        return {name: self.pick(*choices[name]) for name in names}

    def listed(self):
        return [player["seat"] for player in self.table["players"]]

    def seat(self):
        return self.pick(*sorted(self.seats), *self.listed() * 3)

    def turn(self):
        return self.pick(*self.table["turns"] or [_NO_TURN])

    def new_token(self):
        return self.random.randbytes(12).hex()
