// Our own code runs whenever its notebook gets a kernel. Any other waits behind a button.

import { button, h } from "./dom.js";

/** @typedef {import("./types.js").Theirs} Theirs */

/** @param {import("./types.js").Lab} lab @param {Theirs} panel */
export function startByItself(lab, panel) {
  const { words } = lab;
  const session = panel.sessionContext;
  const says = h("p", { role: "status" });
  const press = button("run", words.run, asked);
  const banner = new lab.Widget({ node: h("div", { className: "mg-lab-banner" }, press, says) });
  panel.contentHeader.addWidget(banner);

  /** @returns {Theirs[]} */
  const cells = () =>
    panel.content.widgets.filter((/** @type {Theirs} */ c) => c.model.type === "code");
  const code = () => cells().map((cell) => cell.model.sharedModel.source);
  const empty = () => !code().join("").trim();
  const stopped = () => (session.session?.kernel?.status ?? "dead") === "dead";
  /** Counts the starts, so that an overtaken one does nothing. */
  let latest = 0;
  let due = true;

  /** @param {"starting" | "foreign" | "stopped" | "running" | "ready"} state */
  function show(state) {
    const quiet = state === "running" || state === "ready";
    panel.node.dataset.mathgames = state;
    says.textContent = quiet ? "" : words[state];
    press.hidden = state === "starting";
    banner.setHidden(quiet);
  }

  /** widgets/beside.py reads the mark. @param {boolean} unasked */
  async function run(unasked) {
    const mine = ++latest;
    due = false;
    show("starting");
    const runs = cells().map(async (cell) => {
      await lab.CodeCell.execute(cell, session, { mathgames_unasked: unasked });
      if (mine === latest && cell.model.outputs.length) show("running");
    });
    await Promise.allSettled(runs);
    if (mine === latest) show("ready");
  }

  async function asked() {
    show("starting");
    if (stopped()) await session.changeKernel({ name: "python3" }).catch(console.warn);
    if (stopped()) show("stopped");
    else await run(false);
  }

  async function start() {
    const [mine, checked] = [++latest, JSON.stringify(code())];
    const ours = await isOurs(lab, checked);
    if (mine !== latest || panel.isDisposed) return;
    // Nothing is awaited between this look at the cells and their being sent.
    if (JSON.stringify(code()) !== checked) await start();
    else if (ours) await run(true);
    else show("foreign");
  }

  function follow() {
    const kernel = session.session?.kernel;
    if (empty()) {
      due = false;
      show("ready");
    } else if (stopped() || kernel.status.endsWith("restarting")) {
      [due, latest] = [true, latest + 1];
      show(stopped() ? "stopped" : "starting");
    } else if (due && kernel.status === "idle" && kernel.connectionStatus === "connected") {
      due = false;
      start();
    }
  }

  show(empty() ? "ready" : "starting");
  session.ready.then(() => {
    session.kernelChanged.connect(() => {
      due = true;
      follow();
    }, panel);
    session.statusChanged.connect(follow, panel);
    session.connectionStatusChanged.connect(follow, panel);
    follow();
  });
  lab.NotebookActions.executionScheduled.connect(
    (/** @type {unknown} */ _, /** @type {Theirs} */ { notebook }) => {
      if (notebook !== panel.content) return;
      [due, latest] = [false, latest + 1]; // someone has run a cell for themselves
      show("ready");
    },
    panel,
  );
}

/** With no answer, it is not. @param {import("./types.js").Lab} lab @param {string} body */
async function isOurs({ app, ServerConnection }, body) {
  const settings = app.serviceManager.serverSettings;
  const url = `${settings.baseUrl}mathgames/whose`;
  return ServerConnection.makeRequest(url, { method: "POST", body }, settings)
    .then(async (/** @type {Response} */ reply) => (await reply.json()).ours === true)
    .catch(() => false);
}
