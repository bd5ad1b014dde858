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
  /** Counts the starts, so that an overtaken one does nothing. */
  let latest = 0;
  let due = true;

  /** @param {"starting" | "foreign" | "stopped" | "running"} state */
  function show(state) {
    panel.node.dataset.mathgames = state;
    says.textContent = state === "running" ? "" : words[state];
    press.hidden = state === "starting";
    banner.setHidden(state === "running");
  }

  /** widgets/beside.py reads the mark. @param {boolean} unasked */
  async function run(unasked) {
    const mine = ++latest;
    const metadata = { mathgames_unasked: unasked };
    const runs = cells().map((cell) => lab.CodeCell.execute(cell, session, metadata));
    show("starting");
    await Promise.allSettled(runs);
    if (mine === latest) show("running");
  }

  async function asked() {
    if (!session.session?.kernel) return void (await session.changeKernel({ name: "python3" }));
    await run(false);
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
    if (!code().join("").trim()) {
      due = false;
      show("running");
    } else if (!kernel || /dead|restarting/.test(kernel.status)) {
      [due, latest] = [true, latest + 1];
      show(kernel && kernel.status !== "dead" ? "starting" : "stopped");
    } else if (due && kernel.status === "idle" && kernel.connectionStatus === "connected") {
      due = false;
      start();
    }
  }

  show("starting");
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
      show("running");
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
