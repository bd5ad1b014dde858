// One duel run many times: the share of wins is drawn closing in on the exact chance.

import { EXPERIMENT_WORDS } from "../math-eclipse/experiment-wording.js";
import { animate, button, h, maths, svg } from "../parts/dom.js";
import { connect } from "../parts/kernel.js";
import { createReadAloud } from "../parts/read-aloud.js";
import { createRoot } from "../parts/root.js";

/** @typedef {import("../math-eclipse/types.js").Chart} Chart */

/** Duels run across in powers of ten, so that the first few show as well as the thousands. */
function plot(/** @type {Chart} */ { trail, exact }, /** @type {HTMLElement} */ box, from = 0) {
  const em = Number.parseFloat(getComputedStyle(box).fontSize);
  const [width, height] = [box.clientWidth, box.clientHeight];
  const [left, right, top, bottom] = [3 * em, width - 1.8 * em, em, height - 2.6 * em];
  const powers = Math.max(1, Math.ceil(Math.log10(trail.at(-1)?.[0] ?? 1)));
  const x = (/** @type {number} */ duels) => left + ((right - left) * Math.log10(duels)) / powers;
  const y = (/** @type {number} */ share) => bottom - (bottom - top) * share;
  const marks = [svg("text", { x: (left + right) / 2, y: height - 4 }, EXPERIMENT_WORDS.duels)];
  for (const percent of [0, 25, 50, 75, 100]) {
    const level = y(percent / 100);
    marks.push(svg("path", { class: "mg-rule", d: `M${left} ${level}H${right}` }));
    marks.push(svg("text", { x: 1.5 * em, y: level + 0.3 * em }, `${percent}%`));
  }
  const every = Math.ceil((3.2 * em * powers) / Math.max(1, right - left));
  for (let power = powers; power >= 0; power -= every) {
    const duels = 10 ** power;
    marks.push(svg("text", { x: x(duels), y: bottom + 1.2 * em }, duels.toLocaleString("en")));
  }
  if (exact !== null) {
    const points = trail.map(([duels, share]) => [x(duels), y(share)]);
    const [cx, cy] = points[points.length - 1];
    const run = svg("g", { class: "mg-run" }, svg("polyline", { points: points.join(" ") }));
    run.append(svg("circle", { cx, cy, r: 0.3 * em }));
    const label = {
      class: "mg-exact",
      x: right - em,
      y: y(exact) + (exact > 0.8 ? 1.4 : -0.8) * em,
    };
    marks.push(svg("path", { class: "mg-exact", d: `M${left} ${y(exact)}H${right}` }), run);
    marks.push(svg("text", label, EXPERIMENT_WORDS.exact));
    const clipPath = [x(from), width].map((to) => `inset(0 ${width - to}px 0 0) view-box`);
    if (from) animate(run, { clipPath }, { duration: 1200, easing: "linear" });
  }
  box.replaceChildren(svg("svg", { width, height, "aria-hidden": "true" }, ...marks));
}

/** @param {import("../types.js").Mount} mount */
function render(mount) {
  const { model } = mount;
  const { root, body, say, greet } = createRoot(mount, "duel-experiment");
  const kernel = connect(model);
  /** @type {Chart} */
  let chart = model.get("_chart");
  const start = () => kernel.send({ do: "start", cards: picks.map(({ value }) => Number(value)) });
  const picks = EXPERIMENT_WORDS.cards.map(() => {
    const cards = chart.deck.map(({ number, face }) => h("option", { value: `${number}` }, face));
    const pick = h("select", { class: "mg-field" }, ...cards);
    pick.addEventListener("change", start);
    return pick;
  });
  const runs = chart.batches.map(({ duels, label }) =>
    button({ class: "mg-button mg-main" }, () => kernel.send({ do: "run", duels }), label),
  );
  const box = h("div", { class: "mg-chart", role: "img", "aria-label": EXPERIMENT_WORDS.chart });
  const lines = h("div", { class: "mg-said" });
  const said = () => (chart.notice ? [chart.notice] : chart.lines);
  const aloud = createReadAloud(said);
  greet(() => said().join(" "));
  body.append(
    h("div", {}, ...picks.map((pick, n) => h("label", {}, EXPERIMENT_WORDS.cards[n], pick))),
    box,
    lines,
    h("div", {}, ...runs, button({}, start, EXPERIMENT_WORDS.again), aloud.element),
    kernel.alarm,
  );

  function draw(from = 0) {
    aloud.stop();
    root.ariaLabel = chart.title;
    picks.forEach((pick, n) => {
      pick.value = `${chart.cards[n]}`;
    });
    lines.replaceChildren(...said().map((line) => h("p", {}, ...maths(line))));
    plot(chart, box, from);
    return said().join(" ");
  }

  model.on("change:_chart", () => {
    const from = chart.trail.at(-1)?.[0] ?? 1;
    chart = model.get("_chart");
    say(draw(from));
  });
  const watcher = new ResizeObserver(() => plot(chart, box));
  watcher.observe(box);
  draw();
  return () => {
    watcher.disconnect();
    aloud.close();
    kernel.close();
  };
}

export default { render };
