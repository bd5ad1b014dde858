import io

import openpyxl
import pytest

from mathgames_widgets.pupils.names import may_be
from mathgames_widgets.roster.reading import read_roster
from mathgames_widgets.storage.files import file_name, unused

NAMES = ["Zoë Núñez", "Ben O'Neil", "Cy Young"]
TABLE = "First name,Last name\nZoë,Núñez\nBen,O'Neil\nCy,Young\n"
CANVAS = """\ufeffStudent,ID,SIS User ID,SIS Login ID,Integration ID,Section,Quiz (12),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,,10.00,(read only)
"Núñez, Zoë",101,007,zn,,5B,9,90
"O'Neil, Ben",102,008,bo,,5B,,
"Young, Cy",103,009,cy,,5B,3,30
"Student, Test",999,,a1b2,,5B,,
"""
MOODLE = '{},{},{},{}\nZoë,Núñez,z@x.org,Red\nBen,O\'Neil,b@x.org,\nCy,Young,c@x.org,"Red, Blue"\n'
CLASSROOM = """Last Name,First Name,Email Address,Quiz
Date,,,12-Jan-2026
Points,,,100
Núñez,Zoë,z@x.org,80
O'Neil,Ben,b@x.org,
Young,Cy,c@x.org,55
"""
LISTS = {
    "canvas": CANVAS,
    "moodle": MOODLE.format("First name", "Last name", "Email address", "Groups"),
    "moodle in French": MOODLE.format("Prénom", "Nom", "Adresse de courriel", "Groupes"),
    "moodle in Spanish": MOODLE.format("Nombre", "Apellido(s)", "Dirección de correo", "Grupos"),
    "moodle in Welsh": MOODLE.format("Enw cyntaf", "Cyfenw", "Cyfeiriad e-bost", "Grwpiau"),
    "classroom": CLASSROOM,
    "bare": "\n".join(NAMES),
    "bare, with gaps": "\n \n" + " \r\n\r\n".join(NAMES),
    "bare, under a title": "Class 5B\n\n" + "\n".join(NAMES),
    "bare, under a heading": "Pupils:\n" + "\n".join(NAMES),
    "numbered": "\n".join(f"{n}. {name}" for n, name in enumerate(NAMES, 1)),
    "an email's To line": '"Núñez, Zoë" <z@x.org>; Ben O\'Neil <b@x.org>, Cy Young <c@x.org>',
    "on one line": ", ".join(NAMES),
    "last, first": "Núñez, Zoë\nO'Neil, Ben\nYoung, Cy",
    "last, first, under a heading": "Name\nNúñez, Zoë\nO'Neil, Ben\nYoung, Cy",
    "pasted from a sheet": "Zoë\tNúñez\nBen\tO'Neil\nCy\tYoung",
    "numbered columns": "1;Zoë Núñez;5B\n2;Ben O'Neil;5B\n3;Cy Young;5B",
    "semicolons": "sep=;\n" + TABLE.replace(",", ";"),
    "tabs": TABLE.replace(",", "\t"),
    "a title and a total": f"Students,\n5B, autumn,\n,\n{TABLE},\nTotal: 3,\n",
    "a full name and a surname": "Name,Surname\nZoë Núñez,Núñez\nBen O'Neil,O'Neil\nCy,Young",
}


def names(data):
    data = data.encode() if isinstance(data, str) else data
    return [pupil.name for pupil in read_roster(data, "class.csv").pupils]


