"""Nobody gets where they do not belong, and nobody holds up the class. All is on loopback."""

import asyncio
import gzip
import json
import random
import threading

import pytest
from tornado.httpclient import AsyncHTTPClient, HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from mathgames_widgets.activity.bundle import WEB
from mathgames_widgets.live import devices, server
from mathgames_widgets.live.allowance import Allowance
from mathgames_widgets.live.room import MOST_HANDICAP, Presence
from tests.fuzzing.junk import instead_of
from tests.live.classroom import End


def get(live, path, **headers):
    async def fetch():
        url = f"http://127.0.0.1:{live.port}{path}"
        options = {"headers": headers, "raise_error": False, "decompress_response": False}
        return await AsyncHTTPClient().fetch(url, **options)

    return live.wait(fetch())


def socket(live, **headers):
    async def connect():
        url = f"ws://127.0.0.1:{live.port}/socket"
        return await websocket_connect(HTTPRequest(url, headers=headers))

    return live.wait(connect())


@pytest.mark.parametrize(
    "path",
    [
        *("/4B.live", "/4B.classbook", "/class.csv", "/boards/../words.js", "/words.js"),
        *("/boards/%2e%2e/words.js", "/lessons/brackets.teacher.md", "/live/page.js"),
    ],
)
def test_it_serves_nothing_but_its_page_and_boards(live, path):
    assert get(live, path).code == 404


def test_a_pupils_first_page_is_under_300_kb_with_any_board(live):
    def sent(path):
        body = get(live, path, **{"Accept-Encoding": "gzip"}).body
        assert gzip.decompress(body)
        return len(body)

    boards = max(sent(f"/boards/{path.name}") for path in WEB.glob("boards/*.js"))
    assert sent("/") + sent("/page.js") + boards < 300_000
    assert "default-src 'none'" in get(live, "/").headers["Content-Security-Policy"]


def test_another_sites_page_gets_no_socket(live):
    with pytest.raises(HTTPClientError, match="403"):
        socket(live, Origin="http://elsewhere.test")
    with pytest.raises(HTTPClientError, match="403"):  # its name has been pointed at this computer
        socket(live, Origin="http://elsewhere.test", Host="elsewhere.test")
    assert get(live, "/", Host="elsewhere.test").code == 403
    live.call(socket(live, Origin=f"http://127.0.0.1:{live.port}").close)


def test_the_teachers_page_needs_its_own_secret_which_nobody_else_is_sent(live, pair):
    record = live.room.record
    for secret in ("", "é", record.code, record.projector, record.teacher[:-1], pair[0].token):
        stranger = End(live)
        stranger.say(page="teacher", secret=secret)
        stranger.say(
            n=1, said={"said": {"do": "change", "section": "room", "field": "paused False"}}
        )
        assert (stranger.door["asks"], stranger.screen, record.paused) == ("nothing", None, False)
    pair[0].say(page="teacher", secret=record.teacher)
    live.settle()
    assert pair[0].screen["name"] == "Ada Byron"
    assert len(record.teacher) >= 32
    assert record.teacher not in "".join(live.projector.sent + pair[0].sent)
    assert record.projector not in "".join(pair[0].sent)


def test_wrong_codes_shut_out_their_address_but_not_its_seated_devices_or_others(live):
    ada, guesser = live.join("Ada Byron", "127.0.0.9"), End(live, "127.0.0.9")
    for code in range(devices.WRONG_CODES[0]):
        guesser.say(code=str(code))
        assert "not the code" in guesser.door["says"]
    assert "too many" in live.join("Ben Ott", "127.0.0.9").door["says"]
    ada.come_back()
    assert ada.screen
    assert live.join("Ben Ott", "127.0.0.8").screen


def test_one_address_cannot_fill_the_room(live):
    most = devices.JOINS[0]
    ends = [End(live, "127.0.0.9") for _ in range(most + 1)]
    for number, end in enumerate(ends):
        end.say(code=live.room.record.code)
        end.say(name=f"Pest {number}")
    assert [bool(end.screen) for end in ends] == [True] * most + [False]
    assert [live.devices.admits(f"127.0.0.{n}") for n in (9, 8, 1)] == [False, True, True]


def test_a_socket_moves_only_for_its_own_seat_and_never_sees_the_other_hand(live, pair):
    (ada, ben), cleo = pair, live.join("Cleo Diaz")
    live.teacher.run("Games", game="Math Maze", pairs="I will choose")
    live.teacher.do("Ada Byron").set("Begin a game with", "Ben Ott")
    live.teacher.do("Cleo Diaz").set("Begin a game with", "A robot")
    table = live.room.task._tables[0]._game.table
    moves, roll = len(table.moves), ada.scene["actions"][-1]["send"]
    for said in (roll, {"do": "undo"}, {"do": "look"}, {"do": "again"}, {"do": "new_game"}):
        ben.send(**said)
    cleo.say(**cleo.numbered(ada.move(**roll)["said"]))
    assert len(table.moves) == moves
    ada.send(**roll)
    assert len(table.moves) > moves
    for seat, pupil in enumerate(pair):
        scenes = [item["scene"] for text in pupil.sent for item in _items(text) if "scene" in item]
        hands = {
            tuple(sorted(int(card["text"]) for card in scene["builder"]["cards"]))
            for scene in scenes
            if scene["builder"]
        }
        assert hands == {tuple(sorted(table.state.hands[seat]))}


