"""Class lists as other programs export them. All the people in them are made up."""

import json
from pathlib import Path

import pytest

from chicago_dice.errors import ChicagoError
from chicago_dice.locales import languages
from chicago_dice.rosters.reader import read_roster, study_roster

EXPORTS = Path(__file__).with_name("exports")
EXPECTED = json.loads((EXPORTS / "expected.json").read_text(encoding="utf-8"))
THREE = ["Ann Lee", "Ben Ode", "Cy Fox"]


def lines(text):
    return "\n".join(line.strip(" ") for line in text.strip().splitlines()).encode()


@pytest.mark.parametrize("file", EXPECTED)
def test_an_export_gives_its_pupils(file):
    assert read_roster((EXPORTS / file).read_bytes()).names == EXPECTED[file]


NOT_PUPILS = {
    "labels in a language that we do not know": """
        Last Name,First Name,Email,Koe 1
        Päivämäärä,,,12.3.2026
        Pisteet,,,10
        Lee,Ann,a@x.org,8
        Ode,Ben,b@x.org,
        Fox,Cy,c@x.org,7""",
    "a label and a test pupil in Spanish": """
        Student,ID,SIS Login ID,Section,Tarea (4)
        Puntuación máxima,,,,10
        "Lee, Ann",1,alee,7B,8
        "Ode, Ben",2,bode,7B,8
        "Fox, Cy",3,cfox,7B,8
        "prueba, Estudiante de",9,5f0c,7B,""",
    "a first pupil who lacks an address and a number": """
        Name,ID,Email,Class,Age
        Ann Lee,,,Blue,9
        Ben Ode,2,b@x.org,Blue,9
        Cy Fox,3,c@x.org,Blue,9""",
    "roles in German": """
        Vorname;Nachname;Rollen
        Dora;Alt;Trainer/in
        Ann;Lee;Teilnehmer/in
        Ben;Ode;Teilnehmer/in
        Cy;Fox;Teilnehmer/in""",
    "roles with no heading that we know": """
        Name,Kind of account
        Ann Lee,Student
        Pat Lee,Parent
        Ben Ode,Student
        Cy Fox,Student""",
    "only teachers": "Name,Role\nAnn Lee,Teacher\nBen Ode,Teacher\nCy Fox,Teacher",
    "a class's page of people": "Teachers\nDora Alt\nStudents\nAnn Lee\nBen Ode\nCy Fox",
    "a pupil who left": "Name,Status\nAnn Lee,Active\nDi Roe,Withdrawn\nBen Ode,\nCy Fox,Active",
    "a teacher's own gradebook": """
        Name,Test 1,Test 2
        Max. Punktzahl,20,30
        Weight,40%,60%
        Ann Lee,12,20
        Ben Ode,13,22
        Cy Fox,14,25
        Median,13,22""",
    "dates under a header that we do not know": """
        Nimi;Koe 1;Koe 2
        Päivämäärä;12.3.2026;19.3.2026
        Ann Lee;6;7
        Ben Ode;7;8
        Cy Fox;8;9""",
    "a label under a row with no name": """
        Student,ID,SIS Login ID,Section,Prov (1)
        ,,,,Manuell publicering
        Möjliga poäng,,,,10
        Ann Lee,1,alee,7B,8
        Ben Ode,2,bode,7B,8
        Cy Fox,3,cfox,7B,8""",
    "numbered test pupils": "Name\nAnn Lee\nBen Ode\nTest Student 1\nCy Fox\nZZDemo Student",
    "an owner": "Name,Role\nDi Roe,Owner\nAnn Lee,Member\nBen Ode,Member\nCy Fox,Member",
    "a guest who said no": "Name,RSVP\nAnn Lee,Yes\nDi Roe,No\nBen Ode,\nCy Fox,Yes",
    "staff in German": "Lehrkräfte\nDora Alt\nSchüler\nAnn Lee\nBen Ode\nCy Fox",
    "girls and boys": "Girls\nAnn Lee\nBoys\nBen Ode\nCy Fox",
    "short titles": "5B\nRoom 12\nMaths 2026/27\nAnn Lee\nBen Ode\nCy Fox",
    "bare numbers": "1 Ann Lee\n2 Ben Ode\n3 Cy Fox\n4\n5",
    "a formula that found nobody": "No,Name\n1,Ann Lee\n2,Ben Ode\n3,Cy Fox\n4,#N/A",
    "empty places": "1) Ann Lee\n2) ____\n3) Ben Ode\n4) Cy Fox\n5)\n6) -",
    "empty places in a table": "No,Name\n1,Ann Lee\n2,Ben Ode\n3,Cy Fox\n4,\n5,",
}
COLUMNS = {
    "a login under Name": "Name,Shown as\nalee,Ann Lee\nb.ode,Ben Ode\ncfox2,Cy Fox",
    "a login with no heading": "alee,Ann Lee\nbode,Ben Ode\ncfox,Cy Fox",
    "a plus-one": "Name,Guest name\nAnn Lee,Di Roe\nBen Ode,Ed Roe\nCy Fox,Flo Roe",
    "a parent": "Parent's name,Child's name\nPat Lee,Ann Lee\nJo Ode,Ben Ode\nAl Fox,Cy Fox",
    "a question": """
        Timestamp,What is your full name?,What will you bring?
        3/2/2026 18:01,Ann Lee,Apple pie
        3/2/2026 18:02,Ben Ode,Lemonade
        3/2/2026 18:03,Cy Fox,Paper cups""",
    "a question in German": "Wie heißt du?,Essen\nAnn Lee,Brot\nBen Ode,Obst\nCy Fox,Eis",
    "a question alone": "Who is coming on Friday?\nAnn Lee\nBen Ode\nCy Fox",
    "numbered questions": "1. Your first name?,2. Your last name?\nAnn,Lee\nBen,Ode\nCy,Fox",
    "a remark": "First Name [Required],Last Name [Required]\nAnn,Lee\nBen,Ode\nCy,Fox",
    "both genders in an ending": "Alumno/a\nAnn Lee\nBen Ode\nCy Fox",
    "both genders in full": "Schülerinnen und Schüler\nAnn Lee\nBen Ode\nCy Fox",
    "a cell that spans rows": """
        <table><tr><th>Class<th>Name<th>Town<tr><td rowspan=3>5B<td>Ann Lee<td>Old Town
        <tr><td>Ben Ode<td>New Town<tr><td>Cy Fox<td>Far Hill</table>""",
    "a header in two rows": "No,Pupil,\n,Surname,Forename\n1,Lee,Ann\n2,Ode,Ben\n3,Fox,Cy",
    "French": "Nom de l'élève;Prénom de l'élève\nLee;Ann\nOde;Ben\nFox;Cy",
    "Polish": "Lp.;Nazwisko i imię\n1;Ann Lee\n2;Ben Ode\n3;Cy Fox",
    "Czech": "Příjmení;Jméno;Třída\nLee;Ann;7\nOde;Ben;7\nFox;Cy;7",
    "Turkish": "Ad;Soyad\nAnn;Lee\nBen;Ode\nCy;Fox",
    "Ukrainian": "Прізвище;Ім'я\nLee;Ann\nOde;Ben\nFox;Cy",
    "a row with only a whole name": "Name,First,Last\nAnn Lee,Ann,Lee\nBen Ode,,\nC Fox,Cy,Fox",
    "split names for a few": "Name,First,Last\nAnn Lee,A.,Lee\nBen Ode,,\nCy Fox,,",
    "a row with only a display name": "Name,Display name\nAnn Lee,\n,Ben Ode\nCy Fox,",
    "remarks for a few": "Wer,Wunsch,Alter\nAnn Lee,,9\nBen Ode,Kein Fisch,9\nCy Fox,,8",
    "a date poll": """
        Dice night
        ,2027-03-05,2027-03-06
        ,Noon,Evening
        Ann Lee,Yes,If need be
        Ben Ode,No,Yes
        Cy Fox,If need be,No
        Count,1,1""",
    "an unknown heading": "Jina,Barua\nAnn Lee,a@x.org\nBen Ode,b@x.org\nCy Fox,c@x.org",
    "legal and preferred": """
        Legal Forename,Preferred Forename,Middle name,Surname
        Annabel,Ann,May,Lee
        Benjamin,Ben,,Ode
        Cyril,Cy,Jo,Fox""",
    "a preferred name for some": "First,Preferred name,Last\nAnn,,Lee\nBen,B,Ode\nCy,,Fox",
}
REPEATS = {
    "rejoins, a host and a note-taker": """
        Topic,Host,Start time,Participants
        Maths,d@x.org,03/02/2026 09:00:00 AM,5
        Name (original name),Email,Join time,Leave time,Guest
        Dora Alt,d@x.org,03/02/2026 09:00:00 AM,03/02/2026 09:45:00 AM,No
        Ann Lee,,03/02/2026 09:00:00 AM,03/02/2026 09:10:00 AM,Yes
        Ben Ode,b@x.org,03/02/2026 09:00:00 AM,03/02/2026 09:45:00 AM,No
        Ann Lee,,03/02/2026 09:11:00 AM,03/02/2026 09:45:00 AM,Yes
        Ben Ode,B@x.org,03/02/2026 09:20:00 AM,03/02/2026 09:45:00 AM,No
        Dora's Notetaker,,03/02/2026 09:00:00 AM,03/02/2026 09:45:00 AM,Yes
        Cy Fox,,03/02/2026 09:00:00 AM,03/02/2026 09:45:00 AM,Yes""",
    "joined and left": """
        Full Name\tUser Action\tTimestamp
        Ann Lee\tJoined\t3/2/2026, 9:00:05 AM
        Ann Lee\tLeft\t3/2/2026, 9:10:05 AM
        Ben Ode (Guest)\tJoined\t3/2/2026, 9:00:05 AM
        Cy Fox\tJoined\t3/2/2026, 9:00:05 AM""",
    "sections in German": """
        1. Zusammenfassung
        Besprechungstitel\tMathe
        2. Teilnehmer
        Name\tErster Beitritt\tE-Mail\tRolle
        Dora Alt\t02.03.26, 09:00:05\td@x.org\tOrganisator
        Ann Lee\t02.03.26, 09:00:05\ta@x.org\tReferent
        Ben Ode\t02.03.26, 09:00:05\tb@x.org\tTeilnehmer
        Cy Fox\t02.03.26, 09:00:05\t\tTeilnehmer
        3. Aktivitäten
        Name\tBeitrittszeit\tE-Mail\tRolle
        Cy Fox\t02.03.26, 09:00:05\t\tTeilnehmer""",
    "the meeting's own times in every row": """
        Meeting Start Time,Meeting End Time,Name,Join Time,Leave Time
        09:00,09:45,Ann Lee,09:00,09:10
        09:00,09:45,Ann Lee,09:12,09:40
        09:00,09:45,Ben Ode,09:00,09:40
        09:00,09:45,Cy Fox,09:00,09:40""",
    "a rejoin in Japanese": """
        名前,参加時刻,退出時刻
        Ann Lee,09:00,09:10
        Ann Lee,09:12,09:45
        Ben Ode,09:00,09:45
        Cy Fox,09:00,09:45""",
    "a row a course": "ID,Name,Course\n1,Ann Lee,A\n1,Ann Lee,B\n2,Ben Ode,A\n3,Cy Fox,A",
}
MAIL_AND_CHAT = {
    "quoted": "\"Lee, Ann\" <a@x.org>, Ben Ode <b@x.org>, 'Cy Fox' <c@x.org>, d@x.org",
    "one a line": "Lee, Ann <a@x.org>\nOde, Ben <b@x.org>\nFox, Cy <c@x.org>",
    "a whole head": """
        Von: Alt, Dora <d@x.org>
        An: Lee, Ann <a@x.org>; Ode, Ben <b@x.org>
        Cc: Fox, Cy; Lee, Ann <a@x.org>
        Betreff: Würfel""",
    "in a table": "Name,Age\nAnn Lee <a@x.org>,9\nBen Ode <b@x.org>,9\nCy Fox <c@x.org>,9",
    "a wrapped line": "To: Lee, Ann (Student) <a@x.org>; Ode,\nBen <b@x.org>; Fox, Cy <c@x.org>",
    "bare addresses": "Ann Lee a@x.org\nBen Ode - b@x.org\nCy Fox c@x.org",
    "a copied message": "[02/03/2026, 18:01] Di: *Dice*\n1- Ann Lee\n2- Ben Ode ✅\n3- Cy Fox",
    "numbers as emoji": "1\ufe0f\u20e3 Ann Lee\n2\ufe0f\u20e3Ben Ode\n③ Cy Fox\n4\ufe0f\u20e3",
    "a bold title": "**Dice night**\nAnn Lee\nBen Ode\nCy Fox",
    "joiners": "1.\u2060 \u2060Ann Lee\n\u200e2. \u200dBen Ode\n•\u2060  \u2060Cy Fox",
    "words round a list": """
        Dice night, Friday 7pm
        At ours
        Add your name
        1. Ann Lee +1
        2. Ben Ode
        3. Cy Fox
        See you there!""",
}
LAYOUTS = NOT_PUPILS | COLUMNS | REPEATS | MAIL_AND_CHAT


