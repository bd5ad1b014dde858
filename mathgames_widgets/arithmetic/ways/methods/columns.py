"""302 − 148 with the ones under the ones, a column at a time. Blocks show each exchange."""

from ....language.phrases import Maths, Series, Words, _, joined
from ...expression import GAP
from ..block_mat import MOST_PLACES, BlockMat
from ..marks import WIDE
from ..place_names import NAMES, counted, lined_up
from ..way import CLUMSY, MOST_LINES, USUAL, Calculation, Chalkboard
from ..written_sum import WrittenSum

TITLE = _("Work in columns")
EXAMPLE = "302 − 148"
MOST_COLUMNS, BESIDE_BLOCKS = 24, 200


def fit(step: Calculation) -> float:
    a, b, place = lined_up(step) or (0, 0, 0)
    if not (a and b and step.result) or max(len(str(a + b)), 1 - place) > MOST_COLUMNS:
        return 0
    if place:
        return USUAL
    return 0 if max(a, b) < 20 else USUAL if min(a, b) > 9 else CLUMSY


def work(step: Calculation, on: Chalkboard) -> None:
    _Working(step, on).work()


class _Working:
    def __init__(self, step: Calculation, on: Chalkboard) -> None:
        a, b, self.last_place = lined_up(step) or (0, 0, 0)
        self.step, self.on, ones = step, on, -self.last_place
        self.top, self.bottom = ([*map(int, str(n).zfill(ones + 1)[::-1])] for n in (a, b))
        given = max(len(self.top), len(self.bottom))
        columns = max(given, len(str(a + b if step.sign == "+" else a)))
        self.short = given <= MOST_PLACES
        self.mat = None
        if self.short and not ones:
            self.mat = BlockMat(on, min(columns, MOST_PLACES), BESIDE_BLOCKS)
            self.mat.lay(a, 0, "sky")
            self.mat.lay(b if step.sign == "+" else 0, 1, "peach")
        self.sum = WrittenSum(on, step, columns, ones, BESIDE_BLOCKS if self.mat else WIDE)
        self.news: Words = _("Line up the points.") if ones else ""
        """What has just been done, which is said before the next question."""
        self.carried = 0

    def work(self) -> None:
        adding = self.step.sign == "+"
        for column in range(MOST_LINES):
            self.sum.point_at(column)
            numbers = self._to_add(column) if adding else self._to_take(column)
            self.sum.answer(column)
            asked = f" {self.step.sign} ".join(map(str, numbers))
            left = [any(row[column + 1 :]) for row in (self.top, self.bottom)]
            says: Words
            if len(numbers) == 1 and not self.carried:
                says = _("Bring down the rest.")
            elif not adding and column >= len(self.bottom):
                says = _("There is no more to take away. Bring down the rest.")
            elif not any(left):
                says = _("Last, work out {part}.", part=Maths(asked))
            elif column == MOST_LINES - 1:
                says = _("Go on in the same way.")
            else:
                self._ask(column, numbers, asked)
                continue
            break
        says = joined(self.news, says, _("What is the whole answer?"))
        self.on.ask_for(says, f"{self.step} = {GAP}", self.step.result)
        if self.mat and not adding:
            self.mat.take(column, numbers[1])
        elif self.mat and sum(numbers) > 9:
            self.mat.carry(column)
        self.sum.finish(self.step.result)

    def _ask(self, column: int, numbers: list[int], asked: str) -> None:
        name, sign = NAMES.get(column + self.last_place), self.step.sign
        says = _("Add the {places}.") if sign == "+" else _("Take away the {places}.")
        says = says.fill(places=name) if name else _("Work out this column.")
        total = sum(numbers) if sign == "+" else numbers[0] - numbers[1]
        part = Calculation(numbers[0], sign, numbers[1]) if len(numbers) == 2 else None
        self.on.ask_for(joined(self.news, says), f"{asked} = {GAP}", total, part)
        self.carried, digit = divmod(total, 10)
        self.sum.answer(column, digit)
        self.sum.note(Maths(f"{asked} = {total}" if self.carried else ""))
        self.news = ""
        if self.carried:
            self.sum.above(column + 1, 1)
            self.news = _(
                "Write {digit}, and carry {one}.", digit=digit, one=self._of(1, column + 1)
            )
        if self.mat and self.carried:
            self.mat.carry(column)
        elif self.mat and sign == "−":
            self.mat.take(column, numbers[1])

    def _of(self, count: int, column: int) -> Words:
        place = column + self.last_place
        return counted(count, place) if abs(place) <= 3 else Maths(count)

    def _to_add(self, column: int) -> list[int]:
        digits = [row[column] for row in (self.top, self.bottom) if column < len(row)]
        return digits + [1] * self.carried

    def _to_take(self, column: int) -> list[int]:
        taken = self.bottom[column] if column < len(self.bottom) else 0
        if self.top[column] < taken:
            self.news = joined(
                self.news, _("{top} is less than {taken}.", top=self.top[column], taken=taken)
            )
            giver = next(n for n in range(column + 1, len(self.top)) if self.top[n])
            if giver > column + 1:
                self.news = joined(self.news, _("Go past the 0."))
            for each in reversed(range(column, giver)):
                self._exchange(each)
            if not self.short:
                self.news = joined(self.news, _("Exchange from the left."))
        return [self.top[column], taken]

    def _exchange(self, column: int) -> None:
        """A long sum has too many of them to ask about each."""
        self.top[column + 1] -= 1
        self.sum.above(column + 1, self.top[column + 1], crossing=True)
        self.sum.above(column, "?", crossing=True)
        if self.mat:
            self.mat.break_up(column)
        if self.short:
            one, ten = self._of(1, column + 1), self._of(10, column)
            self.sum.note(Series([one, Maths("="), ten], " "))
            says = _("Exchange {one} for {ten}. How many now?", one=one, ten=ten)
            self.on.ask(joined(self.news, says), 10, "+", self.top[column])
            self.news = ""
        self.top[column] += 10
        self.sum.above(column, self.top[column])
