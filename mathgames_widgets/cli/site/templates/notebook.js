// Runs the notebook as soon as Python is up, behind a cover that shows how far it has got.

const OURS = new URL(".", import.meta.url);
const PATIENCE = 90_000;
const path = new URLSearchParams(location.search).get("path") ?? "";
const cover = /** @type {HTMLElement} */ (document.querySelector(".site-cover"));

/** @param {"opening" | "python" | "board" | "slow" | "failed"} stage @param {number} [done] */
function show(stage, done) {
  for (const line of cover.querySelectorAll("p")) line.hidden = line.dataset.stage !== stage;
  cover.dataset.stage = stage;
  if (done) cover.style.setProperty("--done", `${done}%`);
}

/** @param {() => any} found */
async function until(found) {
  while (!found()) await new Promise((wake) => setTimeout(wake, 50));
  return found();
}

/** @param {string} url */
async function read(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.text();
}

/** @param {any} kernel @param {string} source */
async function prepare(kernel, source) {
  // The browser's storage is shared by every site on one host, so the folder names this one.
  const folder = `/saved${new URL("../../ours/", OURS).pathname}${path.split("/").at(-1)}`;
  const [text, ...given] = [source, OURS.href, folder].map((each) => JSON.stringify(each));
  const code = `exec(${text}, _site := {})\nawait _site["start"](${given})`;
  const { content } = await kernel.requestExecute({ code, silent: true }).done;
  if (content.status !== "ok") throw new Error(content.evalue);
}

/** @param {any} app @param {any} panel @param {string} source */
async function run(app, panel, source) {
  await prepare(panel.sessionContext.session.kernel, source);
  show("board", 97);
  await app.commands.execute("notebook:run-all-cells");
  panel.content.activeCellIndex = 0;
  await until(() => panel.node.querySelector(".mathgames, [data-mime-type$='stderr']"));
  panel.node.querySelector(".jp-WindowedPanel-outer").scrollTo(0, 0);
}

/** Jupyter's shortcuts are off, as a stray key would delete the game. @param {any} app */
function listen(app) {
  const runCell = () => app.commands.execute("notebook:run-cell");
  document.querySelector(".site-bar button")?.addEventListener("click", runCell);
  /** @param {Event} event @param {string} place */
  const within = (event, place) => /** @type {Element} */ (event.target).closest(place);
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (!within(event, ".jp-InputArea-editor")) return;
    if (event.key === "Escape") app.commands.execute("notebook:enter-command-mode");
    if (event.key === "Enter" && event.shiftKey) runCell();
  }
  /** The build turns a link to another notebook into #its/path. @param {Event} event */
  function follow(event) {
    const target = within(event, ".jp-MarkdownCell a[href^='#']")?.getAttribute("href")?.slice(1);
    if (!target) return;
    event.preventDefault();
    location.assign(`${OURS}../../notebooks/index.html?path=${target}`);
  }
  addEventListener("click", follow, true);
  addEventListener("keydown", press, true);
  addEventListener("dblclick", (e) => within(e, ".jp-MarkdownCell") && e.stopPropagation(), true);
}

async function open() {
  show("opening", 30);
  // JupyterLite would wait for ever for a Python that a school's filter blocks.
  const [source] = await Promise.all([read(`${OURS}startup.py`), read(`${cover.dataset.python}`)]);
  const app = await until(() => Reflect.get(window, "jupyterapp"));
  const panel = await until(() => app.shell.currentWidget);
  show("python", 80);
  await panel.context.ready;
  panel.toolbar.hide();
  listen(app);
  await until(() => panel.sessionContext.session?.kernel);
  await run(app, panel, source);
  const heading = /^# (.+)/.exec(panel.model.cells.get(0).sharedModel.source);
  document.title = heading?.[1] ?? "Maths games";
}

document.body.dataset.site = "notebook";
const slow = setTimeout(() => show("slow"), PATIENCE);
open()
  .then(() => cover.remove())
  .catch((error) => {
    show("failed");
    console.error(error);
  })
  .finally(() => clearTimeout(slow));
