"""Which routes are described, and how an address is read."""

import pytest

from tests.support.client import http, open_table

# Generated clients name their functions after these. Each has a route's path and method in it.
PUBLIC_OPERATIONS = {
    "act_api_tables__code__actions_post",
    "health_api_health_get",
    "open_table_api_tables_post",
    "read_table_api_tables__code__get",
    "delete_table_api_tables__code__delete",
    "join_api_tables__code__players_post",
    "claim_api_tables__code__claims_post",
    "me_api_tables__code__me_get",
    "chances_api_tables__code__chances_get",
    "score_sheet_api_tables__code__games__game__csv_get",
    "throws_api_tables__code__games__game__throws_csv_get",
    "record_api_tables__code__games__game__get",
    "standings_api_tables__code__standings_get",
    "standings_csv_api_tables__code__standings_csv_get",
    "roster_api_roster_post",
}


@pytest.fixture
def table(server):
    table = open_table(server.url, players=["Ana", "Ben"])
    table.act("start")
    return table


def test_the_public_routes_are_described_and_no_others(server):
    paths = http.get(f"{server.url}/api/openapi.json").json()["paths"]
    described = {each["operationId"] for methods in paths.values() for each in methods.values()}
    assert described == PUBLIC_OPERATIONS


def test_a_number_may_be_spelled_as_programs_write_it(table):
    for one in ("1", "01", "+1", "1.0"):
        assert http.get(f"{table.api}/games/{one}").status_code == 200
        assert list(http.get(f"{table.api}/chances", params={"seat": one}).json()) == ["1"]


def test_a_bad_number_is_refused_by_name_in_the_readers_language(table):
    for bad in ("one", "1.5", "9" * 5000):
        for name, address in (("game", f"games/{bad}.csv"), ("seat", f"chances?seat={bad}")):
            refusal = http.get(f"{table.api}/{address}", headers={"Accept-Language": "de"})
            assert (refusal.status_code, refusal.json()["error"]) == (400, "malformed")
            assert refusal.json()["message"].endswith(f"{name}: es muss eine ganze Zahl sein.")


def test_a_route_answers_only_its_own_method_and_path(table):
    refusal = http.head(f"{table.api}/standings")
    assert (refusal.status_code, refusal.headers["allow"]) == (405, "GET")
    assert http.get(f"{table.api}/standings/").status_code == 404