def _items(text):
    return json.loads(text).get("screen", {}).get("items", ())


def test_a_quick_device_gains_nothing_at_the_buzzer(live, pair, monkeypatch):
    """Ben pressed first, but his connection is slower, so Ada's press arrives before his."""
    (ada, ben), waits, arrived = pair, [], asyncio.Event()
    live.teacher.run("Games", game="Minus-Plusus")
    ada.press("Roll")
    sleep = asyncio.sleep

    async def held(seconds):
        waits.append(round(seconds, 3))
        await (arrived.wait() if seconds else sleep(0))

    monkeypatch.setattr(asyncio, "sleep", held)

    async def race():
        presses = [json.dumps(each.move(**each.scene["buzzers"][0]["send"])) for each in pair]
        first = asyncio.create_task(ada.device.hear(presses[0]))
        await sleep(0)
        await ben.device.hear(presses[1])
        arrived.set()
        await first

    for pupil, lag in ((ada, 0.02), (ben, 0.32)):
        live.room.present[pupil.device.seat.id] = Presence(lag)
    live.wait(race())
    assert (waits, ben.scene["builder"]) == ([0.3, 0], 1)
    live.room.present[ben.device.seat.id] = Presence(60)
    assert live.room._handicap(ada.device.seat, live.room.task._tables[0]) == MOST_HANDICAP


def test_a_search_that_never_ends_holds_up_nobody_else(live, pair):
    (ada, ben), searching, let_go = pair, threading.Event(), threading.Event()
    live.teacher.run("Questions", typed="2 + 2")
    quiz = live.room.task.station(ada.device.seat)._quiz
    quiz._admit = lambda run: (searching.set(), let_go.wait())
    slow = ada.device.hear(json.dumps(ada.move(do="move", kind="answer", what="4")))
    slow = asyncio.run_coroutine_threadsafe(slow, live.loop)
    try:
        assert searching.wait(60)
        assert ben.answer("4").right
        assert live.teacher.tiles["Ben Ott"][0] == "done"
        assert not slow.done()
    finally:
        let_go.set()
    slow.result(60)
    assert ada.right


def test_a_flood_waits_its_turn_and_a_long_message_ends_the_socket(live, pair):
    allowance = Allowance(*devices.MESSAGES)
    waits = [allowance.take() for _ in range(devices.MESSAGES[0] + 2000)]
    assert not any(waits[: devices.MESSAGES[0]])
    assert waits[-1] > 60
    pair[0].say(name="x" * devices.MOST_BYTES)
    assert (pair[0].line.open, pair[1].line.open) == (False, True)


def test_a_device_that_has_stopped_reading_is_dropped(live):
    stalled = socket(live)

    def pile_up():
        (device,) = (
            each for each in live.devices.every if isinstance(each._line, server.LiveSocket)
        )
        stalled.protocol.stream.io_loop.remove_handler(stalled.protocol.stream.socket)
        for _ in range(200):
            device._line.send("x" * 100_000)
        return device._line

    line = live.call(pile_up)
    assert line.ws_connection is None
    assert line._unsent <= server.MOST_UNSENT + 100_000


@pytest.mark.parametrize("task", ["Challenge", "Lesson", "Practice", "Games"])
def test_junk_from_a_pupil_breaks_nothing(live, pair, task):
    (ada, ben), chance = pair, random.Random(task)
    live.teacher.run(task)
    for text in ("", "[", "null", "NaN", '{"n": 1e400}', '"\\ud83d"', "[" * 3000, b"\xff"):
        live.wait(ada.device.hear(text))
    names = [*ada.device._room.task.station(ada.device.seat)._boards[0]._handlers, "on_board"]
    for _ in range(150):
        said = {
            key: instead_of(chance, "1")
            for key in ("what", "kind", "by", "about", "options", "place")
        }
        message = ada.move(do=chance.choice(names), **said)
        if chance.random() < 0.3:
            message["said"][chance.choice(["do", "key", "said"])] = instead_of(chance, "1")
        if len(text := json.dumps(message, default=str)) < devices.MOST_BYTES:
            live.wait(ada.device.hear(text))
    assert [reply["trouble"] for reply in ada.replies.values() if reply.get("trouble")] == []
    assert ada.screen["says"] == ben.screen["says"] == ""