@pytest.mark.parametrize("layout", LAYOUTS)
def test_other_programs_layouts_give_the_same_pupils(layout):
    assert read_roster(lines(LAYOUTS[layout])).names == THREE


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Achternaam;Voorvoegsel;Voornaam\nBerg;van den;Els", "Els van den Berg"),
        ("Apellido paterno,Apellido materno,Nombre(s)\nRuiz,Paz,Ana", "Ana Ruiz Paz"),
        ("Nombre;Apellido 1;Apellido 2\nAna;Ruiz;Paz", "Ana Ruiz Paz"),
        ("1º Apellido;2º Apellido;Nombre\nRuiz;Paz;Ana", "Ana Ruiz Paz"),
        ("Nombres;Ap. Paterno;Ap. Materno\nAna;Ruiz;Paz", "Ana Ruiz Paz"),
        ("Nom;Cognom1;Cognom2\nAna;Ruiz;Paz", "Ana Ruiz Paz"),
        ("First name;Prefix;Last name\nEls;van den;Berg", "Els van den Berg"),
        ("First name;Prefix;Last name;Language\nEls;Ms;Berg;de", "Els Berg"),
        ('"Lee, Ann (7B)"', "Ann Lee (7B)"),
        ("姓,名\n森川,結衣", "森川 結衣"),
    ],
)
def test_a_name_in_several_columns_is_whole(text, name):
    assert read_roster(text.encode()).names == [name]


