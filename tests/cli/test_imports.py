"""A command does not wait for what only another needs."""

import subprocess
import sys

RUN = """import sys
from mathgames_widgets.cli import main
main(sys.argv[1:], standalone_mode=False)
print(*sys.modules)"""


def imported_by(folder, *words):
    printed = subprocess.check_output([sys.executable, "-c", RUN, *words], cwd=folder, text=True)
    return {name.removeprefix("mathgames_widgets.") for name in printed.splitlines()[-1].split()}


def test_the_list_of_commands_loads_none_of_their_machinery(tmp_path):
    machinery = {"arithmetic", "classbook", "homework", "cli.doctor.looking", "cli.site.preview"}
    assert imported_by(tmp_path, "--help") & {"cli.assign", *machinery} == {"cli.assign"}


def test_homework_for_no_class_loads_no_classbook_and_no_board(tmp_path):
    (tmp_path / "week.toml").write_text('[[task]]\nkind = "land"')
    others = {"classbook", "homework.activity", "marking", "paper"}
    found = imported_by(tmp_path, "assign", "week.toml")
    assert found & {"homework.dealing", *others} == {"homework.dealing"}
