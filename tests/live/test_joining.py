"""Who gets which seat, on the day and on the next."""

import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from mathgames_widgets import LiveClass
from mathgames_widgets.errors import BadValue
from mathgames_widgets.live import devices, network, register, room
from mathgames_widgets.live.file import RoomFile
from tests.classbook.teaching import AtThePage
from tests.live.classroom import Classroom, End
from tests.school import mathgames
from tools.lab import COMMAND

SAMPLE = Path(__file__).with_name("version-1.live")


def test_names_are_offered_only_after_the_code_and_only_those_not_taken(live, pair):
    child = End(live)
    child.say(code="")
    child.say(name="Cleo Diaz")
    assert child.door == {"asks": "code", "says": "", "names": [], "ended": False}
    child.say(code=" ".join(live.room.record.code))
    assert child.door["names"] == ["Cleo Diaz", "Dev Rao", "Eva Lind"]
    child.say(name=" diaz,  CLEO")
    assert child.screen["name"] == "Cleo Diaz"


def test_a_first_name_is_offered_its_pupil_and_makes_no_guest(live):
    child = live.join("cleo")
    assert (child.door["names"], live.teacher.tiles) == (["Cleo Diaz"], {})
    assert child.door["says"].startswith("Are you Cleo Diaz?")
    child.say(name="Cleo Diaz")
    other = live.join("Cleo")
    assert "Cleo Diaz is here already" in other.door["says"]
    other.say(name="Cleo K")
    assert [each.screen["name"] for each in (child, other)] == ["Cleo Diaz", "Cleo K"]
    live.teacher.do("Lock the room")
    assert (live.join("Eva").door["says"][:18]) == "The room is locked"


def test_remove_asks_first_and_only_of_that_pupil(live, pair):
    live.teacher.do("Ada Byron", "Remove", "Cancel", "Remove", "Ben Ott")
    assert "signed out" not in live.teacher.words
    assert list(live.teacher.do("Remove").tiles) == ["Ada Byron", "Ben Ott"]
    assert list(live.teacher.do("Yes, remove them").tiles) == ["Ada Byron"]


@pytest.mark.parametrize("name", ["", " \u200b", "!!", "x" * 41])
def test_what_is_no_name_is_refused(live, name):
    assert "1 to 40 letters" in live.join(name).door["says"]


def test_a_seat_in_use_cannot_be_taken_but_one_that_is_away_can(live, pair):
    ada, _ = pair
    live.teacher.run("Questions", typed="2 + 2")
    ada.answer("4")
    assert "is here already" in live.join("Ada Byron").door["says"]
    ada.leave()
    assert live.join("Ada Byron").right
    ada.come_back()
    assert (ada.door["asks"], ada.screen) == ("code", None)


def test_a_sleeping_tablet_is_away_until_it_answers_again(live, pair, monkeypatch):
    ada, _ = pair
    monkeypatch.setattr(devices, "BEAT", 0)
    ada.device._heard_at -= devices.AWAY + 1
    assert live.teacher.tiles["Ada Byron"][0] == "away"
    ada.say(beat=ada.device._beats[-1])
    assert live.teacher.tiles["Ada Byron"][0] == "waiting"
    ada.device._heard_at -= devices.GONE + 1
    live.settle()
    assert not ada.line.open


def test_a_locked_room_takes_back_its_own_devices_and_those_that_the_teacher_lets_in(live, pair):
    ada, ben = pair
    live.teacher.do("Lock the room")
    ada.leave()
    ben.leave()
    for name in ("Cleo Diaz", "Ada Byron"):
        assert live.join(name).door == {
            "asks": "name",
            "says": "The room is locked. Ask your teacher to let you in.",
            "names": [],
            "ended": False,
        }
    ben.come_back()
    live.teacher.do("Ada Byron", "Let them change device")
    assert [each.screen["name"] for each in (live.join("Ada Byron"), ben)] == [
        "Ada Byron",
        "Ben Ott",
    ]
    assert live.projector.screen["front"]["code"] == ""
    assert f"Code: {live.room.record.code}" in str(live.teacher.scene)


