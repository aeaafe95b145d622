"""The part of a catalogue that the pages' scripts use, in the form that core/words.js reads."""

import json

from chicago_dice.locales.language import Language

# Every plural category that a whole number can fall into shows in one of these.
_COUNTS = (*range(200), 1_000_000)


def words_script(language: Language) -> str:
    """gettext numbers a plural's forms, and a browser names them as CLDR does."""
    forms = {language.locale.plural_form(count): language.form_of(count) for count in _COUNTS}
    phrases = {}
    for entry in language.catalogue or ():
        if (
            entry.string
            and not entry.fuzzy
            and any(at.endswith(".js") for at, _ in entry.locations)
        ):
            text = entry.id if isinstance(entry.id, str) else entry.id[0]
            phrases[f"{entry.context}\x04{text}" if entry.context else text] = entry.string
    words = {"language": language.tag, "forms": forms, "phrases": phrases}
    return f"var chicagoWords = {json.dumps(words, ensure_ascii=False, separators=(',', ':'))};\n"
