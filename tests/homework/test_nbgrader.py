import json
import os
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.school import OWN, Child, set_homework

SCORES = """select submitted_assignment.student_id, grade.auto_score from grade
    join submitted_notebook on submitted_notebook.id = grade.notebook_id
    join submitted_assignment on submitted_assignment.id = submitted_notebook.assignment_id"""


@pytest.mark.slow
def test_full_partial_and_no_work_get_full_partial_and_zero_marks(tmp_path):
    # Apart, so that its Lab extensions stay out of the other tests.
    venv.create(tmp_path / "env")
    places = {"base": tmp_path / "env", "platbase": tmp_path / "env"}
    ours = f"import site; site.addsitedir({sysconfig.get_path('purelib')!r})"
    (tmp_path / sysconfig.get_path("purelib", vars=places) / "ours.pth").write_text(ours)
    python = shutil.which("python", path=sysconfig.get_path("scripts", vars=places))
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "nbgrader"]
    subprocess.run(pip, check=True)
    set_homework(tmp_path, OWN.format(top=""), None, "--nbgrader")
    course = tmp_path / "week"
    (course / "nbgrader_config.py").write_text("c.CourseDirectory.course_id = 'maths'")

    def nbgrader(*words):
        env = {**os.environ, "PATH": os.pathsep.join([os.path.dirname(python), os.environ["PATH"]])}  # noqa: PTH120
        subprocess.run([python, "-m", "nbgrader", *words], cwd=course, env=env, check=True)

    nbgrader("generate_assignment", "own")
    released = course / "release/own/own.ipynb"
    assert "Homework.points" not in released.read_text("utf-8")

    def submitted(pupil):
        shutil.copytree(released.parent, course / "submitted" / pupil / "own")
        return course / "submitted" / pupil / "own/own.ipynb"

    Child(released, submitted("full").parent, "Ada").solve()
    Child(released, submitted("partial").parent, "Ben").answer(0, "12", "7")
    submitted("notebook_alone").write_bytes(
        Child(released, tmp_path / "home", "Cy").solve(2).saved_notebook()
    )
    submitted("none")
    emptied = submitted("deleted_cells")
    emptied.write_text(json.dumps({**json.loads(emptied.read_bytes()), "cells": []}))
    nbgrader("autograde", "own")
    with sqlite3.connect(course / "gradebook.db") as book:
        scores = {pupil: score or 0 for pupil, score in book.execute(SCORES)}
    assert scores == {"full": 10, "partial": 3, "notebook_alone": 8, "none": 0, "deleted_cells": 0}
