"""Tells a rude name, by the word lists and the matcher of glin-profanity.

Those lists were made for chat, so they are corrected here for names. Words are matched whole,
which is what lets Hancock and Kshitij pass.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

_NAMES_AND_HARMLESS_WORDS = """
    anita johny regina mona lolita concha pinto pau nik kos zeb zep nek sharma nayak shota del
    amador aranha ariano bosser bander mufti rosette kimme folle veuve drague baiser bite con
    martillo trio infierno inferno cappella cammello carciofo carità duro fava finocchio guanto
    lumaca manico monta pesce pisello pistola pompa quaglia uccello venire tirare battere biga
    balle palle casci mama comer consolo torneira cerveja saco pot paal palen poot hol gat griet
    muts nicht schatje toeter balen bekken beurt matje kanen knor jajko jajo gol byk uboy
    péter peter carita mose pipa cu pik reet topa gerber möse popel orina picio marica
    padlo cumming kont zizi verga pipi pipì
    butt swastika
    twinkie santorum domination hardcore bs mf xx sm 3p
    جاد فرس شعر حمام لبن واقف عايز تعبان بتاع اندر بوكسر زان ورا مرات
    なめ フック ラバー カント ファンタジー いたずら 幹 奶 爛 老二 成人 激情 刚度
"""
_MORE_RUDE_WORDS = """
    arse asses bellend chink cunts dickhead dicks fag fags gook hitler kkk nazi nazis niggas
    fck kunt biatch niggaz boobies mofo pornhub hijodeputa 死ね
    prick shits sluts spastic spaz wanker whore whores
    pendejo puto joder zorra polla fdp ntm nique scheisse scheiss arschgeige viado buceta kanker
    spierdalaj wypierdalaj cwel blyat cyka
    бля блять блядь сука сучка пізда пизда піздець пиздец підор пидор підарас підар їбати йобаний
    курва лайно гівно срака дупа шльондра мудак довбойоб залупа хуйло нахуй гітлер
"""
# No name that was tried holds one of these, so they are rude inside a word too.
_RUDE_ANYWHERE = re.compile(
    r"f+u+c+k|b+i+t+c+h|n+i+g+g+e+r|f+a+g+g+o+t|a+s+s+h+o+l+e|(?<!w)h+i+t+l+e+r"
    r"|(shit|cunt|dick|cock|penis|butt|schei(ss|ß))(face|head|hole|bag|kopf)|big(dick|cock|tits|butt)"
    r"|\N{REVERSED HAND WITH MIDDLE FINGER EXTENDED}"
    r"|k+u+r+w+a|h+u+r+e+n+s+o+h+n|a+r+s+c+h+l+o+c+h|v+a+f+f+a+n+c+u+l+o|g+i+l+i+p+o+l+l+a"
)
# These are rude however they are broken up, except as a name and an initial, such as Shi T.
_RUDE_IN_PIECES = re.compile("f+u+c+k+|s+h+i+t+|c+u+n+t+|b+i+t+c+h+|p+e+n+i+s+|k{3}")
_WITH_INITIAL = re.compile(r"[A-Z][a-z]+ [A-Z]\.?")
_FANCY_LETTER = re.compile(r"(?:NEGATIVE \w+ LATIN CAPITAL LETTER|LATIN LETTER SMALL CAPITAL) (\w)")
_DIGITS_AS_LETTERS = str.maketrans("01345679@$!", "oieasgtgasi")
_ACCENTS = re.compile(r"(?<=[A-Za-z])[\u0300-\u036f]+|[\u064b-\u0652]")
_LATIN = re.compile("[A-Za-z]")
_NUMBER = re.compile(r"(?<!\S)\d{2,}(?!\S)")
# Between the words of "BigWord", "big_word" and "word99".
_SEAM = re.compile(r"(?<=[a-z])(?=[A-Z])|_|(?<=[^\W\d]{3})(?=\d+$)|(?<=^\d\d)(?=[^\W\d])|^xX|Xx$")


def is_rude(name: str) -> bool:
    seen = "".join(_plain_letter(each) for each in name if unicodedata.category(each) != "Cf")
    plain = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", seen)))
    letters = "".join(filter(str.isalpha, plain.lower().translate(_DIGITS_AS_LETTERS)))
    if _RUDE_IN_PIECES.fullmatch(letters) and not _WITH_INITIAL.fullmatch(plain):
        return True
    plain = _NUMBER.sub("", plain)
    spelled_out = plain.lower().translate(_DIGITS_AS_LETTERS)
    readings = {plain, spelled_out, _SEAM.sub(" ", plain)}
    matches = _matcher(look_alikes=bool(_LATIN.search(plain)))
    return bool(_RUDE_ANYWHERE.search(spelled_out)) or any(map(matches, readings))


def _plain_letter(character: str) -> str:
    """Small capitals and letters in black boxes, which Unicode's own folding leaves as they are."""
    fancy = _FANCY_LETTER.fullmatch(unicodedata.name(character, ""))
    return fancy[1] if fancy else character


@cache
def load_lists() -> None:
    """This takes a moment, which the first name would otherwise wait for."""
    _matcher(look_alikes=True)
    _matcher(look_alikes=False)


@cache
def _matcher(*, look_alikes: bool) -> Callable[[str], bool]:
    """Greek or Cyrillic letters are read as Latin look-alikes only beside Latin ones."""
    from glin_profanity import Filter  # type: ignore[import-untyped]

    words = Filter(
        {
            "languages": [
                "arabic",
                "chinese",
                "dutch",
                "english",
                "french",
                "german",
                "italian",
                "japanese",
                "polish",
                "portuguese",
                "russian",
                "spanish",
            ],
            "custom_words": _MORE_RUDE_WORDS.split(),
            "ignore_words": _NAMES_AND_HARMLESS_WORDS.split(),
            "detect_leetspeak": True,
            "leetspeak_level": "moderate",
            "normalize_unicode": look_alikes,
        }
    )
    return lambda text: bool(words.is_profane(text))
