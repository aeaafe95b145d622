"""The words that people put above and below a list of names."""

import unicodedata
from functools import lru_cache
from typing import Literal

import regex

from chicago_dice.phrases import Phrase, phrase

Part = Literal["whole", "first", "infix", "last", "second last"]


def plain(text: str) -> str:
    """The text without case and accents, as all words here are compared."""
    return _unaccented(text.casefold())


def vocabulary(words: str) -> regex.Pattern[str]:
    """A pattern for plain text, from one that may be written with accents."""
    return regex.compile(_unaccented(words))


def _unaccented(text: str) -> str:
    bare = regex.sub(r"\p{M}", "", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", bare)


PERSON = (
    "(student(in|en|e|i)?|pupil|player|child|children|kid|learner|participante?|guest|member"
    "|attendee|person|schüler(in|innen)?|spieler|teilnehmer(in)?|kind(es)?|élève|étudiante?|enfant"
    "|alumn[oa]|alumnado|estudiante|alun[oa]|alunn[oaie]|leerling(en)?|deelnemer|elev(er)?|oppilas"
    "|cursist|uczeń|ucznia|žák|öğrenci|tanuló|ученик|ученика|учень|учня|μαθητήσ|الطالب|תלמיד"
    "|学生|學生|生徒|児童|학생)s?"
)
_WHOLE = (
    "(full|display|sortable|complete)?names?|noms?|nomcomplet|nombres?|nombrecompleto|nome"
    "|nomecompleto|nominativo|naam|namen|volledigenaam|vollständigername|anzeigename|namn|navn"
    "|họvàtên|họtên|имя|імʼ?я|фио|піб|ονομα|ονοματεπωνυμο|ال[اإ]سم(الكامل)?|اسم|שם(מלא)?"
    "|姓名|氏名|お?名前|名字|이름|성명|ชื่อ|jméno|namalengkap"
    "|vornachname|voorachternaam|(wie)?heisstdu|cómotellamas|commenttappelles|cometichiami"
    "|hoeheet|whoareyou|jaksięnazywasz"
)
_FIRST = (
    "first(names?)?|(given|fore|christian|f|chosen|preferred)names?|knownas|vornamen?|rufname"
    "|prénoms?|voornaam|roepnaam|förnamn|fornavn|etunimi|eesnimi|imię|imiona|keresztnév|prenume"
    "|primeironome|primernombre|křestníjméno|adı|vardas|vārds|שםפרטי|الاسمالأول|名"
)
_SURNAME = "((sur|last|family)name|apellido|cognom)"
_LAST = (
    "last(names?)?|(sur|family|l|long)names?|nachname|familienname|langname|nomfamille|nomusage"
    "|apellidos?|cognoms?|(ap(ellido)?)?paterno"
    f"|firstsurname|(primer|1[eor]*){_SURNAME}|{_SURNAME}1"
    "|cognome|sobrenome|apelido|achternaam|familienaam|efternamn|efternavn|etternavn|sukunimi"
    "|perekonnanimi|nazwisko|příjmení|priezvisko|prezime|priimek|vezetéknév|soyad[ıi]?|soyisim"
    "|pavardė|uzvārds|фамилия|прізвище|επωνυμο|שםמשפחה|اسمالعائلة|اللقب|姓|성"
)
# Headings in some language, but also names in another.
_DOUBTFUL_FIRST = "adi?|ime|meno"
_DOUBTFUL_WHOLE = "nimi|nama|nafn|nomi|név|nume|isim"
_DOUBTFUL = vocabulary(f"{_DOUBTFUL_FIRST}|{_DOUBTFUL_WHOLE}|klas|reg|žák|[pm]aterno")
_PARTS: dict[Part, regex.Pattern[str]] = {
    "first": vocabulary(f"{_FIRST}|{_DOUBTFUL_FIRST}"),
    "last": vocabulary(_LAST),
    "second last": vocabulary(
        f"(second|segundo|segon|2[odn]*){_SURNAME}|{_SURNAME}2|(ap(ellido)?)?materno"
    ),
    "infix": vocabulary("tussenvoegsels?|tussenv|tv|voorvoegsels?|infix|namenszusatz"),
    "whole": vocabulary(
        f"{_WHOLE}|{_DOUBTFUL_WHOLE}|({_FIRST}|{_LAST}|{_WHOLE}|ad|ime)({_FIRST}|{_LAST}|{_WHOLE})"
    ),
}
# Words round a heading that change nothing, as in "What is your name?" and "Nom de l'élève".
_FILLER = vocabulary(
    f"{PERSON}|legal|official|preferred|of|the|s|and|what|whats|is|your|my|please|enter|type|write"
    "|here|in|und|des|der|dein|ihr|ist|wie|lautet|et|de|du|l|d|la|ton|votre|quel|est|y|del|tu|su"
    "|cuál|es|e|o|do|da|seu|qual|il|tuo|dell|en|van|je|jouw|wat|i|a|och|og|ja|ve|и|та"
)
_JOINED_PERSON = vocabulary(f"^({PERSON}|legal|preferred)(?=..)")
_INITIAL = regex.compile(r"[AEIOSDY]\.? ")
_PERSON = vocabulary(f"{PERSON}((und|y|et|e){PERSON})?")
# A remark in brackets, the number of a form's question, and an ending such as that of "Alumno/a".
_TRIMMINGS = regex.compile(r"(?<=.)(\(.*\)|\[.*\])|^\d+[.)] (?=.*\?)|[/*:·](as?|es?|in|innen)$")
_PREFERRED = vocabulary("preferred|chosen|knownas|rufname|roepnaam")
_COMPANION = vocabulary("guest")
IDENTIFIER = vocabulary(
    f"({PERSON}|sis|sisuser|sislogin|user|sourced)?id(number)?|{PERSON}(no|nr|number|nummer)"
    "|username|login|benutzername|upn|nia|stamnummer|matrikelnummer|matr[ií]c[uo]l[ae]|学号|学籍番号"
)
_TEAM = vocabulary("team(name)?|équipe|equip[oa]|squadra|mannschaft|drużyna|команда|فريق|队|チーム")
_TABLE = vocabulary(
    "(table|tisch|mesa|tavolo|tafel|stół|стіл)(no|nr|number|nummer)?|(ال)?طاولة|桌号?|テーブル"
)
_GROUP = vocabulary("groups?|groupe|gruppe|grupo|gruppo|groep|grupa|група|группа|小组|班")
# Of several such columns, the first kind gives the teams.
TEAMS = (_TEAM, _TABLE, _GROUP)
_OTHER_HEADING = vocabulary(
    rf"({PERSON})?(id|no|nr|number|age|class|grade|year|group|team|table|room|seat|gender|sex|score"
    r"|e?mail(address)?|phone|notes?|birthday|dob|dateofbirth)|(teacher|parent|guardian|nick)(name)?"
    "|role|status|section|timestamp|username|login|middlename|title|form|house|reg|homeroom"
    "|klasse|klas|classe|clase|turma|geschlecht|geburtsdatum|sexe|sexo|lp|класс|клас|отчество"
    "|学号|性别|性別|班级|出席番号|ふりがな|번호|sınıf|třída|klasa"
)
_TITLE = regex.compile(
    r"(?i)\D[^:]*:( .*)?|(#+|//) .*|[-=_*]{3,}|.*\p{L}.* .*[?？]"
    r"|attendance|roster|klassenliste|\d\d?[a-h]|room \d+|.* 20\d\d[/–-](20)?\d\d"
    r"|(?=.* ).*\b(class|roster|list|register|grade|period|year \d+|klasse|classe|clase"
    r"|klassenliste|liste|lista|elenco|klas \d\w*|klasa|turma|класс|клас|список)\b.*"
)
_FOOTER = regex.compile(
    rf"(?i)(grand |sub)?totals?(\b.*\d.*| {PERSON})?:?|(count|sum|average)\W+\d+"
    rf"|\d+ {PERSON}|page \d.*|(gesamt|summe|anzahl|totaal|totale|razem|итого|всего|合计|合計)"
    r"(\W.*)?"
    r"|(generated|exported|printed|source|notes?)(:| on | by | from | at ).*|[-=_*]{3,}|(#+|//) .*"
)


def name_part(heading: str) -> Part | None:
    """Which part of a name the column under this heading holds, if any."""
    return None if _INITIAL.match(heading) else _name_part(heading[:100])


@lru_cache(maxsize=1024)
def _name_part(heading: str) -> Part | None:
    whole = heading_key(heading)
    for key in (whole, _bare_key(heading), _JOINED_PERSON.sub("", whole)):
        for part, pattern in _PARTS.items():
            if pattern.fullmatch(key):
                return part
    return "whole" if _PERSON.fullmatch(whole) else None


def precedence(heading: str) -> int:
    """Of two columns for the same part of a name, the one with the higher number is meant."""
    key = heading_key(heading)
    if _COMPANION.search(key):
        return -1
    return 1 if _PREFERRED.search(key) else 0


def numbered_team(heading: str, number: str) -> Phrase:
    """A team that a list gives only a number is called after its column, as in "Table 4"."""
    if _TABLE.fullmatch(heading_key(heading)):
        return phrase("Table {number}", number=number)
    if _GROUP.fullmatch(heading_key(heading)):
        return phrase("Group {number}", number=number)
    return phrase("Team {number}", number=number)


def is_heading(cell: str) -> bool:
    return bool(name_part(cell) or _OTHER_HEADING.fullmatch(heading_key(cell)))


def could_be_a_player(heading: str) -> bool:
    """Whether a heading such as Guest or Kid might as well be what somebody is called."""
    return bool(_PERSON.fullmatch(heading_key(heading)))


def needs_company(heading: str) -> bool:
    """Whether a word such as Adi is a heading only beside other headings."""
    part = name_part(heading)
    keys = heading_key(heading), _bare_key(heading)
    return part == "infix" or any(map(_DOUBTFUL.fullmatch, keys))


def is_title(cell: str) -> bool:
    return bool(_TITLE.fullmatch(cell[:200]))


def is_footer(cell: str) -> bool:
    return bool(_FOOTER.fullmatch(cell[:200]))


def heading_key(heading: str) -> str:
    """Equal for headings that differ only in case, accents, punctuation or a bracketed remark."""
    return "".join(_words(heading))


def _bare_key(heading: str) -> str:
    return "".join(word for word in _words(heading) if not _FILLER.fullmatch(word))


def _words(heading: str) -> list[str]:
    return regex.findall(r"[\p{L}\p{N}]+", _TRIMMINGS.sub("", plain(heading[:100])))
