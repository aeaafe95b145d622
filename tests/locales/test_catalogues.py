"""Every catalogue holds every phrase, and nothing else. `-k de.po` checks one of them."""

import gettext
import re
from collections import defaultdict

import pytest
from babel.messages import Catalog

from chicago_dice.locales.extract import TEMPLATE, gather, is_translated, merge, po_text, read

UPDATE = "Run: python -m chicago_dice.locales.extract"
COUNTS = (*range(200), 1_000_000)


def slots(text):
    return set(re.findall(r"\{(\w+)\}", text))


def by_id(catalogue):
    return {(entry.context, entry.id): entry for entry in catalogue if entry.id}


def counts_by_form(catalogue):
    form_of, counts = gettext.c2py(catalogue.plural_expr), defaultdict(set)
    for count in COUNTS:
        counts[form_of(count)].add(count)
    return counts


def plural_rule_faults(catalogue, counts):
    """A browser chooses the form by CLDR's category, so a category must not span two forms."""
    categories = [set(map(catalogue.locale.plural_form, each)) for each in counts.values()]
    if set(counts) != set(range(catalogue.num_plurals)):
        yield "Plural-Forms: nplurals does not match the rule"
    if sum(map(len, categories)) != len(set().union(*categories)):
        yield "Plural-Forms: the rule is not this language's"


def needed_slots(one, many, counts):
    """A form that stands for a single number may spell it out, as Arabic's dual does."""
    needed = slots(one if counts <= {0, 1} else many)
    return needed - {"count"} if len(counts) == 1 else needed


def wording_faults(entry, counts):
    if not entry.pluralizable:
        forms = [(entry.string, slots(entry.id), slots(entry.id))]
    elif len(entry.string) != len(counts):
        yield f"needs {len(counts)} plural forms"
        return
    else:
        known = slots(" ".join(entry.id)) | {"count"}
        forms = [
            (text, needed_slots(*entry.id, counts[form]), known)
            for form, text in enumerate(entry.string)
        ]
    for text, needed, known in forms:
        yield from (f"{{{slot}}} is missing from {text!r}" for slot in needed - slots(text))
        yield from (f"{{{slot}}} is unknown in {text!r}" for slot in slots(text) - known)
        if re.search("[{}]", re.sub(r"\{\w+\}", "", text)):
            yield f"a stray brace in {text!r}"


def faults(catalogue, template):
    ours, wanted, counts = by_id(catalogue), by_id(template), counts_by_form(catalogue)
    found = list(plural_rule_faults(catalogue, counts))
    found += [f"missing: {key[1]!r}" for key in wanted if key not in ours]
    found += [f"stale: {key[1]!r}" for key in ours if key not in wanted]
    found += [f"stale: {entry.id!r}" for entry in catalogue.obsolete.values()]
    for key in (key for key in wanted if key in ours):
        entry = ours[key]
        if not is_translated(entry):
            found.append(f"{'fuzzy' if entry.fuzzy else 'untranslated'}: {entry.id!r}")
            continue
        # A page's scripts are sent the phrases that are found in scripts.
        if entry.locations != wanted[key].locations:
            found.append(f"stale locations: {entry.id!r}")
        found += [f"{entry.id!r}: {fault}" for fault in wording_faults(entry, counts)]
    return found


def test_the_template_has_the_phrases_of_the_code():
    is_fresh = TEMPLATE.read_bytes() == po_text(gather())
    assert is_fresh, UPDATE


@pytest.mark.parametrize("file", sorted(TEMPLATE.parent.glob("*.po")), ids=lambda file: file.name)
def test_a_catalogue_is_whole(file):
    catalogue = read(file)
    assert str(catalogue.locale) == file.stem, "The header's Language is not the file's name."
    found = faults(catalogue, read(TEMPLATE))
    assert not found, "\n".join(found)


DICE = ("{name} has {count} die", "{name} has {count} dice")
WHOLE = "{name} {count}"


def catalogue_of(tag, phrases, **marks):
    catalogue = Catalog(locale=tag)
    for text, wording in phrases.items():
        catalogue.add(text, wording, **marks)
    return catalogue


@pytest.mark.parametrize(
    ("tag", "forms", "fault"),
    [
        ("ar", ("{name}",) * 3 + (WHOLE,) * 3, None),
        ("ar", ("{name}",) * 4 + (WHOLE,) * 2, "{count} is missing"),
        ("uk", ("{name}", WHOLE, WHOLE), "{count} is missing"),
        ("de", ("{count}", WHOLE), "{name} is missing"),
        ("de", (WHOLE, WHOLE + " {Name}"), "{Name} is unknown"),
        ("de", (WHOLE, WHOLE + " {a b}"), "a stray brace"),
        ("pl", (WHOLE, WHOLE), "needs 3 plural forms"),
        ("de", (WHOLE, ""), "untranslated"),
    ],
)
def test_the_check_finds_a_form_that_does_not_match(tag, forms, fault):
    found = faults(catalogue_of(tag, {DICE: forms}), catalogue_of(None, {DICE: None}))
    assert [fault in each for each in found] == ([True] if fault else [])


def test_the_check_finds_what_is_missing_stale_or_unsure():
    template = catalogue_of(None, {"Hit": None, "Miss": None})
    german = catalogue_of("de", {"Hit": "Treffer", "Mis": "Daneben"}, flags=["fuzzy"])
    assert faults(german, template) == ["missing: 'Miss'", "stale: 'Mis'", "fuzzy: 'Hit'"]


def test_merging_keeps_what_holds_and_guesses_nothing(tmp_path):
    file = tmp_path / "de.po"
    file.write_bytes(po_text(catalogue_of("de", {"Hit": "Treffer", "A miss": "Daneben"})))
    template = catalogue_of(None, {"Hit": None, "A miss.": None}, locations=[("page.js", 7)])
    assert merge(template, file) == 1
    assert {entry.id: entry.string for entry in by_id(read(file)).values()} == {
        "Hit": "Treffer",
        "A miss.": "",
    }
    assert re.findall("#[:~].*", file.read_text()) == ["#: page.js"] * 2


def test_a_phrase_inside_a_template_string_is_gathered(tmp_path, monkeypatch):
    (tmp_path / "page.js").write_text('const line = `${place} ${t("Well thrown.")}`;')
    monkeypatch.setattr("chicago_dice.locales.extract.SCRIPTS", tmp_path)
    assert "Well thrown." in gather()
