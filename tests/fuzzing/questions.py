"""Trials of a teacher's own questions, pasted or in a file."""

from mathgames_widgets.chance import Chance
from mathgames_widgets.forms.questions import QuestionsForm
from mathgames_widgets.lessons.quiz import QuizActivity
from mathgames_widgets.marking.report import proofs
from mathgames_widgets.puzzles.puzzle import posed
from mathgames_widgets.questions.alike import as_typed, more_like
from mathgames_widgets.questions.lines import read_lines
from mathgames_widgets.questions.sets import QuestionSet
from tests.forms.teacher import Teacher
from tests.fuzzing import junk
from tests.fuzzing.expecting import TESTS, done_or_refused, files_in, in_a_folder, in_words
from tests.sitting import Screen

SAMPLE = (TESTS / "questions/sample.questions.txt").read_bytes()
LINES = [
    *SAMPLE.decode().splitlines(),
    *("2/3 x 3/4, simplest form", "1 ½ + 0.25 = …", "2x + 3 = 11", "Is 8 + 4 = 12 + 5?", "- 3 - 8"),
    *(
        "dice 1 2 3 1 5 +",
        "cards 7 2 4, target 10, signs + -, use all",
        "a) 3/4 of 12  b) 6 ÷ ? = 2",
    ),
    *("start -3, dice 2 5", "brackets: row 2 + 3 × 4, target 20", "7 x 8 Answer: 56"),
    "It is 3 degrees, and gets 8 colder. What is it now? Answer: 3 - 8",
    "Which is colder? Choices: -8, -3. Answer: -8. Why: It is further left.",
]
WORDS = " ".join(LINES).split()


def _line(chance):
    if chance.random() < 0.3:
        return junk.text(chance)
    words = chance.choice(LINES).split()
    for _ in range(chance.choice([0, 1, 1, 2])):
        place = chance.randrange(len(words) + 1)
        new = chance.choice(["", chance.choice(WORDS), junk.number(chance)])
        words[place : place + chance.randrange(2)] = [new]
    return junk.spoilt(chance, " ".join(words)) if chance.random() < 0.4 else " ".join(words)


def pasted(chance):
    """A line is refused in words, or can be stored, answered and varied. It harms no other."""
    text = _line(chance).encode(errors="replace").decode()  # as any message arrives
    first, *lines, last = read_lines(f"302 - 148\n# Mine\n{text}\n# More\n7 x 8")
    assert (first.puzzle.right, last.puzzle.right) == ("154", "56")
    proofs(lines).encode()
    for line in lines:
        if line.fault:
            in_words(line.fault)
        if puzzle := line.puzzle:
            assert posed(type(puzzle), puzzle.material).material == puzzle.material
            assert puzzle.check(puzzle.right).ok, text
            assert Screen(QuizActivity([puzzle])).send(do="move", kind="hint").sent
            for other in more_like(puzzle, 1, Chance(0)) if chance.random() < 0.2 else ():
                assert read_lines(as_typed(other))[0].puzzle, (text, as_typed(other))


def question_set(chance):
    """A damaged set is refused in words, or opens and can be saved. No file is written over."""
    text = "\n".join([SAMPLE.decode(), *(_line(chance) for _ in range(chance.randrange(3)))])
    data = text.encode(chance.choice(["utf-8", "utf-8", "utf-16", "cp1252"]), errors="replace")
    kept = {"questions/a.questions.txt": junk.bruised(chance, data)}
    with in_a_folder(kept) as home:
        teacher = Teacher(QuestionsForm, home)
        teacher.use("Open", "a")
        teacher.use("Name", "b")
        in_words(teacher.use("Save"))
        assert kept.items() <= files_in(home).items()
        if (saved := home / "questions/b.questions.txt").exists():
            sets = [QuestionSet.open(path) for path in (saved, home / next(iter(kept)))]
            with done_or_refused():
                assert sets[0].puzzles == sets[1].puzzles
