// The cup and the confetti at the end of a game.

import { animate, h, svg } from "./dom.js";

const CUP = "M14 6h20v14a10 10 0 0 1-7 9.5V35h6v7H15v-7h6v-5.5A10 10 0 0 1 14 20z";
const HANDLES = "M14 10H7c0 8 2 12 8 13M34 10h7c0 8-2 12-8 13";
const CONFETTI = ["#ffd04d", "#ff8a7a", "#8ab4ff", "#ffffff"];

export function createTrophy() {
  const cup = svg(
    "svg",
    { viewBox: "0 0 48 48" },
    svg("path", { d: HANDLES, fill: "none", stroke: "#e3a81b", "stroke-width": 3 }),
    svg("path", { d: CUP, fill: "#ffd04d" }),
    svg("path", {
      d: "M19 11v9",
      stroke: "#fff6d6",
      "stroke-width": 2.5,
      "stroke-linecap": "round",
    }),
  );
  const bits = Array.from({ length: 24 }, (_, n) => {
    const bit = h("i");
    bit.style.background = CONFETTI[n % CONFETTI.length];
    return bit;
  });

  function cheer() {
    animate(cup, { scale: [0, 1.25, 1] }, { duration: 500 });
    bits.forEach((bit, n) => {
      const [x, y] = [Math.cos(n * 2.4) * (5 + (n % 7) * 2), Math.sin(n * 2.4) * 4 + 2];
      const frames = { translate: ["0 0", `${x}em ${y}em`], rotate: ["0deg", "500deg"] };
      animate(bit, { ...frames, opacity: [1, 1, 0] }, { duration: 1300 });
    });
  }

  return { element: h("div", { class: "mg-trophy", "aria-hidden": "true" }, cup, ...bits), cheer };
}