def test_names_in_small_letters_are_no_logins():
    assert read_roster(b"Name,Film\nann,Toy Story\nben,Star Wars").names == ["ann", "ben"]


@pytest.mark.parametrize(
    "name",
    [
        "Adi",
        "Nomi",
        "Nev",
        "Zak",
        "Tas",
        "Klas Berg",
        "A. Last",
        "Read Aidan",
        "Jo (host)",
        "Sue (mother)",
    ],
)
def test_a_name_that_means_something_else_elsewhere_is_kept(name):
    for names in ([name, "Ann", "Ben"], ["Ann", name, "Ben"]):
        assert read_roster("\n".join(names).encode()).names == names


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Name,Email,Join time\nSam,s@x.org,9:00\nSam,sam@x.org,9:30", "names_clash"),
        ("Name,Join time,Leave time\nSam,9:00,9:45\nSam,9:01,9:44", "names_clash"),
        ("Name,Teacher's email\nSam,t@x.org\nAnn,t@x.org\nSam,t@x.org", "names_clash"),
        ("Name,Class\nSam,5B\nSam,5B", "names_clash"),
        ("Sam <s@x.org>; Sam <sam@x.org>", "names_clash"),
        ("Your name,Guest\n,Di Roe\n,Ed Roe", "unclear_column"),
        ("Student,ID,Account\n,1,alee\n,2,bode", "unclear_column"),
        ("Student,ID,SIS User ID,Section,Lab (412)", "no_names"),
        ("No,Name,No,Name\n1,Ann,4,Di\n2,Ben,5,\n3,Cy,6,", "unclear_column"),
        ("MIME-Version: 1.0\n\n<html><table><tr><td>Ann</table>", "malformed"),
        ("Surname,Called\nLee,Ann\nOde,Ben", "unclear_column"),
    ],
)
def test_two_who_may_share_a_name_and_half_a_name_are_reported(text, code):
    with pytest.raises(ChicagoError) as refused:
        read_roster(text.encode())
    assert refused.value.code == code


