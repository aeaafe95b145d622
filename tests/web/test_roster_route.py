import pytest

from chicago_dice import limits
from tests.support.client import http


def test_the_raw_bytes_of_a_file_give_its_names(server):
    answer = http.post(f"{server.url}/api/roster", content="Name\nZoë\nBen".encode("utf-16"))
    assert (answer.status_code, answer.json()) == (200, {"names": ["Zoë", "Ben"], "encoding": None})


def test_an_unclear_column_is_settled_in_the_query(server):
    url, body = f"{server.url}/api/roster", b"Lee,Ann\nOde,Ben"
    asked = http.post(url, content=body)
    assert (asked.status_code, asked.json()["error"]) == (400, "unclear_column")
    settled = http.post(url, content=body, params={"column": "2+1"})
    assert settled.json() == {"names": ["Ann Lee", "Ben Ode"], "encoding": None}


def test_the_answer_names_an_old_encoding_and_another_can_be_chosen(server):
    def read(**query):
        body = "Jiří Novák".encode("cp1250")
        return http.post(f"{server.url}/api/roster", content=body, params=query).json()

    assert read() == {"names": ["Jiří Novák"], "encoding": "cp1250"}
    assert read(encoding="Windows-1252") == {"names": ["Jiøí Novák"], "encoding": "cp1252"}
    assert read(encoding="utf-8")["error"] == "wrong_encoding"
    assert read(encoding="Czech")["error"] == "unknown_encoding"


@pytest.mark.parametrize(
    ("body", "status", "error"),
    [
        (b"", 400, "no_names"),
        (b"Sam\nSAM", 422, "names_clash"),
        (b"x\n" * (limits.SEATS + 200), 413, "too_large"),
    ],
    ids=["empty", "clash", "too many"],
)
def test_a_bad_roster_is_refused(server, body, status, error):
    answer = http.post(f"{server.url}/api/roster", content=body)
    assert (answer.status_code, answer.json()["error"]) == (status, error)
