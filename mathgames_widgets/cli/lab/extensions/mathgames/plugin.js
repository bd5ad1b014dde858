// The plugin: it gathers what it needs of JupyterLab, and attends to each notebook that opens.

import { calmView } from "./calm.js";
import { saveQuietly } from "./saving.js";
import { startByItself } from "./starting.js";
import { stillsForLostWidgets } from "./stills.js";

/** @typedef {import("./types.js").Theirs} Theirs */

const MODULES = [
  "@jupyterlab/cells",
  "@jupyterlab/notebook",
  "@jupyterlab/services",
  "@lumino/widgets",
];

/** @param {(name: string) => Promise<Theirs>} require */
export async function pluginsFor(require) {
  const { PageConfig } = await require("@jupyterlab/coreutils");
  const given = JSON.parse(PageConfig.getOption("mathgames") || "null");
  const widgets = await require("@jupyter-widgets/jupyterlab-manager");
  if (widgets) stillsForLostWidgets(widgets.WidgetRenderer, Boolean(given));
  if (!given) return []; // the rest is for `mathgames lab` alone
  const modules = await Promise.all(MODULES.map(require));
  const [{ CodeCell }, { NotebookActions }, { ServerConnection }, { Widget }] = modules;

  /** @param {Theirs} app */
  function activate(app) {
    const lab = { app, ...given, CodeCell, NotebookActions, ServerConnection, Widget };
    const view = calmView(lab);
    app.docRegistry.addWidgetExtension("Notebook", {
      /** @param {Theirs} panel */
      createNew(panel) {
        panel.context.ready.then(() => {
          // Jupyter would run the scripts of the widgets stored here, trusted or not.
          panel.model.deleteMetadata("widgets");
          view.dress(panel);
          saveQuietly(panel);
          startByItself(lab, panel);
        });
      },
    });
  }

  return [{ id: "mathgames:plugin", autoStart: true, activate }];
}
