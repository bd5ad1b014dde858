"""Every line that a release promised still holds. Today's surface may only add to it."""

import inspect
import re
import shutil

import pytest

from tests.release import frozen
from tests.release.surface import details, surface

every_release = pytest.mark.parametrize("release", frozen.RELEASES, ids=lambda path: path.name)


def parted(line):
    """What a line is about, and what it says of that."""
    about = re.match(r"mathgames \S+|slip \S+|\S+ \w+:|[\w.]+", line)[0]
    return about, line.removeprefix(about)


def parameters(brackets):
    return list(inspect.signature(eval(f"lambda {brackets[1:-1]}: 0")).parameters.values())


def takes_the_same_calls(old, new):
    names = [each.name for each in old]
    kept = [each for each in new if each.name in names]
    by_place = [each for each in old if each.kind < each.KEYWORD_ONLY]
    return (
        list(map(str, kept)) == list(map(str, old))  # as text, since 0 == False
        and kept == old
        and new[: len(by_place)] == by_place
        and all(
            each.default is not each.empty or each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
            for each in new
            if each.name not in names
        )
    )


def honours(about, old, new):
    if old.startswith("(") and new.startswith("("):
        return takes_the_same_calls(parameters(old), parameters(new))
    if about.startswith("mathgames "):
        was, now = ([word for word in each.split() if word[0] != "-"] for each in (old, new))
        return now[: len(was)] == was and set(old.split()) <= set(new.split())
    return set(old.split()) <= set(new.split()) if about.endswith(":") else old == new


def broken(promised, today):
    now = dict(map(parted, today))
    return [
        about + old
        for about, old in map(parted, promised)
        if about not in now or not honours(about, old, now[about])
    ]


@every_release
def test_every_promise_is_kept(release):
    assert broken((release / "promised.txt").read_text("utf-8").splitlines(), surface()) == []


@every_release
def test_synced_traits_and_what_must_be_given_are_the_same(release):
    assert set((release / "details.txt").read_text("utf-8").splitlines()) - {*details()} == set()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("f(a, b=1)", "g(a, b=1)"),
        ("f(a, b=1)", "f"),
        ("f(a, b=1)", "f(a)"),
        ("f(a, b=1)", "f(a, c=1)"),
        ("f(a, b=1)", "f(a, b=2)"),
        ("f(a, b=1)", "f(a, b=True)"),
        ("f(a, b=1)", "f(a, b)"),
        ("f(a, b=1)", "f(a, *, b=1)"),
        ("f(a, b=1)", "f(a, /, b=1)"),
        ("f(a, b=1)", "f(a, c=0, b=1)"),
        ("f(a, b=1)", "f(a, b=1, *, c)"),
        ("f(a, b)", "f(b, a)"),
        ("f(a, **options)", "f(a)"),
        ("Dice.value", "Dice.value (read only)"),
        ("Dice.value (read only)", "Dice.value"),
        ("Dice.value", "Dice.value()"),
        ("MathMaze options: bar red", "MathMaze options: bar reds"),
        ("math_maze.puzzle reach: cards target", "math_maze.puzzle reach: cards"),
        ("slip wrong_way", "slip other_way"),
        ("mathgames grade folder --out", "mathgames grade folder --output"),
        ("mathgames grade folder handins", "mathgames grade handins folder"),
    ],
)
def test_a_broken_promise_is_found(old, new):
    assert broken([old], [new]) == [old]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("f(a, *, b=1)", "f(a, c=2, *, d=3, b=1, **more)"),
        ("MathMaze options: bar red", "MathMaze options: bar blue red"),
        ("mathgames grade folder --out", "mathgames grade folder --quiet --out"),
    ],
)
def test_adding_breaks_no_promise(old, new):
    assert broken([old], [new, "other()"]) == []


def test_the_samples_are_as_each_release_wrote_them():
    found = {folder.name: frozen.checksum(folder) for folder in frozen.SAMPLES.glob("[!.]*")}
    assert found == frozen.CHECKSUMS, "Restore the samples from git. They are never regenerated."


def test_the_checksum_notices_one_more_byte(tmp_path):
    copy = shutil.copytree(frozen.RELEASES[0], tmp_path / "copy")
    before = frozen.checksum(copy)
    with (copy / "promised.txt").open("ab") as file:
        file.write(b"\n")
    assert frozen.checksum(copy) != before
