"""1,000 seeded faults, against a plain list of what each child did."""

import asyncio
import json
import random
from collections import Counter

import pytest

from mathgames_widgets.lessons.work import LessonWork
from mathgames_widgets.play.saved_game import SavedGame

NAMES = ["Ada Byron", "Ben Ott", "Cleo Diaz", "Dev Rao"]
FAULTS = 250


def lost_on_the_way(live, pupil, message):
    pupil.come_back()


def answer_lost(live, pupil, message):
    pupil.line.cut()
    pupil.say(**message)
    pupil.come_back()


def sent_on_two_sockets_at_once(live, pupil, message):
    """The old one only looked dead."""
    old = pupil.device
    pupil.line.cut()
    pupil.connect()
    hello, text = json.dumps({"token": pupil.token}), json.dumps(message)

    async def both():
        first = asyncio.create_task(old.hear(text))
        await asyncio.sleep(0)
        await pupil.device.hear(hello)
        await asyncio.gather(first, pupil.device.hear(text))

    live.wait(both())


def reloaded(live, pupil, message):
    pupil.say(**message)
    pupil.items = {}
    pupil.come_back()


def device_changed(live, pupil, message):
    """The old one wakes afterwards, and sends its move again."""
    pupil.say(**message)
    name, token = pupil.screen["name"], pupil.token
    pupil.leave()
    pupil.connect()
    pupil.number = 0
    pupil.say(code=live.room.record.code)
    pupil.say(name=name)
    old = type(pupil)(live)
    old.say(token=token, code="")
    old.say(**message)
    old.leave()
    return "forgotten"


def killed_before(live, pupil, message):
    live.crash()
    live.start()


def killed_during(live, pupil, message):
    asyncio.run_coroutine_threadsafe(pupil.device.hear(json.dumps(message)), live.loop)
    killed_before(live, pupil, message)


def killed_after(live, pupil, message):
    pupil.line.cut()
    pupil.say(**message)
    killed_before(live, pupil, message)


CUTS = [lost_on_the_way, answer_lost, sent_on_two_sockets_at_once, reloaded, device_changed]
KILLS = [killed_before, killed_during, killed_after]


def through_a_fault(live, pupils, pupil, message, chance):
    """It ends as a browser's would: by sending the move until it is acknowledged, and once more."""
    fault = chance.choice(CUTS * 3 + KILLS)
    pupil.replies.clear()
    forgotten = fault(live, pupil, message)
    for each in pupils if fault in KILLS else ():
        each.come_back()
    for _ in range(0 if forgotten else 2):
        pupil.say(**message)
    assert message["n"] in pupil.replies
    return fault


def kept(live, kind, ending):
    held = live.room.file.held
    return {name: kind.read(data) for name, data in held.items() if name.endswith(ending)}


@pytest.mark.parametrize("seed", range(2))
def test_no_answer_is_lost_doubled_or_given_to_another(live, seed):
    chance, pupils, seen = random.Random(seed), list(map(live.join, NAMES)), Counter()
    live.teacher.run("Questions", typed="\n".join(f"{n} + {n}" for n in range(1, 51)))
    given = {pupil.device.seat.id: [] for pupil in pupils}
    for number in range(FAULTS):
        pupil = chance.choice(pupils)
        own = given[pupil.device.seat.id]
        if "Next" in pupil.labels:
            message = pupil.move(do="onward")
        else:
            right = str(2 * (pupil.scene["number"] + 1))
            own.append((pupil.scene["number"], chance.choice([right, str(1000 + number)])))
            message = pupil.move(do="move", kind="answer", what=own[-1][1])
        seen[through_a_fault(live, pupils, pupil, message, chance)] += 1
        assert ("Next" in pupil.labels) == (
            "what" in message["said"]["said"] and own[-1][1] == right
        )
    live.crash()
    live.start()
    found = {
        name.partition("/")[0]: [
            (at.number, press.what) for at in work.answers for press in at.presses
        ]
        for name, work in kept(live, LessonWork, "Me.json").items()
    }
    assert found == given
    assert set(seen) == {*CUTS, *KILLS}


@pytest.mark.parametrize("seed", range(2))
def test_no_move_at_a_table_is_lost_doubled_or_given_to_another(live, seed):
    """Within a round of this game no move is late, so only the count of messages stops a double."""
    chance, pupils = random.Random(seed), list(map(live.join, NAMES))
    live.teacher.run("Games", game="Minus-Plusus")
    made = {station.folder: [] for station in live.room.task.stations()}
    for number in range(FAULTS):
        pupil = chance.choice([each for each in pupils if offers(each)])
        said = chance.choice(offers(pupil))
        said |= {"what": str(number)} if said["kind"] == "hint" else {}
        folder = live.room.task.station(pupil.device.seat).folder
        made[folder].append((said["by"], said["kind"], said["what"]))
        through_a_fault(live, pupils, pupil, pupil.move(**said), chance)
    live.crash()
    live.start()
    found = {
        name.removesuffix("/game"): [(m.by, m.kind, m.what) for m in game.moves if m.by != "chance"]
        for name, game in kept(live, SavedGame, "/game").items()
    }
    assert found == made


def offers(pupil):
    live = [each for each in pupil.scene["buzzers"] if each["live"]]
    moves = (dict(each["send"]) for each in (*pupil.scene["actions"], *live))
    return [move for move in moves if move["do"] == "move" and move["kind"] != "lay"]
