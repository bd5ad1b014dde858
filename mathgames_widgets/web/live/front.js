// What only the projector has: how to join, and the class's charts.

import { h, sentence, setText } from "../parts/dom.js";
import { _ } from "../words.js";

/** @typedef {import("../protocol.js").FrontScene} Front */

/** @param {Front["charts"][number]["rows"][number]} row */
function chartRow({ label, share, says, right, exact }) {
  const track = h("span", { class: "mg-track", style: `--mg-share: ${share}` }, h("i"));
  if (exact !== null) track.append(h("u", { style: `left: ${100 * exact}%` }));
  const parts = [h("b", {}, right ? "✓ " : "", ...sentence(label)), track, h("span", {}, says)];
  return h("li", { "data-right": `${right}` }, ...parts);
}

/** @param {Front["charts"][number]} chart */
function drawChart({ title, tip, rows }) {
  const parts = [
    h("h2", {}, ...sentence(title)),
    h("ol", {}, ...rows.map(chartRow)),
    h("p", {}, tip),
  ];
  return h("section", { class: "mg-host mg-class-chart" }, ...parts);
}

/** @param {Front} front @param {NonNullable<Front["lobby"]>} lobby */
function drawLobby({ address, code }, { says, qr, names }) {
  const picture = h("div", { class: "mg-qr", role: "img", "aria-label": _("QR code") });
  picture.innerHTML = qr;
  const open = [h("p", {}, says), h("b", {}, address), h("strong", {}, code)];
  const how = h("div", {}, ...(code ? open : [h("b", {}, _("The room is locked."))]));
  const joined = h("ul", {}, ...names.map((name) => h("li", {}, name)));
  return h("section", { class: "mg-host mg-lobby" }, how, code ? picture : "", joined);
}

export function createFront() {
  const element = h("div", { class: "mg-front" });
  const [joining, count, timer] = [h("span"), h("span"), h("b", { class: "mg-timer" })];
  let drawn = "";
  return {
    element,
    status: [joining, count, timer],
    /** @param {Front | null} front */
    draw(front) {
      if (!front) return;
      const { address, code, charts, lobby } = front;
      setText(joining, lobby || !code ? "" : `${address}/${code}`);
      setText(count, front.count);
      setText(timer, front.timer);
      const now = JSON.stringify([address, code, charts, lobby]);
      if (now === drawn) return;
      drawn = now;
      element.replaceChildren(...(lobby ? [drawLobby(front, lobby)] : charts.map(drawChart)));
    },
  };
}
