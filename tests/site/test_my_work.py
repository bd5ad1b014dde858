"""A child's one file, from device to device."""

import base64
import io
import zipfile
from contextlib import chdir
from pathlib import Path

from mathgames_widgets import Lesson, MinusPlusus
from mathgames_widgets.classbook.handins import GAMES
from mathgames_widgets.pupils import known
from mathgames_widgets.site.my_work import MyWorkForm
from tests.sitting import Screen

JOURNAL = Path(__file__).parents[1] / "practice/journal_v1.json"


def in_the_lesson(device, name):
    (device / "lessons").mkdir(parents=True, exist_ok=True)
    (device / known.FILE).touch()
    with chdir(device / "lessons"):
        game = MinusPlusus(["Blue"], autosave=Lesson("tens").part("Play"))
    return Screen(game._activity).sign_in(name)


def test_a_lessons_own_game_goes_with_its_pupil_and_nobody_elses_does(tmp_path):
    tablet, laptop = tmp_path / "tablet", tmp_path / "laptop"
    speech = in_the_lesson(tablet, "Ann").press("Roll").scene["speech"]
    in_the_lesson(tablet, "Jo Ann").press("Roll")
    sent = Screen(MyWorkForm(tablet)).send(do="change", section="out", field="Ann").reply
    laptop.mkdir()
    form = Screen(MyWorkForm(laptop))
    form.send(do="upload", section="in", field="file", name=sent["file"], data=sent["data"])
    assert (form.scene["notice"], len(form.scene["said"])) == ("", 1)
    assert in_the_lesson(laptop, "Ann").scene["speech"] == speech
    assert in_the_lesson(laptop, "Jo Ann").labels[-1] == "Roll"


def bringing(device, parts):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    (device / known.FILE).touch()
    form, data = Screen(MyWorkForm(device)), base64.b64encode(packed.getvalue()).decode()
    scene = form.send(do="upload", section="in", field="file", name="a.zip", data=data).scene
    return scene["notice"] or " ".join(scene["said"])


def test_a_damaged_game_is_named_and_keeps_no_other_work_out(tmp_path):
    said = bringing(tmp_path, {f"{GAMES}/torn.json": b"{", "journal.json": JOURNAL.read_bytes()})
    assert said.startswith(f"The work of Ann is here now. Damaged: a.zip/{GAMES}/torn.json.")
    assert (tmp_path / "journals/journal - Ann.json").exists()


def test_a_small_file_that_unpacks_to_a_great_deal_is_not_unpacked(tmp_path):
    parts = dict.fromkeys("abcdef", JOURNAL.read_bytes().ljust(9 * 10**6))
    assert "It unpacks to more than 50 MB." in bringing(tmp_path, parts)
