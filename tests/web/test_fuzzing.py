"""No request gives a 5xx or a traceback, and every answer is as described."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.support.client import http, open_table
from tests.support.server import Server

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
# With made-up values for these, what is sent is not HTTP, and never reaches the API.
_FRAMING_HEADERS = ("content-length", "transfer-encoding", "connection", "upgrade", "expect")


@pytest.fixture(scope="module")
def fuzzed(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"))
    server.start()
    yield server
    server.stop()
    server.assert_no_traceback()


@pytest.fixture(scope="module")
def description(fuzzed):
    return schemathesis.openapi.from_url(f"{fuzzed.url}/api/openapi.json")


def running_tables(fuzzed):
    tables = [
        open_table(fuzzed.url, rules="point", real_dice=real_dice, players=["Ana", "Ben"])
        for real_dice in (False, True)
    ]
    for table in tables:
        table.act("start")
    return tables


def test_the_api_keeps_to_its_description(description, fuzzed):
    operations = [operation.ok() for operation in description.get_all_operations()]
    assert len(operations) > 10
    for operation in operations:
        examples = 200 if operation.path.endswith("/actions") else 20
        cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)
        fuzz = settings(max_examples=examples, suppress_health_check=list(HealthCheck))
        fuzz(given(case=cases)(send))(tables=running_tables(fuzzed))


def send(case, tables):
    """Each case goes out as it was made, and then to real tables with the host's token."""
    for name in _FRAMING_HEADERS:
        case.headers.pop(name, None)
    case.call_and_validate(checks=CHECKS)
    for table in tables if "code" in (case.path_parameters or {}) else []:
        case.path_parameters["code"] = table.code
        case.call_and_validate(headers={"Authorization": f"Bearer {table.token}"}, checks=CHECKS)


@pytest.fixture(scope="module")
def tables(fuzzed):
    return running_tables(fuzzed)


@settings(max_examples=300, suppress_health_check=list(HealthCheck))
@given(
    path=st.sampled_from(
        [
            *("/", "/rules", "/odds", "/sheet", "/dice", "/static/{text}", "/{text}", "/{text}/tv"),
            *("/{code}", "/{code}/", "/{code}/tv", "/{code}/fair", "/{code}/lesson"),
            *(
                f"/api/pages/{{code}}/{name}"
                for name in ("invitation", "qr.svg", "advice", "review")
            ),
        ]
    ),
    text=st.text(max_size=12),
    query=st.dictionaries(
        st.sampled_from(["rules", "players", "seat", "game", "games", "table", "paper", "seed"]),
        st.text(max_size=12) | st.integers().map(str) | st.just("point"),
        max_size=3,
    ),
    host=st.text(st.characters(min_codepoint=33, max_codepoint=126), min_size=1, max_size=12),
)
def test_no_page_fails_on_an_odd_address(fuzzed, tables, path, text, query, host):
    escaped = "".join(f"%{byte:02X}" for byte in text.encode())
    url = fuzzed.url + path.format(text=escaped, code=tables[0].code)
    assert http.get(url, params=query, headers={"Host": host}).status_code < 500
