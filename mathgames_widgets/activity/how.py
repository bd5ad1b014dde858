"""How?: a child follows a way for each step of a working, and is asked for every small step.

While a try is left, the line that would give the answer is left for them to finish.
"""

from dataclasses import dataclass

from ..arithmetic.explanation import Lead, explain
from ..arithmetic.expression import Exact, size
from ..arithmetic.reader import read_number
from ..arithmetic.ways.alike import like
from ..arithmetic.ways.choosing import suited, ways
from ..arithmetic.ways.way import SmallStep, Way
from ..arithmetic.written import keys_for
from ..errors import Refusal, Unreadable
from ..language.phrases import Maths, Words, _, joined
from .scene import Action, HowPress, HowScene, button

MOST_INSIDE = 4
CLOSE = _("Close")
NO_WAY = _("There is no picture for this one. Ask your teacher how your class does it.")


@dataclass
class Following:
    """One step, with its ways. The child is some lines into one of them."""

    ways: tuple[Way, ...]
    example: bool = False
    """Whether these are other numbers than the child's own."""
    place: int = 0
    done: int = 0

    @property
    def way(self) -> Way:
        return self.ways[self.place]

    @property
    def asked(self) -> SmallStep | None:
        return next(iter(self.way.small_steps[self.done :]), None)


