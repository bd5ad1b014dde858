// The pupil's view: a way home, and none of JupyterLab's panels until "Show the code" is pressed.

import { button, h } from "./dom.js";

/** @typedef {import("./types.js").Theirs} Theirs */

const CALM = "mg-lab-calm";
const PAGE = "mg-lab-page";

/** @param {import("./types.js").Lab} lab */
export function calmView({ app, start, direction, words, Widget }) {
  document.body.dataset.mgDirection = direction;
  const { shell, commands } = app;
  const calm = () => document.body.classList.contains(CALM);
  const code = button("code", words.code, () => setCalm(!calm()));
  const files = button("files", words.files, () =>
    shell.leftCollapsed ? commands.execute("filebrowser:activate") : shell.collapseLeft(),
  );

  const notes = button("notes", words.notes, () =>
    commands.execute("docmanager:open", { path: notesPath() }),
  );
  notes.hidden = true;
  const notesPath = () =>
    shell.currentWidget?.context?.path.match(/^(.*)\.ipynb$/)?.[1].concat(".teacher.md");

  /** Only a teacher's folder has them. The folder is listed, since a miss would be logged. */
  async function offerNotes() {
    const path = notesPath();
    notes.hidden = true;
    if (!path) return;
    const folder = await app.serviceManager.contents.get(path.replace(/\/?[^/]*$/, ""));
    if (path === notesPath())
      notes.hidden = !folder.content.some((/** @type {Theirs} */ file) => file.path === path);
  }

  /** A page that is left is closed, so that it starts afresh for whoever opens it next. */
  function turnPage() {
    if (!calm()) return;
    shell.collapseLeft();
    for (const each of [...shell.widgets("main")]) {
      if (each.hasClass(PAGE) && each.isHidden && !each.context.model.dirty) each.close();
    }
  }

  /** JupyterLab would show the copy that it has open, though a lesson has rewritten its notes. */
  async function readAgain() {
    const context = shell.currentWidget?.context;
    if (!context?.isReady || context.contentsModel.type === "notebook") return;
    const file = await app.serviceManager.contents
      .get(context.path, { content: false })
      .catch(() => null);
    if (!file || context.isDisposed || context.model.dirty) return;
    if (file.last_modified !== context.contentsModel.last_modified) await context.revert();
  }

  /** Lumino lays out in script, from limits that it reads from the style sheet. */
  function layOut() {
    for (const each of shell.widgets("main")) {
      if (each.hasClass(PAGE)) each.toolbar.setHidden(calm());
      each.parent.fit();
    }
    for (let each = shell.currentWidget; each; each = each.parent) each.fit();
  }

  /** @param {boolean} on */
  function setCalm(on) {
    document.body.classList.toggle(CALM, on);
    code.ariaPressed = `${!on}`;
    if (on) shell.collapseLeft();
    if (on) shell.collapseRight();
    for (const side of ["left", "right"]) {
      if (shell.isSideTabBarVisible(side) === on) shell.toggleSideTabBarVisibility(side);
    }
    for (const status of shell.widgets("bottom")) status.parent.setHidden(on);
    layOut();
  }

  /** @param {string} id @param {number} rank @param {HTMLElement[]} buttons */
  function addBar(id, rank, ...buttons) {
    const node = h("div", { id, className: "mg-lab-bar" }, ...buttons);
    shell.add(new Widget({ node }), "top", { rank });
  }

  const href = new URL("calm.css", import.meta.url).href;
  document.head.append(h("link", { rel: "stylesheet", href, onload: layOut }));
  addBar(
    "mg-lab-left",
    -1,
    button("home", words.home, () => commands.execute("docmanager:open", { path: start })),
  );
  addBar("mg-lab-right", 2000, notes, files, code);
  setCalm(true);
  app.restored.then(() => {
    setCalm(calm());
    shell.currentChanged.connect(turnPage);
    shell.currentChanged.connect(offerNotes);
    shell.currentChanged.connect(readAgain);
    offerNotes();
  });
  for (const input of ["keydown", "dblclick"]) addEventListener(input, keepStill, true);

  return {
    /** A notebook that folds code away, or has none, is a page for pupils. @param {Theirs} panel */
    dress(panel) {
      /** @type {Theirs[]} */
      const cells = panel.content.widgets;
      const codes = cells.filter((cell) => cell.model.type === "code");
      const folded = codes.some((cell) => cell.model.getMetadata("jupyter")?.source_hidden);
      panel.toggleClass(PAGE, folded || !codes.length);
      for (const cell of cells) cell.toggleClass("mg-lab-how", saysHowToRun(cell.model));
      layOut();
    },
  };
}

/** The first release's homework has no tag, but an id. @param {Theirs} cell */
function saysHowToRun(cell) {
  const tagged = [cell.getMetadata("tags")].flat().includes("how-to-run");
  return cell.type === "markdown" && (tagged || cell.id === "how");
}

/** On a pupil's page a stray key deletes no cell, and a double click opens no editor. @param {Event} event */
function keepStill(event) {
  const target = /** @type {Element} */ (event.target);
  if (!target.closest?.(`.${CALM} .${PAGE} .jp-Notebook`)) return;
  const stray =
    event instanceof KeyboardEvent
      ? target.matches(".jp-Cell, .jp-Notebook") && !event.ctrlKey && !event.metaKey
      : target.closest(".jp-MarkdownCell");
  if (stray) event.stopPropagation();
}
