"""What the walk can do at a table. A new action joins it with one row in `ACTIONS`.

A row has the action's `type`, how often to try it in the lobby, in play and after the end, and a
function from the walker to the action's fields. The fields should often be right and sometimes not:
the table may refuse them, but must accept each action at least once.
"""

from chicago_dice.features.lesson.plan import PLACES, SLIDES

NAMES = ("Ana", "Ben", "Cy", "Dee", "Éva", "<b>Fay</b>", "李", "O'Hara")
TEAMS = ("Red", "Blue", "Owls")
RULES = (
    "chicago",
    "quick",
    "point+quick",
    "double-roll+quick+one-point",
    "three-dice+quick+seven-last+twelve-rounds",
    {"name": "One round", "rounds": [{"target": 7}]},
    {"name": "Sevens", "rounds": [{"target": 7, "dice": 3, "rerolls": [2, 1]}, {"target": 7}]},
    {"name": "Steep", "rounds": [{"target": 6, "points": 1}, {"target": 7}, {"target": 6}]},
)
TERMS = {
    "rules": RULES,
    "order": ("clockwise", "straight", "together"),
    "ties": ("share", "playoff"),
    "latecomers": ("current", "catch-up"),
}
SETTINGS = {
    "turn_seconds": (0, 600),
    "paused": (True, False),
    "locked": (True, False, False),
    "coach": (True, False),
    "names": ("typed", "typed", "listed", "made-up"),
    "filter_names": (True, False),
    "cheers": (True, True, False),
    "guesses": (True, True, False),
    "title": ("", "Friday", "=1+1"),
    "scoring": ("points", "places"),
    "waits": (True, False),
    "lesson_on_tv": (True, False),
}
PAGES = (
    "api/tables/{code}/chances",
    "api/tables/{code}/games/{game}.csv",
    "api/tables/{code}/games/{game}/throws.csv",
    "api/tables/{code}/standings.csv",
    "{code}",
    "{code}/tv",
    "api/pages/{code}/standings",
    "api/pages/{code}/lesson",
    "api/pages/{code}/slide",
    "api/pages/{code}/fair",
    "api/pages/{code}/results",
    "api/pages/{code}/seats",
)


def throw(w):
    turn = w.turn()
    fields = {name: turn[name] for name in ("seat", "round", "throw")}
    # A playoff is thrown like the last round.
    count = w.table["rounds"][: turn["round"]][-1]["dice"]
    positions = range(1, count + 1)
    if turn["dice"]:
        positions = fields["reroll"] = sorted(w.random.sample(positions, turn["may_reroll"]))
    if w.table["real_dice"]:
        faces = dict(enumerate(turn["dice"] or (), 1))
        faces |= {position: w.random.randint(1, 6) for position in positions}
        fields["dice"] = list(faces.values())
    return fields


def stand(w):
    turn = w.turn()
    return {"seat": turn["seat"], "round": turn["round"]}


def mark(w):
    correction = {"seat": w.seat(), "round": w.random.randint(1, w.table["round"] or 2)}
    return w.pick(stand(w), correction) | {"hit": w.chance(0.5)}


def tally(w):
    hits = [seat for seat in w.listed() if w.chance(0.4)]
    return {"round": w.table["round"] or 1, "hits": hits}


def come_back(w):
    present = {player["seat"] for player in w.table["players"] if not player["away"]}
    gone = sorted(w.seats - present) or [w.seat()]
    return {
        "seat": w.pick(*gone),
        **w.pick({}, {"make_up": True}, {"restore": True}, {"restore": True}),
    }


def look(w):
    return {"seat": w.seat(), "picture": w.pick("cat", "owl"), "colour": w.random.randrange(12)}


def guess(w):
    questions = w.screens[0].view["parts"]["guesses"]["open"]
    question = w.pick(*questions or [{"round": 1, "ranges": [{"least": 0, "most": 0}]}])
    chosen = w.pick(*question["ranges"])
    hits = {"least": chosen["least"], "most": chosen["most"]}
    return {"seat": w.seat(), "round": question["round"], "hits": hits}


def name_team(w):
    old, new = {"team": w.pick(*TEAMS)}, {"name": w.pick(*TEAMS)}
    return w.pick(old, new, old | new)


def slide_at(w):
    w.screens[0].catch_up(w.table["version"])
    return SLIDES[PLACES[w.screens[0].view["parts"]["lesson"]["slide"] or "join"]]


def turn_slide(w):
    return {"slide": slide_at(w).name, "way": w.pick("next", "next", "next", "back", "skip")}


def answer_task(w):
    task = slide_at(w).task
    return {"seat": w.seat(), "task": task.name if task else "", "reply": w.pick(1, 2, [5], "Hm")}


def tally_team(w):
    """Puts somebody who has a turn in a team, and enters that turn with the team's key."""
    turn, team = w.turn(), w.pick(*TEAMS)
    w.act("team", {"seat": turn["seat"], "team": team})
    link = w.post("api/pages/{code}/team-links", {"team": team}, w.host)
    w.read()
    w.team_round = {"round": turn["round"], "key": link["token"] if link else ""}
    return w.team_round | {w.pick("hits", "misses"): [turn["seat"]]}


def go_on(w):
    """Sometimes it first turns the waits on, or there might never be one to end."""
    if w.chance(0.2):
        w.act("configure", {"waits": True})
    return {"round": w.read()["round"] or 1}


def nothing(w):
    return {}


