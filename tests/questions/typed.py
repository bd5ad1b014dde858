"""Questions as a teacher types them."""

from pathlib import Path

from mathgames_widgets.questions.lines import read_lines

SAMPLE = Path(__file__).with_name("sample.questions.txt")


def puzzle_of(text):
    (line,) = read_lines(text)
    assert line.puzzle, line.fault
    return line.puzzle
