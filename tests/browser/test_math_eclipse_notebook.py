import pytest
from playwright.sync_api import expect

from tests.browser.looks import SCREENSHOTS


@pytest.mark.slow
def test_the_pictures_survive_in_an_untrusted_notebook_which_then_runs(visit, lab):
    ours = (lab.folder / "notebooks/math-eclipse.ipynb").read_text("utf-8")
    (lab.folder / "changed.ipynb").write_text(ours.replace("ranking()", "ranking( )"), "utf-8")
    notebook = visit("changed.ipynb", viewport={"width": 1000, "height": 5200})
    page = notebook.page
    expect(page.get_by_text("Every card against every card")).to_be_visible()
    expect(notebook.boards).to_have_count(0)
    line = page.locator(".jp-OutputArea-output").nth(1)
    middles = {}
    for number in ("4", "5", "6"):  # the token is on 5, between two printed ticks
        place = line.get_by_text(number, exact=True).bounding_box()
        middles[number] = place["x"] + place["width"] / 2
    assert middles["6"] - middles["4"] > 40
    assert abs(middles["4"] + middles["6"] - 2 * middles["5"]) < 4
    page.screenshot(path=SCREENSHOTS / "light" / "me-notebook-before.png")
    notebook.run_all()
    expect(notebook.boards).to_have_count(3)
    expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)
    page.screenshot(path=SCREENSHOTS / "light" / "me-notebook-after.png")
