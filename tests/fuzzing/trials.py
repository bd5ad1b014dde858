"""One trial of each kind. It takes a seeded Random, and raises if the package misbehaves."""

import json
import random
import re
import sys
import time
from contextlib import suppress
from copy import deepcopy
from functools import cache
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory

from mathgames_widgets import diagnose, explain, math_maze, minus_plusus
from mathgames_widgets.chance import Chance
from mathgames_widgets.errors import BadType, BadValue, Unreadable
from mathgames_widgets.math_eclipse.game import MathEclipseGame
from mathgames_widgets.play.saved_game import game_file
from mathgames_widgets.registry import kinds
from mathgames_widgets.widgets.widget import Widget
from tests.fuzzing import junk
from tests.fuzzing.boards import BOARDS
from tests.fuzzing.classbook import classbook
from tests.fuzzing.homework import assignment, hand_in, roster
from tests.fuzzing.live import live_file, live_messages
from tests.fuzzing.pupils import my_work, pupils_file
from tests.fuzzing.questions import pasted, question_set
from tests.fuzzing.school import box, methods
from tests.play.playing import step
from tests.sitting import Screen


def _can_be_sent(scene):
    json.dumps(scene, ensure_ascii=False, allow_nan=False).encode()


def _can_be_shown(result):
    _can_be_sent([repr(result), str(result), result and result._repr_html_()])


@cache
def _puzzle(kind, level):
    return kinds()[kind].make(level, Chance(0))


def typing(chance):
    """Typed text is understood or refused in words, and what we write reads back the same."""
    text = junk.text(chance)
    try:
        worked = explain(text)
    except Unreadable as error:
        _can_be_sent(str(error))
    else:
        _can_be_shown(worked)
        if len(str(worked.tree)) <= 500:
            assert explain(str(worked.tree)).value == worked.value
    with suppress(BadValue, BadType):
        _can_be_shown(diagnose(text, chance.choice([True, False, junk.number(chance)])))
    # With just the dice and cards that it names, the text gets past the first checks.
    faces = "".join(re.findall("[0-9+−×÷]", text))[:9] or "1"
    cards = [int(card) for card in re.findall("[0-9]{1,9}", text)][:6] or [1]
    for verdict in (
        minus_plusus.check(text, faces + chance.choice("===<≥")),
        math_maze.check(text, cards, chance.choice(cards), max_cards=6),
    ):
        _can_be_sent([repr(verdict), verdict._repr_html_()])
    puzzle = _puzzle(chance.choice(list(kinds())), chance.choice([1, 4]))
    text = chance.choice([text, junk.spoilt(chance, puzzle.answer)])
    _can_be_sent([puzzle.check(text)._repr_html_(), str(puzzle.ladder(text, ()).rung(4))])


@cache
def _saved(board, steps):
    screen, chance = board.screen(steps), random.Random(steps)
    for _ in range(steps):
        if screen.scene["actions"] or screen.scene["wake_in"] is not None:
            step(board, screen, chance)
    return board.document(screen.activity).written()


def saved_game(chance):
    """A damaged file is refused in words, or opens as a game that can be played on and saved."""
    board = chance.choice(BOARDS)
    data = _saved(board, chance.choice([0, 2, 5, 20]))
    if chance.random() < 0.1:
        place = chance.randrange(len(data))
        data = data[:place] + chance.randbytes(1) + data[place + 1 :] * chance.randrange(2)
    else:
        whole = json.loads(data)
        entries = whole[board.entries]
        junk.damage(
            chance, chance.choice([whole, whole["options"], entries, *entries[-1:] * 2]) or whole
        )
        data = json.dumps(whole).encode()
    try:
        screen = Screen(activity := board.opened(data))
    except BadValue as error:
        return _can_be_sent(str(error))
    for _ in range(3):
        _can_be_sent(scene := screen.scene)
        for action in chance.sample(scene["actions"], bool(scene["actions"])):
            what = {"what": chance.choice(["", "1"])} if action["fill"] else {}
            activity.receive({**action["send"], **what, "turn": scene["turn"]}, screen.viewer)
    assert board.state(board.opened(board.document(activity).written())) == board.state(activity)
    return None


def burst(chance):
    """Good, repeated, late and malformed messages: none does harm, and the file keeps up."""
    board = chance.choice(BOARDS)
    answers, sent = [], [{"do": "undo"}, {"do": "wake"}, {"do": "again"}, {"do": "look"}]
    with TemporaryDirectory() as folder:
        path = Path(folder, "game.json")
        screen = board.screen(chance.randrange(99), path)
        activity, widget = screen.activity, board.widget.__new__(board.widget)
        Widget.__init__(widget, activity, "normal", None, None)
        widget.send = answers.append
        form = widget._scene["form"]
        chosen = {choice["option"]: choice["chosen"] for choice in form["choices"]}
        sent.append({"do": "start", "players": form["players"], "options": chosen})
        for _ in range(40):
            screen.time += chance.choice([0, 0, 0, 99])
            sent.append(message := _message(chance, board, screen, widget._scene, sent))
            turn, before = widget._scene["turn"], board.done(activity)
            answers[:] = [{"trouble": ""}]
            widget._receive(widget, deepcopy(message), [])
            assert answers[-1]["trouble"] == widget._scene["warning"] == "", (answers[-1], message)
            _can_be_sent([widget._scene, answers[-1]])
            if message.get("turn") != turn and message.get("do") != "wake":
                assert board.done(activity) == before
            assert json.loads(path.read_bytes())[board.entries] == board.done(activity)
        assert board.state(board.widget.load(path)._activity) == board.state(activity)
        widget.close()


def _message(chance, board, screen, scene, sent):
    offers = [*scene["actions"], *board.offers(scene)]
    if chance.random() < 0.15:
        return chance.choice([sent[-1], chance.choice(sent)])
    if offers and chance.random() < 0.85:
        offer = chance.choice(offers)
        what = board.fill(screen, offer["send"], chance) if offer["fill"] else None
        message = {**offer["send"], "what": what or offer["send"].get("what")}
    else:
        message = chance.choice(sent[:5])
    message = deepcopy({**message, "turn": scene["turn"], "id": 0.5})
    if chance.random() < 0.25:
        junk.damage(chance, message)
    elif chance.random() < 0.25:
        message["what"] = junk.instead_of(chance, message.get("what"))
    return message


def kill(chance):
    """A process that does little but save is killed, again and again. No move is lost."""
    with TemporaryDirectory() as folder:
        path, kept = Path(folder, "game.json"), 0
        command = [sys.executable, "-m", "tests.fuzzing.saving_for_ever", path]
        for _ in range(4):
            with Popen(command, stdout=PIPE, cwd=Path(__file__).parents[2]) as child:
                first = child.stdout.readline()
                time.sleep(chance.random() / 20)
                child.kill()
                shown = [int(line) for line in [first, *child.stdout] if line.endswith(b"\n")]
            assert shown[0] > kept
            kept = len(game_file(path, MathEclipseGame).load().moves)
            assert kept - shown[-1] in (0, 1)
            assert len(list(path.parent.iterdir())) <= 2  # the game, and at most one draft


TRIALS = {
    trial.__name__: trial
    for trial in (
        *(typing, saved_game, burst, kill, assignment, roster, hand_in, pasted, question_set),
        *(box, methods, classbook, pupils_file, my_work, live_file, live_messages),
    )
}