def workbook(**sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("kind", LISTS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_every_kind_of_list_gives_the_same_pupils(kind, encoding):
    assert names(LISTS[kind].lstrip("\ufeff").encode(encoding)) == NAMES


def test_a_workbook_is_read_from_the_sheet_that_has_names():
    rows = [
        ["Class 5B"],
        [],
        [None, "ID", "Pupil"],
        *([None, 7.0 + n, x] for n, x in enumerate(NAMES)),
    ]
    roster = read_roster(workbook(Notes=[["Bring dice"]], Class=rows), "5b.xlsx")
    assert [(p.name, p.details["id"]) for p in roster.pupils] == list(
        zip(NAMES, "789", strict=True)
    )
    assert "only “Class” was read" in str(roster.notes[0])


def test_ids_are_carried_through():
    details = read_roster(CANVAS.encode(), "").pupils[0].details
    assert details == {
        "id": "101",
        "sis_id": "007",
        "login": "zn",
        "section": "5B",
        "listed": "Núñez, Zoë",
    }
    for kind in ("moodle", "moodle in French", "moodle in Welsh", "classroom"):
        assert read_roster(LISTS[kind].encode(), "").pupils[1].details["email"] == "b@x.org"


@pytest.mark.parametrize(
    ("text", "pupils", "note"),
    [
        ("Sam Lee\nAda\nSam Lee", 3, "Sam Lee is on lines 1 and 3. They were taken for different"),
        ("Name,ID\nSam Lee,1\nSam Lee,1", 1, "was taken once"),
        ("Surname,ID\nByron,1", 1, "Only one part"),
        ("Дмитрий".encode("cp1251").decode("cp1252"), 1, "look garbled"),
        ("Name,ID,Level\nAda,12.0,２\nAda,12,2.0", 1, "was taken once"),
        ("Ada,Byron\nBen,Ott", 2, "“Last, First”"),
        ("Class 5B\nAda\nBen", 2, "“Class 5B”, was taken for a title"),
    ],
)
def test_what_had_to_be_assumed_is_said(text, pupils, note):
    roster = read_roster(text.encode(), "class.csv")
    assert len(roster.pupils) == pupils
    assert note in " ".join(map(str, roster.notes))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "It is empty"),
        ("Name\n", "0 names"),
        ("Name,Student\nAda,Ben", "“Name” and “Student”, and either might"),
        ("Ada,Byron,Red\nBen,Ott,Blue", "not clear which column"),
        ("Name,ID\nAda,1\nBen,1", "Lines 2 and 3 give Ada and Ben the same id"),
        ("Name,ID\nAda,1\n,2", "Line 3 has an id or an address, but no name"),
        ("Name,Level\nAda,7", "Line 2 has the level “7”"),
        ('Name\n"Ada\nBen\nCy\n', "quote"),
        ("\n".join(f"Pupil {n}" for n in range(2001)), "must have 1 to 2,000"),
        ("a" * 5_000_001, "limit of 5 MB"),
        (b"%PDF-1.7", "Save it as xlsx or CSV"),
        (workbook(Class=[NAMES])[:300], "damaged"),
    ],
    ids=lambda each: str(each[:8]),
)
def test_a_list_that_cannot_be_used_says_why(data, cause):
    with pytest.raises(ValueError, match=cause):
        names(data)


def test_names_that_only_look_like_something_else_are_pupils():
    odd = ["Pupil 1", "Pupil 2", "=1+1", "Dates Ali", "Totally Tom", "李明", "Martin King, Jr."]
    assert names("Name\n" + "\n".join(odd)) == odd


@pytest.mark.parametrize(
    ("typed", "fits"),
    [("ada", True), ("Ada L", True), ("Ada Lovlace", True), ("A", False), ("Adam West", False)],
)
def test_a_part_or_a_misspelling_may_be_the_name(typed, fits):
    assert may_be(typed, "Ada Lovelace") is fits


def test_any_name_makes_a_safe_file_name_of_its_own():
    made = []
    for name in ["../x", "a\\b:c", "CON", "nul.txt", "..", "Ada.", "ada", "é" * 100, "é" * 99]:
        made.append(unused(file_name(name), made))
    assert made[:7] == ["_x", "a_b_c", "_CON", "_nul.txt", "_", "Ada", "ada (2)"]
    assert len({name.encode()[:110] for name in made}) == len(made)


def test_a_child_whose_name_is_a_heading_in_some_language_is_a_pupil():
    assert names("Amy\nNimi\nZoe") == names("Name\nAmy\nNimi\nZoe") == ["Amy", "Nimi", "Zoe"]
    assert "“Nimi”, was taken for a heading" in str(read_roster(b"Nimi\nZoe", "").notes[0])
