"""The private route by which the home page looks back at any game of a table."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.game import places
from chicago_dice.game.progress import Decision
from chicago_dice.game.state import GameState
from chicago_dice.web.api.openapi import json_response
from chicago_dice.web.requests import number_in, table_at, token_of
from chicago_dice.web.slow_work import runners_of


class Standing(msgspec.Struct):
    seat: int
    name: str
    total: int
    place: int
    won: bool


class Results(msgspec.Struct):
    """Game `game` of the table's `games`, best first. `decided` is None until somebody has won."""

    game: int
    games: int
    status: str
    decided: Decision | None
    players: list[Standing]


async def results(request: Request) -> Response:
    game = number_in(request, "game")
    table, token = await table_at(request), token_of(request)
    games = await table.read(token, lambda state: state.game_number)
    number = games if game is None else game

    async def make() -> Results:
        record = await table.record(token, number)
        replays = runners_of(request).replays
        return await replays.do(lambda: _results(record.replay(), number, games))

    return json_response(await table.once(token, (_results, games), make, number))


def _results(state: GameState, game: int, games: int) -> Results:
    placed, winners = places.places(state), set(places.credited_winners(state))
    players = [
        Standing(each.seat, each.name, each.total, placed.of(each), each.seat in winners)
        for each in places.ranking(state)
    ]
    decided = state.progress.decided_by if winners else None
    return Results(game, games, state.progress.status, decided, players)


ROUTES = [Route("/api/pages/{code}/results", results)]
