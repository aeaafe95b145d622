import json

import pytest

from chicago_dice.errors import NotNowError
from chicago_dice.locales import ENGLISH, Language, languages
from chicago_dice.locales.scripts import words_script
from chicago_dice.phrases import Millions, all_of, phrase, phrase_in, plural
from chicago_dice.web.pages.rendering import templates_in

POLISH = r"""
msgid ""
msgstr ""
"Language: pl\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 :"
" n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

#: page.js
msgid "{count} seat"
msgid_plural "{count} seats"
msgstr[0] "{count} miejsce"
msgstr[1] "{count} miejsca"
msgstr[2] "{count} miejsc"

#: page.html
msgid "{name} wins!"
msgstr "Wygrywa {name}!"

#: page.js
msgctxt "verb"
msgid "Throw"
msgstr "Rzuć"

#: page.js
#, fuzzy
msgid "Miss"
msgstr "Panna"
"""


@pytest.fixture
def polish(tmp_path):
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8")
    return Language("pl", tmp_path / "pl.po")


def seats(count):
    return plural("{count} seat", "{count} seats", count)


def test_a_count_chooses_the_form_and_is_written_as_the_language_does(polish):
    assert [polish.say(seats(n)) for n in (1, 3, 12, 22, 10_000)] == [
        *("1 miejsce", "3 miejsca", "12 miejsc", "22 miejsca", "10\xa0000 miejsc")
    ]
    assert [str(seats(n)) for n in (0, 1, 10_000)] == ["0 seats", "1 seat", "10,000 seats"]


def test_a_phrase_that_is_missing_or_unsure_stays_english(polish):
    assert polish.say(phrase_in("verb", "Throw")) == "Rzuć"
    assert [polish.say(phrase(text)) for text in ("Throw", "Miss")] == ["Throw", "Miss"]


def test_a_name_stays_text_in_a_phrase_and_in_a_page(polish):
    assert str(phrase("{name} has {total}", name="{total}", total=7)) == "{total} has 7"
    page = templates_in(polish).from_string('{{ _("{name} wins!", name=name) }} {{ said }}')
    said = phrase("{name} wins!", name="<i>")
    assert page.render(name="<b>", said=said) == "Wygrywa &lt;b&gt;! Wygrywa &lt;i&gt;!"


def test_lists_and_percentages():
    assert [str(all_of(range(1, n))) for n in (2, 3, 6)] == ["1", "1 and 2", "1, 2, 3, 4 and 5"]
    assert (ENGLISH.percent(0.1234, 1), Language("de").percent(0.1234, 1)) == ("12.3%", "12,3\xa0%")


def test_millions_have_each_languages_own_names_and_a_half_rounds_as_in_a_browser():
    said = [languages()[tag].say(Millions(4.21e9)) for tag in ("en", "de", "ja")]
    assert said == ["4.2 billion", "4,2 Milliarden", "42.1億"]
    assert ENGLISH.number(22.25, 1) == "22.3"


def test_a_refusal_reads_as_english_and_keeps_its_values():
    refusal = NotNowError(phrase("{name} wins!", name="Ana"), "game_over")
    assert (refusal.args, refusal.message.values) == (("Ana wins!",), {"name": "Ana"})


def test_scripts_get_their_own_phrases_and_the_forms_by_name(polish):
    words = json.loads(words_script(polish).partition("=")[2].rstrip(";\n"))
    assert words["forms"] == {"one": 0, "few": 1, "many": 2}
    assert set(words["phrases"]) == {"{count} seat", "verb\x04Throw"}


def test_a_number_of_any_length_can_be_written():
    assert ENGLISH.number(-(10**45) - 1) == f"{-(10**45) - 1:,}"