def test_a_closed_tab_or_a_second_one_is_offered_its_own_seat_even_in_a_locked_room(live, pair):
    live.teacher.do("Lock the room")
    tab = End(live)
    tab.say(code=live.room.record.code, had=["stale", pair[0].token])
    assert tab.door["names"] == ["Ada Byron"]
    tab.say(name="Ben Ott")
    assert "is here already" in tab.door["says"]
    tab.say(name="Ada Byron")
    assert (tab.screen["name"], pair[0].screen) == ("Ada Byron", None)
    assert "Not here" not in live.teacher.words


def test_renaming_never_gives_one_pupils_work_to_another(live, pair):
    live.join("Cleo Diaz")
    live.teacher.do("Ada Byron").set("Name", "Dev Rao").do("Rename")
    assert "holds Ada Byron’s work" in live.teacher.scene["notice"]
    assert "Not here: Dev Rao, Eva Lind." in live.teacher.words


def test_a_guest_who_is_renamed_is_marked_as_that_pupil_and_one_who_is_removed_is_out(live, pair):
    guest, (_, ben) = live.join("<b>Cat</b>"), pair
    live.teacher.run("Questions", typed="2 + 2")
    guest.answer("5")
    ben.answer("4")
    live.teacher.do("<b>Cat</b>").set("Name", "Ada Byron").do("Rename")
    assert "is here already" in live.teacher.scene["notice"]
    live.teacher.set("Name", "cleo diaz").do("Rename", "Ben Ott", "Remove", "Yes, remove them")
    live.teacher.do("Stop")
    assert (guest.screen["name"], ben.door["says"]) == ("Cleo Diaz", "You have left the class.")
    answers = {name: [each.answer for each in own] for name, own in live.evidence().items() if own}
    assert answers == {"Cleo Diaz": ["5"], "Ben Ott": ["4"]}


def test_two_pupils_of_one_name_keep_their_own_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class.csv").write_text("Name,ID\nSam Lee,1\nSam Lee,2\n")
    mathgames("class", "5C", "--roster", "class.csv")
    live = Classroom(tmp_path, "5C")
    live.teacher.run("Questions", typed="2 + 2")
    for name, answer in (("Sam Lee", "3"), ("Sam Lee (2)", "4")):
        live.join(name).answer(answer)
    live.stop()
    assert {name: own[0].answer for name, own in live.evidence().items()} == {
        "Sam Lee": "3",
        "Sam Lee (2)": "4",
    }


def test_with_no_class_the_work_is_left_in_files_that_a_class_can_collect(live):
    classless = Classroom(live.home)
    classless.teacher.run("Questions", typed="2 + 2")
    classless.join("Eva Lind").answer("4")
    classless.stop()
    mathgames("class", "4B", "--collect", "live work")
    assert [each.right for each in live.evidence()["Eva Lind"]] == [True]


def test_the_next_day_has_a_new_code_and_nobody_signed_in_but_a_lesson_goes_on(live, monkeypatch):
    ada, guest, code = live.join("Ada Byron"), live.join("Visitor"), live.room.record.code
    live.teacher.run("Lesson", notebook="Adding across zero", pace="Each at their own pace")
    for each in (ada, guest):
        each.answer("2")
    ada.press("Next page")
    live.crash()
    today = room._minute()
    monkeypatch.setattr(room, "_minute", lambda: today + 24 * 60)
    live.start()
    ada.come_back()
    assert (ada.door["asks"], live.teacher.tiles, live.room.task) == ("code", {}, None)
    assert live.room.record.code != code
    assert [each.answer for each in live.evidence()["Ada Byron"]] == ["2"]
    assert not any(b"Visitor" in data for data in live.room.file.held.values())
    ada = live.join("Ada Byron")
    live.teacher.run("Lesson", notebook="Adding across zero", pace="Each at their own pace")
    assert ada.screen["where"] == "Page 2 of 8"
    ada.press("Back")
    assert ada.said == "Your guess: 2"


def test_an_erased_pupils_work_leaves_the_rooms_file_too(live, pair):
    live.teacher.run("Practice")
    pair[0].press("Skip")
    id_ = pair[0].device.seat.id
    live.teacher.do("End the class", "Yes, end it")
    assert any(id_ in name for name in live.room.file.held)
    mathgames("class", "4B", "--erase", "Ada Byron", typed="y\n")
    live.teacher.do("End the class", "Yes, end it")
    assert not any(id_ in name for name in live.room.file.held)


