"""The doctor, on Jupyters and kernels that are set up wrongly in each of the usual ways."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from click.testing import CliRunner

from mathgames_widgets.cli import main

EXTENSIONS = Path(sys.prefix, "share/jupyter/labextensions")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "PATH"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("JUPYTER_PREFER_ENV_PATH", "0")
    monkeypatch.delenv("PYTHONPATH", raising=False)
    return tmp_path


@pytest.fixture
def bare_python(home):
    venv.create(home / "bare", symlinks=True)
    return home / "bare/bin/python"


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content))


def add_kernel(home, name, python):
    argv = [str(python), "-m", "ipykernel_launcher"]
    write(home / f"kernels/{name}/kernel.json", {"argv": argv, "display_name": name})


def doctor(status):
    result = CliRunner().invoke(main, ["doctor"], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def test_a_sound_set_up_passes_whatever_other_kernels_there_are(home, bare_python):
    add_kernel(home, "physics", bare_python)
    add_kernel(home, "old", home / "gone/python")
    (home / "jpserver-damaged.json").touch()
    said = doctor(0)
    assert "ok       The kernel python3 has the games" in said
    assert "note     The kernel physics uses another environment" in said
    assert "jupyter kernelspec remove old" in said
    assert "Run All Cells" in said


def test_the_kernel_is_in_another_environment(home, bare_python):
    add_kernel(home, "python3", bare_python)
    assert f'"{bare_python}" -m pip install .' in doctor(1)


def test_the_jupyter_command_is_in_another_environment(home, bare_python, monkeypatch):
    (packages,) = home.glob("bare/lib/*/site-packages")
    (ours,) = Path(sys.prefix).glob("lib/*/site-packages")
    for entry in ours.iterdir():
        if not entry.name.lstrip("_").startswith(("anywidget", "mathgames", "editable")):
            (packages / entry.name).symlink_to(entry)
    bare_python.with_name("jupyter").touch(0o755)
    monkeypatch.setenv("PATH", str(bare_python.parent))
    said = doctor(1)
    assert "It lacks the widget extensions" in said
    assert f'"{bare_python}" -m pip install anywidget==' in said


def test_jupyter_was_started_before_the_install(home):
    waiting = [sys.executable, "-c", "import sys; sys.stdin.read()"]
    with subprocess.Popen(waiting, stdin=subprocess.PIPE) as server:
        note = home / f"jpserver-{server.pid}.json"
        note.touch()
        assert "which is running" in doctor(0)
        installed = json.loads((EXTENSIONS / "anywidget/package.json").read_text())
        write(home / "labextensions/anywidget/package.json", installed)
        assert "started before the widgets were installed" in doctor(1)
        os.utime(note, (0, 0))  # now it is left from a server of long ago
        assert "which is running" not in doctor(0)


def test_an_extension_is_turned_off_or_of_another_version(home):
    write(home / "labconfig/page_config.json", {"disabledExtensions": {"anywidget": True}})
    write(home / "labextensions/anywidget/package.json", {"version": "0.9.0"})
    said = doctor(1)
    assert "jupyter labextension enable anywidget" in said
    assert "Jupyter has 0.9.0" in said


def test_damaged_settings_get_a_message(home):
    (home / "labconfig").mkdir()
    (home / "labconfig/page_config.json").write_text("{")
    assert "settings cannot be read" in doctor(1)
