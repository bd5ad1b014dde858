"""A live class over real sockets: from an answer to its verdict, beside a bare tornado echo."""

import asyncio
import json
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import psutil
from tornado.websocket import websocket_connect

from mathgames_widgets.lessons.quiz import QuizActivity
from mathgames_widgets.questions.sets import QuestionSet
from tests.benchmarks._timing import report
from tests.caches import empty_caches
from tests.live.browsers import Served
from tests.sitting import Screen
from tools.servers import free_port

SECONDS, APART = 60, 5
SUMS = [(17 + 3 * n, 26 + 7 * (n % 9)) for n in range(40)]
QUESTIONS = "\n".join(f"{a} + {b}" for a, b in SUMS)
ECHO = """
import asyncio, sys
from tornado import web, websocket
class Echo(websocket.WebSocketHandler):
    def open(self):
        self.set_nodelay(True)
    def on_message(self, text):
        self.write_message(text)
async def main():
    web.Application([("/socket", Echo)]).listen(int(sys.argv[1]), "127.0.0.1", backlog=512)
    print(flush=True)
    await asyncio.Event().wait()
asyncio.run(main())
"""


def p95(seconds):
    return quantiles(seconds, n=20)[-1]


def given(scene, chance):
    """One in four is wrong, and so has its slip looked for."""
    miss = chance.choice([-10, -1, 1, 10]) * (chance.random() < 0.25 and not scene["misses"])
    return str(sum(SUMS[scene["number"]]) + miss)


class Pupil:
    def __init__(self, seed):
        self.chance, self.number, self.heard = random.Random(seed), 0, None
        self.item = {"key": "", "scene": {"turn": 0, "open": True, "number": 0, "misses": 0}}

    async def connect(self, url, *hellos):
        self.socket = await websocket_connect(f"ws{url[4:]}/socket", on_message_callback=self.hear)
        for hello in hellos:
            self.socket.write_message(json.dumps(hello))
        return self

    def hear(self, text):
        match message := json.loads(text or "null"):
            case {"beat": _}:
                self.socket.write_message(text)
            case {"screen": {"items": [{"scene": _} as item]}}:
                self.item = item
            case {"heard": _} | {"n": _}:
                assert not message.get("trouble")
                self.heard.set_result(time.perf_counter())

    async def send(self, **said):
        self.number, self.heard = self.number + 1, asyncio.Future()
        said = {"do": "on_board", "key": self.item["key"], "said": said}
        start = time.perf_counter()
        self.socket.write_message(json.dumps({"n": self.number, "said": said}))
        return await self.heard - start

    async def answer(self):
        scene = self.item["scene"]
        what = given(scene, self.chance)
        seconds = await self.send(do="move", turn=scene["turn"], kind="answer", what=what)
        assert not self.item["key"] or self.item["scene"]["typed"] == what
        return seconds

    async def go_on(self):
        scene = self.item["scene"]
        await self.send(do="wake" if scene["open"] else "onward", turn=scene["turn"])

    async def work(self):
        taken = []
        await asyncio.sleep(self.chance.uniform(0, APART))
        for _ in range(SECONDS // APART):
            taken.append(await self.answer())
            await asyncio.sleep(1)
            await self.go_on()
            await asyncio.sleep(self.chance.uniform(0.5, 1.5) * (APART - 1))
        return taken


async def load(pupils):
    """The p95 while each answers in their own time, and then when all answer at once."""
    apart = await asyncio.gather(*(pupil.work() for pupil in pupils))
    together = await asyncio.gather(*(pupil.answer() for pupil in pupils))
    for pupil in pupils:
        pupil.socket.close()
    return p95([each for own in apart for each in own]), p95(together)


async def ours(count):
    with TemporaryDirectory() as home:
        served = Served(Path(home))
        try:
            hello = {"page": "teacher", "secret": served.teacher.partition("#")[2]}
            teacher = await Pupil(0).connect(served.url, hello)
            for section, field, value in [
                ("tabs", "questions", None),
                ("next", "typed", QUESTIONS),
                ("next", "start", None),
            ]:
                await teacher.send(do="change", section=section, field=field, value=value)
            memory = psutil.Process(served.process.pid).memory_info
            empty, code = memory().rss, {"code": served.pupils.rpartition("/")[2]}
            pupils = [
                await Pupil(n).connect(served.url, code, {"name": f"Child {n}"})
                for n in range(count)
            ]
            while not all(pupil.item["key"] for pupil in pupils):
                await asyncio.sleep(0.1)
            return *await load(pupils), (memory().rss - empty) / count
        finally:
            served.stop()


async def echo(count):
    port = free_port()
    with subprocess.Popen([sys.executable, "-c", ECHO, str(port)], stdout=subprocess.PIPE) as bare:
        try:
            bare.stdout.readline()
            url = f"http://127.0.0.1:{port}"
            return await load([await Pupil(n).connect(url) for n in range(count)])
        finally:
            bare.terminate()


def judging(count):
    """The same answers to the same board, with no server and nothing kept, at the same spacing."""
    empty_caches()
    puzzles, taken = QuestionSet(QUESTIONS).puzzles, []
    screens = [(Screen(QuizActivity(puzzles)), random.Random(n)) for n in range(count)]
    for _ in range(4):
        for screen, chance in screens:
            scene = screen.scene
            message = {"do": "move", "turn": scene["turn"], "kind": "answer"}
            message["what"] = given(scene, chance)
            time.sleep(APART / count)
            start = time.perf_counter()
            screen.activity.receive(message, screen.viewer)
            scene = screen.scene
            taken.append(time.perf_counter() - start)
            if not scene["open"]:
                screen.send(do="onward")
    return p95(taken)


def main():
    for count, within in ((35, 2), (350, 5)):
        (apart, together, memory), bare = asyncio.run(ours(count)), asyncio.run(echo(count))
        judge = judging(count)
        report(f"{count} pupils, answer to verdict, p95", apart, bare[0] + judge, within=within)
        print(f"       echo {bare[0] * 1000:.1f} ms and judging {judge * 1000:.1f} ms")
        print(f"       all together: {together * 1000:.0f} ms; the echo {bare[1] * 1000:.0f} ms")
        print(f"       {memory / 1e6:.2f} MB for each pupil")


if __name__ == "__main__":
    main()