def test_it_listens_to_the_room_only_while_the_teacher_says_so(live, monkeypatch):
    monkeypatch.setattr(network, "own_addresses", lambda: ["127.0.0.2"])  # still this computer
    live.server.page._addresses = ["127.0.0.2"]
    live.settle()
    listening = lambda: sorted(live.server.network._servers)  # noqa: E731
    assert (listening(), live.told) == (["127.0.0.1"], [])
    live.teacher.do("Open to the room")
    assert f"http://127.0.0.2:{live.port}/{live.room.record.code}" in str(live.told[-1])
    assert "open to the room" in live.teacher.words
    live.crash()
    live.start()
    assert listening() == ["127.0.0.1", "127.0.0.2"]
    ada = live.join("Ada Byron", "127.0.0.9")
    live.teacher.do("Close to the room")
    assert (listening(), ada.line.open) == (["127.0.0.1"], False)


def test_pupils_hear_that_the_class_has_ended_before_the_room_closes(live, monkeypatch):
    monkeypatch.setattr(network, "own_addresses", lambda: ["127.0.0.2"])  # still this computer
    live.server.page._addresses = ["127.0.0.2"]
    live.settle()
    live.teacher.do("Open to the room")
    ada = live.join("Ada Byron", "127.0.0.9")
    live.teacher.do("End the class", "Yes, end it")
    assert (ada.door["says"], ada.door["ended"]) == ("The class has ended. Its work is kept.", True)
    assert (list(live.server.network._servers), ada.line.open) == (["127.0.0.1"], False)


def test_the_seats_have_a_limit(live, pair, monkeypatch):
    monkeypatch.setattr(register, "MOST_SEATS", 2)
    assert "The room is full" in live.join("Cleo Diaz").door["says"]


def test_a_file_that_cannot_be_used_is_named_and_left_alone(live):
    with pytest.raises(BadValue, match="live already"):
        RoomFile(live.room.file.path)
    (path := live.home / "other.live").write_text("my notes " * 100)
    with pytest.raises(BadValue, match=r"other\.live cannot be used"):
        RoomFile(path)
    assert path.read_text() == "my notes " * 100
    with closing(sqlite3.connect(shutil.copy(SAMPLE, path))) as db:
        db.execute("PRAGMA user_version = 2")
    with pytest.raises(BadValue, match="newer"):
        RoomFile(path)


def test_a_file_of_version_1_opens_whole(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(room, "NEW_SITTING", float("inf"))
    shutil.copy(SAMPLE, "class.live")
    live = Classroom(tmp_path)
    ada = live.join("Ada")
    assert (ada.scene["players"][1]["name"], ada.scene["seats"][0]["score"]) == ("Ben", "7")
    live.teacher.run("Practice")
    assert ada.scene["marks"][:2] == ["skipped", "now"]
    live.stop()


def test_the_widget_starts_the_command_and_stops_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadValue, match="no class 9Z"):
        LiveClass("9Z")
    widget = LiveClass()
    url = widget.start()
    process = widget._activity._server.process
    try:
        assert url.startswith("http://127.0.0.1:")
        assert url in str(widget._scene)
        # In a process of its own, since a browser's driver may have a loop running in this one.
        second = subprocess.run([*COMMAND, "live"], capture_output=True, text=True, timeout=120)
        assert (second.returncode, "live already" in second.stderr) == (1, True)
        AtThePage(tmp_path, "5C").enrol("Ada Byron")  # which a new form would otherwise choose
        reopened = LiveClass()
        assert url in str(reopened._scene)
        assert reopened.start() == url
        assert url not in str(LiveClass("5C")._scene)
        reopened.stop()
        assert process.poll() == 0
    finally:
        widget.stop()
    assert url not in str(widget._scene)


def test_the_command_names_what_it_could_begin_with(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "math-maze" in mathgames("live", "chess", ok=False)
    assert "no 4B.classbook" in mathgames("live", "--class=4B", ok=False)
