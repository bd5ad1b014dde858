import io

import openpyxl
import pytest

from mathgames_widgets.pupils.names import may_be
from mathgames_widgets.roster.reading import read_roster
from mathgames_widgets.storage.files import file_name, unused
from tests.roster.lists import CANVAS, LISTS, NAMES, workbook


def names(data, **options):
    data = data.encode() if isinstance(data, str) else data
    return [pupil.name for pupil in read_roster(data, "class.csv", **options).pupils]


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
    assert "only “Class” was read" in str(roster.notes[1])


def test_ids_are_carried_through():
    details = read_roster(CANVAS.encode(), "").pupils[0].details
    assert details == {
        "id": "101",
        "sis_id": "007",
        "login": "zn",
        "section": "5B",
        "listed": "Núñez, Zoë",
        "canvas": "yes",
    }
    assert read_roster(b"Student,ID\nAda,4711", "").pupils[0].details == {"id": "4711"}
    for kind in ("moodle", "moodle in French", "classroom"):
        assert read_roster(LISTS[kind].encode(), "").pupils[1].details["email"] == "b@x.org"


@pytest.mark.parametrize(
    ("text", "pupils", "note"),
    [
        ("Sam Lee\nAda\nSam Lee", 3, "Sam Lee is on lines 1 and 3. They were taken for different"),
        ("Name,ID\nSam Lee,1\nSam Lee,1", 1, "was taken once"),
        ("Surname,ID\nByron,1", 1, "Only one part"),
        ("Anna List\nBen\nCy", 3, "3 pupils: Anna List, Ben, Cy."),
        ("Nombre;Primer apellido;Segundo apellido\nJosé;García;López", 1, "José García López."),
        ("Name,ID,Level\nAda,12.0,２\nAda,12,2.0", 1, "was taken once"),
        ("Class 5B\nAda\nBen", 2, "Not taken for pupils: “Class 5B” (line 1)"),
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
    assert "“Nimi” was taken for a heading" in str(read_roster(b"Nimi\nZoe", "").notes[1])


@pytest.mark.parametrize(
    ("text", "cause", "answer", "pupils"),
    [
        ("Ism,Familiya\nLola,Qayin", "1 “Ism”, 2 “Familiya”", "ism, Familiya", ["Lola Qayin"]),
        ("Byron\tAda\nOtt\tBen", "No heading", "B,A", ["Ada Byron", "Ben Ott"]),
        ("Ada,Byron,Red\nBen,Ott,Blue", "No heading", "1,2", ["Ada Byron", "Ben Ott"]),
        ("Name,Student\nJo,Ben", "More than one", "Student", ["Ben"]),
        ("Name,Surname,Forename\nJo Ott,Ott,Ben", "More than one", "Surname,Forename", ["Ben Ott"]),
        ("Name,Rufname\nOtt,Ben", "“Rufname” might", "Rufname,Name", ["Ben Ott"]),
        ("Kid,Parent,Name\nBen Ott,Mum,Jo Ott", "“Kid” might", "Kid", ["Ben Ott"]),
        ("Ann Class\nBen", "“Ann Class” .line 1", "1", ["Ann Class", "Ben"]),
        ("First,Last\nCher,\nBen,Ott", "“Cher” .line 2", "First,Last", ["Cher", "Ben Ott"]),
        ("Name,Status\nAda,new\nBen,left", "“Ada” .line 2", "Name", ["Ada"]),
    ],
)
def test_what_would_be_a_guess_is_refused_until_the_columns_are_named(text, cause, answer, pupils):
    with pytest.raises(ValueError, match=f"{cause}.*--names"):
        names(text)
    assert names(text, names=answer) == pupils
    with pytest.raises(ValueError, match="no column, or more than one, for “Vorname”"):
        names(text, names="Vorname")


@pytest.mark.parametrize(
    "text",
    [
        "Owls\nAda\nBen\n\nFoxes\nCy\nDee",
        "Owls\n\nAda\nBen\nCy",
        "Owls\n1. Ada\n2. Ben",
        "Name,ID\nOwls,\nAda,1\nFoxes,\nBen,2",
        "Owls\nAda Byron\nBen Ott\nCy Young",
        "Owls at work\nAda\nBen",
        "Owls\t№\nAda\t1\nBen\t2",
        "Name,ID\nAda,1\nBen,2\nOwls from SIMS,",
        "Name,Type\nAda Byron,Student\nOwls Pine,Teacher",
        "Name,Leaving date\nAda,\nOwls,2026-01-09",
        "Name,ID\nAda,1\nAverage,3\nOwls,4",
        "Ada\nBen\nTeachers:\nOwls",
        "Mrs Owls\nAda\nBen",
        "Ada\nBen\nOwls, 2026",
    ],
)
def test_a_row_that_may_not_be_a_pupil_is_asked_about(text):
    with pytest.raises(ValueError, match=r"whether these are pupils: “(Mrs )?Owls"):
        names(text)


def test_headings_above_blocks_of_names_are_groups():
    pupils = read_roster(b"Red table\nAda\nBen\n\nBlue table\nCy\nDee", "").pupils
    assert [p.details["section"] for p in pupils] == ["Red table"] * 2 + ["Blue table"] * 2
    assert read_roster(b"Class 4B\nAda", "").pupils[0].details == {}


def test_a_list_that_is_not_unicode_is_read_with_a_remark_or_as_told():
    data = "Name\nŁukasz Żak".encode("cp1250")
    read, remark = map(str, read_roster(data, "").notes)
    assert "£ukasz ¯ak" in read
    assert "--encoding" in remark
    assert list(map(str, read_roster(data, "4B", "cp1250").notes)) == ["4B: 1 pupil: Łukasz Żak."]
    with pytest.raises(ValueError, match="“polish” is not an encoding"):
        names(data, encoding="polish")


def test_an_id_keeps_the_zeros_that_its_cell_shows():
    book, data = (
        openpyxl.load_workbook(io.BytesIO(workbook(A=[["Name", "ID"], ["Al", 123]]))),
        io.BytesIO(),
    )
    book["A"]["B2"].number_format = "000000"
    book.save(data)
    assert read_roster(data.getvalue(), "").pupils[0].details == {"id": "000123"}


def test_a_group_that_is_typed_in_two_ways_is_one_group():
    text = "Name,Group\nAda Byron,Red\nBen Ott,red.\nCy Lee,ＲＥＤ\nDi Fox,A+\nEd Roe,A-"
    groups = [pupil.details["section"] for pupil in read_roster(text.encode(), "a.csv").pupils]
    assert groups == ["Red", "Red", "Red", "A+", "A-"]


def test_an_empty_column_of_first_names_is_remarked_on():
    roster = read_roster(b"First name,Last name,ID\n,Byron,1\n,Ott,2", "a.csv")
    assert "Only one part of the names was found" in str(roster.notes[-1])
