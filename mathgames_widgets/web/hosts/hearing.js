// If a busy page takes over two seconds to load a board, anywidget still draws it, but from then
// on drops all that Python sends. This gives such a board its hearing back.

/** @param {import("./jupyter-types.js").Model} model */
export function keepHearing(model) {
  model.widget_manager
    ?.get_model?.(`${model.get("_id")}`)
    .then(mend)
    .catch(console.warn);
}

/** @param {import("./jupyter-types.js").RealModel} real */
async function mend(real) {
  try {
    await real._handle_comm_msg?.({ content: { data: {} } }); // it means nothing
  } catch {
    const plainWidget = Object.getPrototypeOf(Object.getPrototypeOf(real));
    real.comm?.on_msg(plainWidget._handle_comm_msg.bind(real));
    real.comm?.send({ method: "request_state" });
  }
}