def any_seat(w):
    return {"seat": w.seat()}


def latest_claim(w):
    return {"claim": w.claim}


ACTIONS = {
    "throw": ((0.2, 30, 0.2), throw),
    "stand": ((0, 4, 0), stand),
    "mark": ((0, 8, 4), mark),
    "tally": ((0, 3, 0.2), tally),
    "undo": ((0.2, 5, 4), nothing),
    "leave": ((1, 3, 1), any_seat),
    "return": ((3, 7, 3), come_back),
    "remove": ((1, 3, 2), any_seat),
    "withdraw": ((3, 0.2, 0.2), any_seat),
    "start": ((8, 0.2, 0.2), nothing),
    "end": ((0.2, 1, 0.2), nothing),
    "rematch": ((0.2, 0.2, 10), lambda w: {"lobby": w.chance(0.6)}),
    "terms": ((4, 0.2, 0.2), lambda w: w.some_of(TERMS)),
    "order": ((3, 0.2, 0.2), lambda w: {"order": w.pick(*TERMS["order"])}),
    "reorder": ((2, 0.2, 0.2), lambda w: {"seats": w.random.sample(w.listed(), len(w.listed()))}),
    "shuffle": ((2, 0.2, 0.2), nothing),
    "add": ((2, 0.5, 0.5), lambda w: w.some_of({"name": NAMES, "bot": (None, None, "casual")})),
    "rename": ((1, 1, 1), lambda w: {"seat": w.seat(), "name": w.pick(*NAMES)}),
    "autoplay": ((1, 1, 1), lambda w: {"seat": w.seat(), "on": w.chance(0.5)}),
    "look": ((1, 1, 1), look),
    "cheer": ((1, 1, 1), lambda w: {"seat": w.seat(), "picture": w.pick("heart", "wow")}),
    "guess": ((3, 8, 0.2), guess),
    "recall-guesses": ((0.2, 0.2, 0.2), any_seat),
    "configure": ((2, 2, 2), lambda w: w.some_of(SETTINGS)),
    "strike": (
        (1, 1, 2),
        lambda w: {"number": w.random.randint(1, w.table["game"]), "struck": w.chance(0.6)},
    ),
    "call-off": ((0.2, 0.6, 0.2), nothing),
    "programme": ((2, 0.2, 0.2), lambda w: {"on": w.chance(0.7)}),
    "crown": ((1, 0.2, 3), lambda w: {"on": w.chance(0.7)}),
    "hand-over": ((1, 1, 1), lambda w: latest_claim(w) | {"grant": w.chance(0.7)}),
    "hand-over-all": ((1, 1, 1), latest_claim),
    "free": ((1, 1, 1), any_seat),
    "excuse-missing": ((0.5, 0.5, 0.5), nothing),
    "team": ((1, 1, 1), lambda w: {"seat": w.seat(), "team": w.pick(None, *TEAMS)}),
    "add-to-team": ((1, 0.5, 0.5), lambda w: {"name": w.pick(*NAMES), "team": w.pick(*TEAMS)}),
    "team-tally": ((0, 3, 0.2), tally_team),
    "team-undo": ((0.2, 4, 2), lambda w: w.team_round),
    "list-teams": ((1, 0.5, 1), lambda w: {"teams": {w.seat(): w.pick(None, *TEAMS)}}),
    "name-team": ((1, 0.5, 1), name_team),
    "deal-teams": ((1, 0.5, 1), lambda w: {"names": TEAMS[: w.pick(0, 2, 3)]}),
    "turn-slide": ((4, 4, 4), turn_slide),
    "answer-task": ((3, 3, 3), answer_task),
    "count-hands": ((1, 1, 1), lambda w: {"task": "two", "counts": [w.pick(0, 4), 1, 2]}),
    "go-on": ((0, 4, 0), go_on),
}


def join(w):
    token = w.new_token()
    who = w.pick({"name": w.pick(*NAMES)}, {"name": w.pick(*NAMES)}, {"seat": w.seat()})
    if seated := w.post("api/tables/{code}/players", who | {"token": token}):
        w.tokens[seated["seat"]] = token
    return seated


def claim(w):
    token = w.new_token()
    name = w.pick("Nobody", *(player["name"] for player in w.table["players"]))
    if asked := w.post("api/tables/{code}/claims", {"name": name, "token": token}):
        w.claim, w.tokens[asked["seat"]] = asked["claim"], token
    return asked


def share_hosting(w):
    if link := w.post("api/pages/{code}/hosts", {}, w.host):
        w.host = link["token"]
    return link


def take_team_link(w):
    link = w.post("api/pages/{code}/team-links", {"team": w.pick(*TEAMS)}, w.host)
    taking = link and {"key": link["token"], "everyone": w.chance(0.5)}
    if tokens := taking and w.post("api/pages/{code}/team-seats", taking):
        w.tokens |= {int(seat): token for seat, token in tokens.items()}
    return tokens


def read_page(w):
    return w.get(w.pick(*PAGES), game=w.random.randint(1, w.table["game"])).is_success


# The moves that have routes of their own. Each gives something true if it was accepted.
REQUESTS = {
    "join": ((4, 1.5, 1), join),
    "claim": ((2, 2, 2), claim),
    "share hosting": ((0.5, 0.5, 0.5), share_hosting),
    "take a team link": ((1, 1, 1), take_team_link),
    "read a page": ((1, 2, 3), read_page),
}