def test_a_row_with_no_name_is_listed_as_left_out_and_no_plus_one_takes_its_place():
    text = "No,Name,Guest name,Meal\n1,Ann Lee,,Fish\n2,,Di Roe,Soup\n3,Ben Ode,,\n4,#N/A,,"
    roster = read_roster(text.encode())
    assert roster.names == ["Ann Lee", "Ben Ode"]
    assert [(each.line, each.name, each.left_out) for each in roster.left_out] == [
        (3, "2 Di Roe Soup", "nameless"),
        (5, "4 #N/A", "nameless"),
    ]


@pytest.mark.parametrize(
    ("heading", "tag", "team"),
    [
        ("Table", "en", "Table 4"),
        ("Table no.", "de", "Tisch 4"),
        ("Gruppe", "en", "Group 4"),
        ("Team", "en", "Team 4"),
    ],
)
def test_a_team_that_has_only_a_number_is_called_after_its_column(heading, tag, team):
    roster = read_roster(
        f"Name,{heading}\nAnn,4\nBen,Oaks\nCy,\nDi,4.0\nEd,#N/A".encode(), language=languages()[tag]
    )
    assert roster.teams == {"Ann": team, "Ben": "Oaks", "Di": team}


def test_a_reading_keeps_what_was_left_out_and_the_teams():
    text = "Class 5B\nName,Role,Table\nDi,Teacher,\nSam,Student,Red\nSam,Student,Blue\nTotal: 2"
    reading = study_roster(text.encode())
    assert [(each.name, each.team, each.left_out) for each in reading.entries] == [
        ("Class 5B", None, "note"),
        ("Di", None, "adult"),
        ("Sam", "Red", None),
        ("Sam", "Blue", None),
        ("Total: 2", None, "note"),
    ]
    assert ([each.heading for each in reading.columns], reading.chosen) == (
        ["Name", "Role", "Table"],
        [1],
    )
