// A widget that the kernel no longer has shows its still picture, and never "model not found".

/** @typedef {import("./types.js").Theirs} Theirs */

const OUR_STILL = '<div class="tex2jax_ignore mathjax_ignore"';

/**
 * ipywidgets looks for a model for two seconds, and misses one that comes in the last of its naps.
 * So it is not asked until the kernel has said which models there are.
 * @param {Theirs} WidgetRenderer
 * @param {boolean} every In a Jupyter that is not ours, other widgets are left as they are.
 */
export function stillsForLostWidgets({ prototype }, every) {
  const render = prototype.renderModel;
  /** @this {Theirs} @param {Theirs} output */
  prototype.renderModel = async function (output) {
    const { [this.mimeType]: view, ...still } = output.data;
    if (!(every || `${still["text/html"]}`.startsWith(OUR_STILL))) return render.call(this, output);
    const manager = await this._manager?.promise;
    const lost = () => manager && view.model_id && !manager.has_model(view.model_id);
    if (lost() && !manager.restoredStatus) await new Promise((go) => manager.restored.connect(go));
    if (this.isDisposed) return;
    return lost() ? output.setData({ data: still }) : render.call(this, output);
  };
}
