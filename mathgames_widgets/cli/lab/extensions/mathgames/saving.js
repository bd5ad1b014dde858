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
  const save = context.save.bind(context);
  // One at a time, Ctrl+S included, or the second would find the file changed.
  const inTurn = (/** @type {() => any} */ job) => (queue = queue.then(job, job));
  context.save = () => inTurn(save);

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
    inTurn(() => written() === saved || save()).catch(console.warn); // JupyterLab reports a failure
  });
  forgive();
}
