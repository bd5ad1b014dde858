// Running a pupil's page is no change to it, so nobody is asked to save. Homework saves itself.

/** @param {import("./types.js").Theirs} panel */
export function saveQuietly({ context, model, node }) {
  const written = () =>
    JSON.stringify([
      model.getMetadata("mathgames"),
      [...model.cells].map((cell) => [cell.type, cell.sharedModel.source]),
    ]);
  let [saved, saving] = [written(), ""];
  let queue = Promise.resolve();

  function forgive() {
    if (model.dirty && node.matches(".mg-lab-page") && written() === saved) model.dirty = false;
  }

  context.saveState.connect((/** @type {unknown} */ _, /** @type {string} */ state) => {
    if (state === "started") saving = written();
    if (state === "completed") saved = saving;
  });
  model.stateChanged.connect(() => queueMicrotask(forgive));
  model.metadataChanged.connect((/** @type {unknown} */ _, /** @type {{key: string}} */ change) => {
    if (change.key !== "mathgames" || !context.contentsModel?.writable) return;
    // One at a time, or the second would find the file changed. JupyterLab reports a failure.
    queue = queue.then(() => written() === saved || context.save()).catch(console.warn);
  });
  forgive();
}
