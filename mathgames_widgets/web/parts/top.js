// The bar at the top of a board: its title and badge, and then whatever the board adds.

import { h, setText } from "./dom.js";

/** @param {HTMLElement[]} more */
export function createTop(...more) {
  const [title, badge] = [h("b", { class: "mg-title" }), h("span", { class: "mg-badge" })];
  const heading = h("div", { class: "mg-heading" }, title, badge);
  return {
    element: h("div", { class: "mg-top" }, heading, ...more),
    /** @param {{title: string, badge: string}} scene */
    draw(scene) {
      setText(title, scene.title);
      setText(badge, scene.badge);
    },
  };
}
