"""Trials of a live class: its file, and what devices may say to it."""

import json
import random
from contextlib import contextmanager
from copy import deepcopy
from functools import cache
from pathlib import Path
from unittest.mock import Mock, patch
from uuid import UUID

from mathgames_widgets.classbook import book
from mathgames_widgets.errors import BadValue
from mathgames_widgets.live import records, room
from mathgames_widgets.live.devices import MOST_BYTES
from tests.fuzzing import junk
from tests.fuzzing.expecting import in_a_folder, in_words
from tests.live.classroom import Classroom, End

FILE = Path("class.live")
TASKS = [
    ("Questions", {"typed": "2 + 2\n3 - 8\n1/2 ? 1/3"}),
    ("Questions", {"typed": "52 - 27\n7 x 8", "whose": "Like these, at their own level"}),
    *(("Games", {"game": game}) for game in ("Minus-Plusus", "Math Maze", "Math Eclipse")),
    *((task, {}) for task in ("Challenge", "Practice", "Lesson")),
]
TEXTS = ["", "[", "null", "NaN", '{"n": 1e400}', '"\\ud83d"', "[" * 3000, "9" * 3999, b"\xff"]


@contextmanager
def _running(seed):
    """Its dice follow from the seed, and no job of its own may fail unseen."""
    chance, failed = random.Random(seed), []
    with (
        patch.object(records, "checked_seed", lambda _: chance.getrandbits(32)),
        patch.object(book, "uuid", Mock(uuid4=lambda: UUID(int=chance.getrandbits(128)))),
        patch.object(room, "_minute", lambda: 10**6),
    ):
        live = Classroom(Path.cwd())
        live.loop.set_exception_handler(lambda _, context: failed.append(context))
        try:
            yield live
        finally:
            live.close()
    assert not failed, failed[0]


def _offered(chance, end):
    """A message that its screen offers, or that any puzzle takes."""
    if not any("scene" in item for item in end.items.values()):
        return end.numbered({"do": "wake"})
    scene, what = end.scene, chance.choice(["4", "1 + 1 = 2", junk.text(chance)[:200]])
    actions = [*scene.get("actions", ()), *scene.get("buzzers", ())]
    offers = [each["send"] | ({"what": what} if each["fill"] else {}) for each in actions]
    usual = [{"do": "move", "kind": "answer", "what": what}, {"do": "lay", "text": what}]
    around = [each["send"] for each in end.screen["actions"]] if end.screen else []
    if around and chance.random() < 0.3:
        return end.numbered(chance.choice(around))
    return end.move(**chance.choice([*offers * 2, *usual, {"do": "onward"}]))


def _begin(live, task):
    pair = live.join("Ada"), live.join("Ben")
    live.teacher.run(TASKS[task][0], **TASKS[task][1])
    return pair


@cache
def _file(task):
    with in_a_folder():
        with _running(task) as live:
            chance = random.Random(task)
            for end in _begin(live, task) * 4:
                end.say(**_offered(chance, end))
        return FILE.read_bytes()


def live_file(chance):
    """A damaged one is refused in words and left alone, or the class goes on and can be ended."""
    with in_a_folder({FILE: _file(chance.randrange(len(TASKS)))}):
        chance.choice([junk.damage_pages, *[junk.damage_a_row] * 3])(chance, FILE)
        damaged = FILE.read_bytes()
        try:
            with _running(99) as live:
                pair = live.join("Ada"), live.join("Ben")
                for end in pair:
                    end.say(**_offered(chance, end))
                live.settle()
                assert "Error(" not in "".join(t for e in (*pair, live.teacher) for t in e.sent)
                live.teacher.run("Practice")
                assert live.join("Cleo").scene["open"]
                assert all(end.door or not end.screen["says"] for end in pair)
                live.teacher.do("End the class", "Yes, end it")
        except BadValue as error:
            in_words(error)
            assert FILE.read_bytes() == damaged


def _spoilt(chance, live, end, earlier):
    record = live.room.record
    at_the_door = [{"code": record.code, "had": [end.token]}, {"name": "Dev"}, {"token": end.token}]
    at_the_door += [{"speak": "de"}, {"beat": 1.5}, {"page": "teacher", "secret": record.code}]
    if chance.random() < 0.1:
        return chance.choice([*TEXTS, *earlier * 3])
    message = deepcopy(
        chance.choice(at_the_door) if chance.random() < 0.2 else _offered(chance, end)
    )
    if chance.random() < 0.5:
        junk.damage(chance, message)
    return json.dumps(message)


def live_messages(chance):
    """Malformed, late, oversized or out of turn: none goes wrong, or touches a bystander's work."""
    with in_a_folder(), _running(chance.random()) as live:
        (ada, ben), earlier = _begin(live, chance.randrange(len(TASKS))), []
        cleo, stranger = live.join("Cleo"), End(live)
        own = cleo.device.seat.id
        kept = live.call(lambda: live.room.file.under(own)), live.room.record.plan.id
        ends = [ada, ada, ben, ben, stranger, live.projector]
        for step in range(40):
            text = _spoilt(chance, live, end := chance.choice(ends), earlier)
            live.wait(end.device.hear(text))
            earlier.append(text)
            assert end.line.open == (len(text) <= MOST_BYTES)
            if not end.line.open:
                end.come_back()
            if step % 10 == 9:
                live.settle()
        for end in ends:
            assert not [reply for reply in end.replies.values() if reply.get("trouble")], (
                end.replies
            )
        assert (live.room.file.under(own), live.room.record.plan.id) == kept
        assert (cleo.screen["name"], live.room.file.trouble) == ("Cleo", "")
