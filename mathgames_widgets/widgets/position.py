"""The position of any of our lessons."""

import ast
from contextlib import suppress

from ..arguments import one_of
from ..language.phrases import _
from ..lessons.position import Changeable, Notice
from ..math_eclipse.tutor import positions as duels
from ..math_maze.tutor import positions as cards
from ..minus_plusus.tutor import positions as dice

READERS = dice.READERS | cards.READERS | duels.READERS


class Position(Changeable):
    """The dice or cards of one of our lessons, and what its guess and solutions take from them.

    lesson: the lesson's name, such as "brackets".

    `change(cards="2 4 5 7", target="45")` sets them. Each is then an attribute.
    """

    def __init__(self, lesson: str) -> None:
        super().__init__(READERS[one_of("lesson", lesson, READERS)])
        with suppress(ModuleNotFoundError):  # another host may be running the cells
            import IPython

            shell = IPython.get_ipython()
            if shell and _forgiving not in shell.input_transformers_post:
                shell.input_transformers_post.append(_forgiving)

    def _misquoted(self) -> Notice:
        return self._refuse(_("A quotation mark, a comma or a bracket is missing or out of place."))


def _forgiving(lines: list[str]) -> list[str]:
    """Python would stop Run All at a lost quotation mark, before `change` could say anything."""
    code = [line for line in lines if line.strip() and not line.startswith("#")]
    if not code or not code[0].startswith("position.change("):
        return lines
    import IPython

    known = IPython.get_ipython().user_ns
    with suppress(SyntaxError):
        tree = ast.parse("".join(lines))
        given = [each.value for each in ast.walk(tree) if isinstance(each, ast.keyword)]
        if all(each.id in known for each in given if isinstance(each, ast.Name)):
            return lines
    return ["position._misquoted()\n"] if isinstance(known.get("position"), Position) else lines
