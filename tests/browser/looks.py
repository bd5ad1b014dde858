"""Checks how a widget looks in one state, and keeps a screenshot of it in screenshots/."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

SCREENSHOTS = Path(__file__).parents[2] / "screenshots"
STYLES = {
    "light": {"dark": False, "width": 1200},
    "dark": {"dark": True, "width": 1200},
    "phone": {"dark": False, "width": 360},
}
FAULTS = """async (root) => {
    await Promise.allSettled(root.getAnimations({ subtree: true }).map((motion) => motion.finished));
    const edge = root.getBoundingClientRect();
    const faults = [];
    for (const node of root.querySelectorAll("*")) {
        if (!node.checkVisibility() || node.closest(".mg-unseen, .mg-trophy, svg svg")) continue;
        const box = node.getBoundingClientRect();
        const name = node.outerHTML.slice(0, 90);
        if (box.width && (box.left < edge.left - 1 || box.right > edge.right + 1)) {
            faults.push(`sticks out: ${name}`);
        }
        if (node.matches("button, select, label, input:not([type=radio])")) {
            if (Math.min(box.width, box.height) < 43.9) faults.push(`too small: ${name}`);
        }
        if (node.matches("button, select, input, [tabindex]") && !node.dataset.lmSuppressShortcuts) {
            faults.push(`leaks keys: ${name}`);
        }
    }
    const { violations } = await axe.run(root);
    return [...faults, ...violations.map((v) => `${v.id}: ${v.nodes[0].html}`)];
}"""


class Camera:
    def __init__(self, notebook, style):
        self.style = style
        self.faults = []
        notebook.theme(STYLES[style]["dark"])
        notebook.page.set_viewport_size({"width": STYLES[style]["width"], "height": 1500})
        notebook.page.evaluate(Axe().axe_script)

    def look(self, board, state):
        board.scroll_into_view_if_needed()
        self.faults += [f"{state}: {fault}" for fault in board.evaluate(FAULTS)]
        board.screenshot(path=SCREENSHOTS / self.style / f"{state}.png")
