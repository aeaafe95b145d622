"""Words outside the catalogue, in the branches that no walk through the screens takes."""

import ast
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from jinja2 import Environment

import chicago_dice
from tests.support.pseudo import strays

SOURCE = Path(chicago_dice.__file__).parent
READ_OUT = re.compile(
    r"alt|title|placeholder|label|data-title|aria-(label|.*description|valuetext)"
)
# These blocks and macros fill an attribute that nobody reads.
NOT_MARKUP = re.compile(
    r"\{% (block (\w+_class|subject)|macro address\(.*?\)) %\}.*?\{% end\w+ %\}"
)
# Only the command line, the terminal and the library can get the refusals of these.
ENGLISH_ONLY = (
    *("cli/", "terminal/", "library.py", "store/", "web/server/", "web/settings.py"),
    *("printing/record_file.py", "printing/glyphs.py", "tables/owner.py"),
    *("chances/coach.py", "chances/strategies.py", "game/terms.py"),
)


class Texts(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.found, self._in_code = [], False
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag, attrs):
        self._in_code = tag in ("script", "style", "code")
        self.found += [value for name, value in attrs if value and READ_OUT.fullmatch(name)]

    def handle_endtag(self, tag):
        self._in_code = False

    def handle_data(self, data):
        self.found += [] if self._in_code else [data]


def words_in_template(text):
    """The words of its own markup, in every branch and macro."""
    tokens = Environment().lex(NOT_MARKUP.sub("", text).replace("<{{", "<tag {{"))
    markup = "".join(value for _, kind, value in tokens if kind == "data")
    return strays(Texts(markup).found)


def plain_refusals(code):
    """The refusals that are made from a string. Only the library can pass a wrong type."""
    return [
        text
        for call in ast.walk(ast.parse(code))
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.args
        if hasattr(chicago_dice.errors, call.func.id)
        if isinstance(call.args[0], ast.Constant | ast.JoinedStr)
        if not (call.func.id == "MalformedError" and "!r}" in ast.unparse(call))
        for text in [ast.unparse(call.args[0])]
    ]


def by_file(pattern, find):
    files = {path.relative_to(SOURCE).as_posix(): path for path in SOURCE.rglob(pattern)}
    found = {name: find(path.read_text(encoding="utf-8")) for name, path in files.items()}
    return {name: words for name, words in found.items() if words}


def test_no_template_has_a_word_of_its_own():
    assert by_file("*.html", words_in_template) == {}


def test_every_refusal_that_a_page_can_get_is_a_phrase():
    found = by_file("*.py", plain_refusals)
    assert {name: found[name] for name in found if not name.startswith(ENGLISH_ONLY)} == {}


@pytest.mark.parametrize(
    "template",
    [
        '{% if never %}<p hidden>Oops</p>{% else %}{{ _("Fine") }}{% endif %}',
        '<template><button aria-label="Oops">{{ _("Fine") }}</button></template>',
        '{% macro unused() %}<input placeholder="Oops">{% endmacro %}{# A note. #}',
    ],
)
def test_the_check_finds_a_word_in_hidden_markup(template):
    assert words_in_template(template) == ["Oops"]


def test_the_check_finds_a_refusal_in_plain_english():
    assert plain_refusals('NotNowError(f"Not {name}."), NotNowError(phrase("Fine."))') == [
        "f'Not {name}.'"
    ]
