import pytest

from mathgames_widgets.forms.class_list import ClassListFields
from mathgames_widgets.forms.setting import SettingForm
from mathgames_widgets.homework.folder import open_folder
from tests.forms.teacher import Teacher
from tests.roster.lists import CANVAS


@pytest.fixture
def teacher(tmp_path):
    return Teacher(SettingForm, tmp_path)


def places(home, title="Week 1"):
    return open_folder(home / "homework" / title).places


def give_level(teacher, name, level):
    teacher.use("One pupil", name)
    teacher.send(do="change", value=level, **teacher.field("Their own level")["at"])


def test_a_level_stays_with_its_pupil_when_a_joiner_is_typed_above(teacher, tmp_path):
    teacher.use("Paste the names", "Ada\nBen")
    give_level(teacher, "Ben", 4)
    teacher.use("Set the homework")
    teacher.use("Title", "Week 2")
    teacher.use("Paste the names", "Ada\nAl\nBen")
    teacher.use("Set the homework")
    assert [place.level for place in places(tmp_path, "Week 2")] == [None, None, 4]
    teacher.use("Paste the names", "Ada\nAl\nBenjamin")
    assert "for Ben," in teacher.field("A level was chosen")["label"]


def test_the_next_week_starts_from_the_last(teacher, tmp_path):
    teacher.upload("Or choose", "canvas.csv", CANVAS.encode())
    give_level(teacher, "O'Neil", 4)
    teacher.use("Points", "3")
    teacher.use("Set the homework")
    later = Teacher(SettingForm, tmp_path)
    assert (later.field("Title")["value"], str(later.field("Points")["value"])) == ("Week 2", "3")
    later.use("Set the homework")
    first, second = places(tmp_path), places(tmp_path, "Week 2")
    assert [place.pupil for place in second] == [place.pupil for place in first]
    assert second[1].level == 4
    assert second[0].sheet.items != first[0].sheet.items


def test_the_form_asks_which_columns_hold_the_name(teacher, tmp_path):
    teacher.upload("Or choose", "a.csv", b"Familiya,Ism,Uy\nQayin,Lola,A\nTol,Temur,B\nOq,Ali,B")
    assert "press each column" in teacher.use("Set the homework")
    for press in ("columns 1", "columns 0", "rows 0", "rows 3"):
        teacher.use("Class list", press)
    teacher.use("Set the homework")
    assert [place.name for place in places(tmp_path)] == ["Lola Qayin", "Temur Tol"]


def test_the_form_asks_about_rows_and_those_unticked_head_groups(teacher, tmp_path):
    teacher.use("Paste the names", "Owls\nAda\nBen\n\nFoxes\nCy\nDee\nMiss Wu")
    teacher.use("Class list", "rows 0")
    teacher.use("Class list", "rows 3")
    assert "“Miss Wu” (line 8)" in teacher.use("Set the homework")
    teacher.use("The ticked rows")
    teacher.use("Set the homework")
    assert [place.details["section"] for place in places(tmp_path)] == ["Owls"] * 2 + ["Foxes"] * 3


def test_a_choice_is_used_again_only_where_it_fits():
    def use(part, key, *value):
        next(field for field in part.fields() if field.key == key).change(*value)

    def read(data):
        part = ClassListFields()
        part.choice = first.choice
        use(part, "roster", ("b.csv", data))
        return [pupil.name for pupil in part.roster().pupils]

    first = ClassListFields()
    use(first, "roster", ("a.csv", "Ród;Miano\nŻak;Łukasz".encode("cp1250")))
    use(first, "encoding", "cp1250")
    for press in (("rows", 0), ("columns", 1), ("columns", 0)):
        use(first, "table", *press)
    assert first.choice == {"encoding": "cp1250", "names": "Miano,Ród", "columns": 2}
    assert read("Miano;Nr;Ród\nMałgorzata;1;Bąk".encode("cp1250")) == ["Małgorzata Bąk"]
    assert read("Name\nZoë Weiß".encode()) == ["Zoë Weiß"]
