"""The parts of a scene that every board draws in the same way."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NewType, TypedDict

from ..arithmetic.explanation import Beside, Explanation, Lead, Line
from ..language.catalogue import languages
from ..language.language import Language
from ..language.phrases import Words

Message = NewType("Message", dict[str, Any])
"""One that some activity has a handler for."""
HowPress = Literal["check", "show", "smaller", "like", "another", "next", "close"]
Tone = Literal["good", "nearly", "plain", "hint"]


class Note(TypedDict):
    """A message on the felt, with its working shown whole or else step by step."""

    tone: Tone
    text: Words
    lines: Sequence[Line]
    stepped: bool
    beside: Beside | None
    how: Lead | None


class Action(TypedDict):
    """A button. With `fill`, the board supplies the message's `what`.

    One that is `grave` may end or reveal something, so a second press never lands on it. All but
    the main button are.
    """

    label: Words
    main: bool
    grave: bool
    fill: bool
    send: Message


class Panel(TypedDict):
    """A prompt with its small print, notes and buttons. `speech` must be enough to play by."""

    prompt: Words
    tip: Words
    speech: Words
    notes: Sequence[Note]
    actions: Sequence[Action]


class HowScene(TypedDict):
    """One way, as far as a child has followed it."""

    number: int
    """It goes up at every press, so that the same words are spoken again."""
    heading: Words
    title: Words
    picture: str
    lines: Sequence[Words]
    asked: Words
    """The next line, with its gap."""
    says: Words
    reply: Words
    missed: bool
    keypad: str | None
    """Its keys besides the digits. With none, the gap cannot be filled here."""
    tools: Sequence[Action]
    actions: Sequence[Action]
    speech: Words


class Heading(TypedDict):
    title: Words
    badge: Words
    rules: Sequence[Words]


class Labelled(TypedDict):
    """An id, which is what a board sends back, with the words that it is shown by."""

    value: str | float | bool | None
    label: Words


class Choice(TypedDict):
    option: str
    label: Words
    values: Sequence[Labelled]
    chosen: str | float | bool | None


class Clock(TypedDict):
    left: float
    seconds: float


class LanguageScene(TypedDict):
    code: str
    direction: str
    signs: Mapping[str, str]
    """Those of its notation that are not the standard ones."""
    controls: Mapping[str, str]
    """The sentences of web/, by their English."""
    offered: Mapping[str, str]
    """Every language's own name, by its code."""


def language_scene(language: Language) -> LanguageScene:
    return {
        "code": language.code,
        "direction": language.direction,
        "signs": language.notation.signs,
        "controls": language.controls,
        "offered": {code: about.name for code, about in languages().items()},
    }


def note(
    tone: Tone, text: Words, working: Explanation | None = None, *, stepped: bool = False
) -> Note:
    lines = working.lines() if working else []
    return {
        "tone": tone,
        "text": text,
        "lines": lines,
        "stepped": stepped,
        "beside": None,
        "how": None,
    }


def texts(notes: Sequence[Note]) -> list[Words]:
    return [each["text"] for each in notes]


def button(label: Words, do: str, *, main: bool = False, fill: bool = False, **said: Any) -> Action:
    send = Message({"do": do, **said})
    return {"label": label, "main": main, "grave": not main, "fill": fill, "send": send}


def grave(action: Action) -> Action:
    """For a main button that ends or reveals something."""
    return {**action, "grave": True}


def question(label: Words, about: str | int) -> Action:
    """A button that asks the solver. No answer is sent to a browser before it is asked for."""
    return button(label, "ask", about=about)


def labelled(values: Mapping[Any, Words]) -> list[Labelled]:
    return [{"value": value, "label": label} for value, label in values.items()]


def choice(option: str, label: Words, values: Mapping[Any, Words], chosen: Any = None) -> Choice:
    return {"option": option, "label": label, "values": labelled(values), "chosen": chosen}
