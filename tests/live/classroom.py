"""A live server in the test's own process, whose devices have a list for a connection."""

import asyncio
import json
import shutil
import threading

from mathgames_widgets.classbook.book import Book
from mathgames_widgets.classbook.evidence import evidence_by_pupil
from mathgames_widgets.cli.live import _notebooks
from mathgames_widgets.errors import BadValue
from mathgames_widgets.live.allowance import Allowance
from mathgames_widgets.live.devices import Device
from mathgames_widgets.live.server import LiveServer
from mathgames_widgets.live.tasks.task import Library
from tools.servers import free_port

NAMES = ["Ada Byron", "Ben Ott", "Cleo Diaz", "Dev Rao", "Eva Lind"]


class Classroom:
    """Its loop has a thread, as Playwright may have this one's. Only `settle` ticks."""

    def __init__(self, home, name=None):
        self.home, self._name, self.told, self.port = home, name, [], free_port()
        self.loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self._thread.start()
        try:
            self.start()
        except BadValue:
            self._end_the_loop()
            raise

    def wait(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result(120)

    def call(self, work):
        async def calling():
            return work()

        return self.wait(calling())

    def start(self):
        book = Book(self.home / f"{self._name}.classbook") if self._name else None
        library = Library(self.home, lambda: _notebooks(self.home, []))
        self.server = self.call(lambda: LiveServer(library, book, "127.0.0.1", self.told.append))
        self.wait(self.server.start(self.port))
        self.call(self.server._ticking.stop)
        self.room, self.devices = self.server.room, self.server.devices
        self.teacher, self.projector = TeachersEnd(self), End(self)
        self.teacher.say(page="teacher", secret=self.room.record.teacher)
        self.projector.say(page="projector", secret=self.room.record.projector)
        self.settle()

    def stop(self):
        self.wait(self.server.stop())

    def close(self):
        try:
            self.stop()
        finally:
            self._end_the_loop()

    def _end_the_loop(self):
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()
        self.loop.close()

    def crash(self):
        """The file is put back as it was at this instant, as if no more had been done."""
        path, copy = self.room.file.path, self.home / "crashed"
        copy.mkdir()

        def pull_the_plug():
            for each in path.parent.glob(f"{path.name}*"):
                shutil.copy(each, copy)
            for device in list(self.devices.every):
                device._line.cut()
            self.room.file.unhanded.clear()
            self.room.hand_in = lambda: asyncio.sleep(0)

        self.call(pull_the_plug)
        self.stop()
        for each in copy.iterdir():
            each.replace(self.home / each.name)
        copy.rmdir()

    def settle(self):
        for _ in range(2):
            self.wait(self.room.quiet())
            self.devices._due = 0
            self.call(self.devices.tick)
        self.wait(self.room.quiet())
        self.call(self.devices.show_pages)

    def join(self, name, address="127.0.0.1", settle=True):
        pupil = End(self, address)
        pupil.say(code=self.room.record.code)
        pupil.say(name=name)
        if settle:
            self.settle()
        return pupil

    def evidence(self):
        found = evidence_by_pupil(Book(self.home / f"{self._name}.classbook"))
        return {member.label: own for member, own in found.items()}


class End:
    """What web/live/line.js and items.js do, in little."""

    def __init__(self, classroom, address="127.0.0.1"):
        self.classroom, self.address = classroom, address
        self.token, self.number, self.door, self.screen = "", 0, None, None
        self.sent, self.replies, self.items = [], {}, {}
        self.connect()

    def connect(self):
        self.line = Wire(self)
        devices = self.classroom.devices
        self.device = self.classroom.call(lambda: Device(devices, self.line, self.address))
        self.device._allowance = Allowance(10**9, 1)

    def come_back(self):
        self.line.cut()
        self.connect()
        self.say(token=self.token, code="")

    def leave(self):
        self.line.cut()
        self.classroom.call(self.device.gone)

    def hear(self, text):
        self.sent.append(text)
        match message := json.loads(text):
            case {"door": door}:
                self.door, self.screen = door, None
            case {"welcome": {"token": token, "heard": heard}}:
                self.door, self.token, self.number = None, token, max(self.number, heard or 0)
            case {"screen": screen}:
                whole = [it if len(it) > 1 else self.items[it["key"]] for it in screen["items"]]
                self.screen, self.items = screen, {item["key"]: item for item in whole}
            case {"heard": number}:
                self.replies[number] = message

    def say(self, **message):
        self.classroom.wait(self.device.hear(json.dumps(message)))

    def numbered(self, said):
        self.number += 1
        return {"n": self.number, "said": said}

    @property
    def board(self):
        return next(item for item in self.items.values() if "scene" in item)

    @property
    def scene(self):
        return self.board["scene"]

    @property
    def labels(self):
        return [action["label"] for action in self.scene["actions"]]

    @property
    def said(self):
        return self.scene["notice"] or " ".join(note["text"] for note in self.scene["notes"])

    @property
    def right(self):
        return [note["tone"] for note in self.scene["notes"]] == ["good"]

    def move(self, **said):
        said = {"turn": self.scene["turn"], **said}
        return self.numbered({"do": "on_board", "key": self.board["key"], "said": said})

    def send(self, **said):
        self.say(**self.move(**said))
        assert not self.replies.get(self.number, {}).get("trouble")
        return self

    def press(self, label, what=None):
        folds = [item["press"] for item in self.items.values() if "press" in item]
        for action in (*self.screen["actions"], *folds):
            if action["label"] == label:
                return self.say(**self.numbered(action["send"]))
        offered = [*self.scene["actions"], *self.scene.get("buzzers", ())]
        (action,) = [each for each in offered if each["label"] == label]
        return self.send(**{**action["send"], **({"what": what} if action["fill"] else {})})

    def answer(self, text):
        return self.send(do="move", kind="answer", what=text)

    @property
    def charts(self):
        self.classroom.settle()
        charts = self.screen["front"]["charts"]
        return [[(row["label"], row["says"], row["right"]) for row in c["rows"]] for c in charts]


class Wire:
    def __init__(self, end):
        self._end, self.open = end, True

    def send(self, text):
        if self.open:
            self._end.hear(text)

    def cut(self):
        self.open = False

    hang_up = cut


class TeachersEnd(End):
    def fields(self, section=None):
        sections = [each for each in self.scene["sections"] if section in (None, each["key"])]
        return [(each["key"], field) for each in sections for field in each["fields"]]

    def set(self, label, value=None, within=None):
        section, field = next(each for each in self.fields(within) if each[1]["label"] == label)
        value = field["options"].index(value) if field["kind"] == "choice" else value
        self.send(do="change", section=section, field=field["key"], value=value)
        self.classroom.settle()
        return self

    def do(self, *labels):
        for label in labels:
            self.set(label)
        return self

    def run(self, tab, **chosen):
        if any(field["key"] == "other" for _, field in self.fields()):
            self.do("Run something else")
        self.do(tab)
        for option, value in chosen.items():
            label = next(f["label"] for _, f in self.fields("next") if f["key"] == option)
            self.set(label, value, within="next")  # a tab may have the same label
        return self.do("Start")

    @property
    def tiles(self):
        self.classroom.settle()
        return {
            f["label"]: (f["value"], f["options"][1])
            for _, f in self.fields("pupils")
            if f["kind"] == "pupil"
        }

    @property
    def words(self):
        return " ".join(field["label"] for _, field in self.fields() if field["kind"] == "words")
