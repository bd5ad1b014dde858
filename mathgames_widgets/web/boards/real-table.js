// The real-table helper: pieces are tapped in, and then their answers are revealed.

import { createDuelLine } from "../front/duel-line.js";
import { createEasel } from "../front/easel.js";
import { createSpread } from "../front/spread.js";
import { createTapping } from "../front/tapping.js";
import { FRONT } from "../front/wording.js";
import { h } from "../parts/dom.js";

/** @param {import("../types.js").Mount} mount */
function render(mount) {
  const [spread, line] = [createSpread(), createDuelLine()];

  /**
   * @param {import("../types.js").Host} host
   * @returns {import("../types.js").Felt<import("../front/types.js").TableScene>}
   */
  function createFelt(host) {
    const tapping = createTapping(host);
    const { typing } = tapping;
    return {
      element: h("div", { class: "mg-column" }, tapping.element, spread.element, line.element),
      entry: typing.element,
      keys: FRONT.tableKeys,
      draw(scene) {
        for (const part of [tapping, spread, line]) part.draw(scene);
        tapping.element.hidden = typing.element.hidden = !scene.choosing;
        typing.allow(scene.choosing);
      },
      what: tapping.texts,
      home: () => (typing.element.hidden ? null : typing.box),
      key: typing.catchKey,
    };
  }

  const easel = createEasel(mount, "real-table", createFelt);
  easel.start();
  return () => {
    line.close();
    easel.kernel.close();
  };
}

export default { render };
