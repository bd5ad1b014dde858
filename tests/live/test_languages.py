"""Each screen of a live class reads in a language of its own."""

import json

from mathgames_widgets.language.language import by_default, language_of


def test_two_children_play_each_other_in_different_languages(live, pair):
    ada, ben = pair
    live.teacher.run("Games", game="Minus-Plusus")
    ada.say(speak="de")
    live.settle()
    assert (ada.labels, ben.labels) == (["Würfeln"], ["Roll"])
    ada.press("Würfeln")
    assert ada.scene["prompt"] != ben.scene["prompt"]
    assert [each.scene["language"]["code"] for each in pair] == ["de", "en"]
    assert "Würfel" not in "".join(ben.sent)
    assert "Tirar" not in "".join(ada.sent)


def test_a_childs_language_outlasts_a_restart_and_a_change_of_task(live, pair):
    ada = pair[0]
    ada.say(speak="es")
    live.crash()
    live.start()
    ada.come_back()
    live.teacher.run("Lesson", notebook="Adding across zero")
    assert "cero" in ada.screen["title"]
    assert "cero" in "".join(item.get("prose", "") for item in ada.items.values())
    assert "zero" in live.join("Cleo Diaz").screen["title"]


def test_the_door_speaks_the_rooms_language_until_a_child_chooses(live):
    with by_default(language_of("de")):
        child = live.join("")
        assert json.loads(child.sent[0])["language"]["controls"]["Your name"] == "Dein Name"
        german = child.door["says"]
        child.say(speak="no such language")
        assert child.door["says"] == german
        child.say(speak="en")
        assert child.door["says"] != german
        child.say(name="Ada Byron")
        assert child.screen["says"] == "You are in! Wait for your teacher."
        assert live.join("Ben Ott").screen["says"] != child.screen["says"]
