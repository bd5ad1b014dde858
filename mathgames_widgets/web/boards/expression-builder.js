// The expression builder on its own.

import { createBuilder } from "../math-maze/builder.js";
import { MAZE } from "../math-maze/wording.js";
import { createPanel } from "../parts/panel.js";

/**
 * @param {import("../types.js").Host} host
 * @returns {import("../types.js").Felt<import("../math-maze/types.js").BuilderSheet>}
 */
function createFelt(host) {
  const builder = createBuilder(host);
  return { ...builder, draw: (sheet) => builder.show(sheet.builder, sheet.prompt, true) };
}

/** @param {import("../types.js").Mount} mount */
function render(mount) {
  const panel = createPanel(mount, "expression-builder", createFelt);
  panel.root.ariaLabel = MAZE.builder;
  panel.start();
  return panel.kernel.close;
}

export default { render };
