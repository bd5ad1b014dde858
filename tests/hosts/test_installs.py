"""Each way to install, into a new environment outside the checkout, with no Node on the path."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.hands import box, press
from tests.hosts.environments import Environment
from tools.lab import Notebook, serve
from tools.notebooks import ROOT

pytestmark = pytest.mark.slow


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    git = ["git", f"--git-dir={folder}", f"--work-tree={ROOT}"]
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    subprocess.run(["git", "init", "--quiet", "--bare", folder], check=True)
    subprocess.run([*git, "add", "--all"], check=True, cwd=ROOT)
    subprocess.run([*git, *author, "commit", "-qm", "All", "--no-gpg-sign"], check=True, cwd=ROOT)
    return f"git+file://localhost{folder}"  # an older pip wants a host


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_the_start_page_plays(source, built, device, tmp_path, monkeypatch):
    url = git_url(tmp_path / "repository") if source == "git" else built[source].as_uri()
    programs = tmp_path / "programs"
    programs.mkdir()
    for name in ("git", "git-upload-pack"):
        (programs / name).symlink_to(shutil.which(name))
    clean = Environment(tmp_path / "clean", path=str(programs))
    clean.install(f"mathgames-widgets[lab] @ {url}")
    path = clean.variables(tmp_path)["PATH"]
    assert not shutil.which("node", path=path)
    assert "Nothing is wrong" in clean.run(tmp_path, "mathgames", "doctor")

    monkeypatch.delenv("PYTHONPATH", raising=False)
    with serve(tmp_path, [clean.bin / "mathgames"], path) as lab:
        notebook = Notebook(lab, device.new_page(), None)
        home = notebook.python("import mathgames_widgets as m; print(m.__file__)")
        assert home.startswith(str(clean.folder))
        notebook.page.get_by_role("link", name="Minus-Plusus").click()
        expect(notebook.boards.first).to_be_visible(timeout=90_000)
        press(notebook.boards.first, "Start", "Roll")
        expect(box(notebook.boards.first)).to_be_editable()
        expect(notebook.page.get_by_text("Jupyter news")).to_have_count(0)
        lessons = [
            {each.name for each in top.glob("lessons/*.ipynb")} for top in (lab.folder, ROOT)
        ]
        assert lessons[0] == lessons[1]
    assert device.outside == []
    shutil.rmtree(clean.folder)
