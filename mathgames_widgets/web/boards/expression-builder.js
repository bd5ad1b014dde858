// The expression builder on its own.

import { createBuilder } from "../math-maze/builder.js";
import { createPanel } from "../parts/panel.js";
import { createRoot } from "../parts/root.js";
import { _ } from "../words.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").BuilderScene>} Scene */

/**
 * @param {import("../types.js").PanelTools} panel
 * @returns {import("../types.js").Felt<Scene>}
 */
function createFelt(panel) {
  const builder = createBuilder(panel);
  return {
    ...builder,
    draw: (scene) => builder.show(scene.builder, [scene.target, scene.builder.task], true),
  };
}

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  const panel = createPanel(createRoot(element, link, "expression-builder"), createFelt);
  panel.root.ariaLabel = _("Expression builder");
  panel.start();
  return panel.close;
}