class Walkthrough:
    def __init__(self, lead: Lead, leave: Words = CLOSE, *, alone: bool = False) -> None:
        """`alone` is for a board that has no puzzle behind it to show what the steps are for."""
        self.lead, self.showing, self._leave = lead, True, leave
        self._steps = [step for step in explain(lead["about"]).steps if step.result is not None]
        if not (self._steps and suited(self._steps[0].calculation)):
            raise Refusal(NO_WAY)
        self._whole = Maths(self._steps[0].before) if alone and self._steps[1:] else None
        self._secret = self._steps[-1].result if lead["kept"] else None
        self._presses, self._missed = 0, False
        self._reply: Words = ""
        self._begin(0)

    def press(self, press: HowPress, typed: str) -> None:
        if press not in self._offers():
            return
        now, asked = self._now, self._now.asked
        self._presses, self._reply, self._missed = self._presses + 1, "", False
        match press:
            case "check" if asked:
                self._check(asked, typed)
            case "show":
                now.done += 1
            case "another":
                now.place, now.done = (now.place + 1) % len(now.ways), 0
            case "smaller" if asked and asked.part:
                self._inside.append(Following(ways(asked.part), now.example))
            case "like" if other := like(now.way, self._secrets):
                self._inside.append(Following((other,), example=True))
            case "like":
                self._reply = _("There is no other one like this.")
            case "next" if self._inside[1:]:
                self._come_back()
            case "next":
                self._begin(self._place + 1)
            case "close":
                self.showing = False

    @property
    def reminder(self) -> Words:
        """What the child takes back to the puzzle."""
        asked = self._now.asked
        if not (asked and self._left_open):
            return ""
        return _("Now finish it: {line}.", line=Maths(asked.asked))

    def scene(self) -> HowScene:
        now, offers = self._now, self._offers()
        worked, asked = now.way, now.asked
        heading: Words = Maths(worked.step)
        lines = [Maths(line) for line in worked.lines[: now.done]]
        says = asked.says if asked else self._found(worked)
        if self._whole and "next" in offers and not self._inside[1:]:
            says = joined(says, _("Now we have {line}.", line=self._steps[self._place].after))
        if self._left_open:
            says = joined(says, _("This last part is yours. Do it, and go back to answer."))
        main = next(each for each in ("check", "next", "close") if each in offers)
        buttons = {press: _button(press, label, press == main) for press, label in offers.items()}
        tools = [
            buttons.pop(each)
            for each in ("like", "another", "close")
            if each in offers.keys() - {main}
        ]
        question = _("{line}.", line=Maths(asked.asked)) if asked else ""
        before = (
            [_("{line}.", line=lines[-1])]
            if lines
            else [_("{line}.", line=heading), _("{line}.", line=worked.title)]
        )
        title = worked.title
        if self._whole:
            heading, title = self._whole, _("{title}: {step}", title=title, step=heading)
            before = before if lines else [_("{line}.", line=heading), *before]
        return {
            "number": self._presses,
            "heading": _("One like it: {sum}", sum=heading) if now.example else heading,
            "title": title,
            "picture": worked.picture(now.done),
            "lines": lines,
            "asked": Maths(asked.asked) if asked else "",
            "says": says,
            "reply": self._reply,
            "missed": self._missed,
            "keypad": _keys(worked) if "check" in offers else None,
            "tools": tools,
            "actions": sorted(buttons.values(), key=lambda action: action["main"]),
            "speech": joined(self._reply, *([] if self._missed else before), says, question),
        }

    @property
    def _now(self) -> Following:
        return self._inside[-1]

    @property
    def _secrets(self) -> list[Exact]:
        return [] if self._secret is None else [size(self._secret)]

    @property
    def _left_open(self) -> bool:
        asked, last = self._now.asked, self._place == len(self._steps) - 1
        return bool(asked and last and not self._now.example and asked.answer == self._secret)

    def _begin(self, place: int) -> None:
        self._place = place
        self._inside = [Following(ways(self._steps[place].calculation, self.lead["first"]))]

    def _check(self, asked: SmallStep, typed: str) -> None:
        try:
            given = read_number(typed)
        except Unreadable as error:
            self._reply, self._missed = error.says, True
            return
        self._missed = given != asked.answer
        self._reply = _("Yes!")
        if self._missed:
            self._reply = _("Not {number}. Use the picture, and try again.", number=given)
        self._now.done += not self._missed

    def _come_back(self) -> None:
        """Smaller steps that reached their end have answered the line that they were for."""
        inner = self._inside.pop()
        asked = self._now.asked
        self._now.done += bool(asked and not inner.asked and asked.part == inner.way.step)

    def _found(self, worked: Way) -> Words:
        if worked.step.undoes:
            return _(
                "So the gap in {step} is {result}.", step=worked.step, result=worked.step.result
            )
        return _("So {step} = {result}.", step=worked.step, result=worked.step.result)

    def _offers(self) -> dict[HowPress, Words]:
        now, inside, yours = self._now, len(self._inside), self._left_open
        asked, later = now.asked, self._steps[self._place + 1 : self._place + 2]
        asking = asked is not None and not yours
        own = self.lead["kept"] and not now.example
        may: dict[HowPress, Words] = {
            "like": _("One like it") if own else "",
            "another": _("Another way") if now.ways[1:] else "",
            "close": _("Back to my puzzle") if yours else self._leave,
            "check": _("Check") if asking else "",
        }
        if asked and inside < MOST_INSIDE and _has_smaller_steps(asked, now.way):
            may["smaller"] = _("Smaller steps")
        # With a mark at stake, the child has a go at each line of their own before it is shown.
        earned = asked and self._missed and size(asked.answer) not in self._secrets
        if asking and (earned or not own):
            may["show"] = _("Show me")
        if inside > 1 and not asked:
            mine = now.example and not self._inside[-2].example
            may["next"] = _("Back to my numbers") if mine else _("Go on")
        elif not asked and later and suited(later[0].calculation):
            may["next"] = _("Next: {step}", step=later[0].calculation)
        return {press: label for press, label in may.items() if label}


def _has_smaller_steps(asked: SmallStep, worked: Way) -> bool:
    if asked.part is None or asked.part == worked.step:
        return False
    return bool(suited(asked.part))


def _button(press: HowPress, label: Words, main: bool) -> Action:
    return button(label, "follow", main=main, fill=press == "check", press=press)


def _keys(worked: Way) -> str:
    """Those that the whole way needs, so that no one line's keys tell its answer."""
    answers = [each.answer for each in worked.small_steps]
    return "−" * (min(worked.step.a, worked.step.b, *answers) < 0) + keys_for(*worked.lines)
