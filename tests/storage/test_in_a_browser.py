"""What the site and the live pages keep in a browser: version 1 opens, and a later one is left.

The page is made up by the test, so nothing is fetched. tests/hosts/site/ plays on from the
site's sample in a whole site.
"""

import json

import pytest

from mathgames_widgets.activity.bundle import WEB

HOME = "http://127.0.0.1/"
KEEP = """async ([name, version, key, value]) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
        const kept = request.result.createObjectStore("kept");
        kept.createIndex("change", "change");
        kept.put(value, key);
    };
    await new Promise((go) => (request.onsuccess = go));
    request.result.close();
}"""
OPEN_THE_FOLDER = """async () => {
    const { createFolder } = await import("/site/folder.js");
    const { createStatus } = await import("/site/status.js");
    const files = {}, status = createStatus(1, () => {});
    const FS = {
        mkdirTree() {},
        writeFile: (path, data) => (files[path] = data),
        stat: () => ({ mtime: new Date(0) }),
        readdir: () => Object.keys(files).map((path) => path.slice("/pupils/".length)),
        isDir: () => false,
    };
    const [found, trouble] = await createFolder("/").around(FS, () => files);
    await status.kept(trouble, false);
    return [found, status.element.querySelector("span").textContent];
}"""
FIND_WITH_NO_NETWORK = """async (site) => {
    location.hash = "abc";
    window.fetch = () => Promise.reject();
    document.body.append((await import("/site/codes.js")).createCodes(site, () => {}));
}"""
SAY_HELLO = """async (kept) => {
    const said = [];
    sessionStorage.setItem("mathgames live ", kept);
    localStorage.setItem("mathgames live seats", "t1 t0");
    window.WebSocket = class {
        constructor() { window.socket = this; }
        send(text) { said.push(JSON.parse(text)); }
    };
    (await import("/live/line.js")).createLine("", { connected() {} });
    socket.onopen();
    socket.onmessage({ data: '{"welcome": {"token": "t1", "heard": 1}}' });
    return said;
}"""
MOVE = {"n": 2, "said": {"do": "onward"}}
A_TABS_SEAT = {"token": "t1", "code": "123456", "speak": "de", "n": 2, "outbox": [MOVE]}


@pytest.fixture
def page(browser):
    def answer(route):
        name = route.request.url.removeprefix(HOME)
        route.fulfill(**{"path": WEB / name} if name else {"body": "", "content_type": "text/html"})

    with browser.new_context() as context:
        context.route("**/*", answer)
        (page := context.new_page()).goto(HOME)
        yield page


@pytest.mark.parametrize(
    ("version", "found", "says"),
    [(1, {"/pupils/a": [7]}, ""), (2, {}, "A newer version of this site has your work")],
)
def test_the_sites_folder(page, version, found, says):
    file = {"path": "/pupils/a", "change": 1, "data": [7]}
    page.evaluate(KEEP, ["mathgames work /", version, file["path"], file])
    files, status = page.evaluate(OPEN_THE_FOLDER)
    assert (files, status.partition(",")[0]) == (found, says)


@pytest.mark.parametrize(("version", "shown"), [(1, "Week 3"), (2, "It did not load.")])
def test_the_weeks_that_a_code_had_last_time(page, version, shown):
    page.evaluate(KEEP, ["mathgames codes /", version, "abc", [{"title": "Week 3", "sheet": "a"}]])
    page.evaluate(FIND_WITH_NO_NETWORK, HOME)
    page.get_by_text(shown).wait_for()


def test_a_live_tab_finds_its_seat_and_sends_what_was_waiting(page):
    hello = {"token": "t1", "code": "123456", "had": ["t1", "t0"]}
    said = page.evaluate(SAY_HELLO, json.dumps(A_TABS_SEAT | {"version": 1}))
    assert said == [{"speak": "de"}, hello, MOVE]


@pytest.mark.parametrize("kept", [json.dumps(A_TABS_SEAT | {"version": 2}), "null", "{"])
def test_a_live_tab_of_a_later_version_or_a_damaged_one_asks_for_the_code(page, kept):
    assert page.evaluate(SAY_HELLO, kept) == [{"code": "", "had": ["t1", "t0"]}]
