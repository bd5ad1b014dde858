// What is printed on a number line: ticks, flags, arcs and counted hops. All sizes are in ems.

import { animate, svg } from "./dom.js";
import { drawName, named, nameWidth, WHOLES } from "./number-line-names.js";

/** @typedef {import("../protocol.js").Arc} Arc */
/** @typedef {(number: number) => number} Scale */

const HOP = 380;
const REST = 1100;
const LONGEST_WALK = 6000;
const SMALL = 0.8;
const STOREY = 1.5;
const ROOMY = 0.85;
const CLOSE_UP = 6.2;

/**
 * The least step that suits: an even share of a whole, or else 1, 2, 5, 10, 20… wholes.
 * @param {import("../protocol.js").LineCut} cut
 * @param {(ticks: number) => boolean} suits
 */
function spaced({ parts, style }, suits) {
  for (let step = 1; step < parts; step++) {
    const round = style !== "decimal" || /^[125]0*$/.test(`${step}`);
    if (parts % step === 0 && round && suits(step)) return step;
  }
  for (let power = parts; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find(suits);
    if (step) return step;
  }
}

/** @param {number} low @param {number} high @param {Scale} x */
export function drawTrack(low, high, x, cut = WHOLES) {
  const gap = x(1) - x(0);
  const wide = (/** @type {number} */ n) => SMALL * nameWidth(named(n, cut));
  const [air, drop] = cut.parts === 1 ? [0.1, 0] : [0.5, cut.style === "decimal" ? 0 : 0.45];
  /** The longest names are at the ends. @param {number} step */
  function room(step) {
    const [first, last] = [Math.ceil(low / step) * step, Math.floor(high / step) * step];
    const pairs = [first, first + step, last - step, last - 2 * step];
    return air + Math.max(...pairs.map((n) => (wide(n) + wide(n + step)) / 2));
  }
  const tick = spaced(cut, (step) => step * gap >= 0.28);
  const label = spaced(cut, (step) => step % tick === 0 && step * gap >= room(step));
  const [left, right] = [x(low) - 0.5, x(high) + 0.5];
  const zero = low >= 0 ? left : high < 0 ? right : x(0);
  /** @param {string} side @param {number} from @param {number} to */
  const strip = (side, from, to) =>
    svg("rect", { class: side, x: from, y: -0.4, width: to - from, height: 0.8, rx: 0.2 });
  const marks = [strip("mg-below", left, zero), strip("mg-above", zero, right)];
  for (let n = Math.ceil(low / tick) * tick; n <= high; n += tick) {
    const whole = label < cut.parts && n % cut.parts === 0;
    const reach = n === 0 || whole ? 0.75 : n % label ? 0.25 : 0.45;
    const kind = n === 0 ? "mg-zero" : whole ? "mg-whole" : "";
    marks.push(svg("path", { class: `mg-tick ${kind}`, d: `M${x(n)} ${-reach}V${reach}` }));
    if (n % label) continue;
    marks.push(...drawName(named(n, cut), { class: kind, x: x(n), y: 1.8 + drop }, SMALL));
  }
  return marks;
}

/**
 * Tokens that stay put, each on a pole. One that would hide another goes up a storey.
 * @param {import("../protocol.js").Flag[]} flags
 * @param {Scale} x
 * @param {number} width
 */
export function drawFlags(flags, x, width) {
  const tall = flags.some(({ number }) => number.includes("⁄")) ? 2.3 : 1.6;
  /** @type {{left: number, right: number, storey: number}[]} */
  const taken = [];
  let top = 0;
  const drawn = flags.map(({ at, name, number, colour }) => {
    const [words, digits] = [name ? 0.66 * name.length + 0.5 : 0, nameWidth(number)];
    const wide = Math.min(width, words + digits + 1);
    const left = Math.max(0, Math.min(x(at) - wide / 2, width - wide));
    const right = left + wide;
    const near = taken.filter((other) => other.left < right + 0.15 && left < other.right + 0.15);
    let storey = 0;
    while (near.some((other) => other.storey === storey)) storey++;
    taken.push({ left, right, storey });
    const y = -1.5 - tall - storey * (tall + 0.2);
    const baseline = y + tall / 2 + 0.34;
    // Letters differ in width, so a name is held to its room, clear of the number.
    const held = { textLength: wide - digits - 1.5, lengthAdjust: "spacingAndGlyphs" };
    const middle = { x: left + (wide - digits - 0.5) / 2, y: baseline };
    top = Math.max(top, -y);
    const look = { class: "mg-flag", "data-colour": colour };
    const pole = svg("path", { class: "mg-pole", d: `M${x(at)} 0V${y + tall}` });
    return [
      svg("g", look, pole, svg("circle", { cx: x(at), r: 0.42 })),
      svg(
        "g",
        look,
        svg("rect", { x: left, y, width: wide, height: tall, rx: 0.6 }),
        name && svg("text", { ...middle, ...held }, name),
        ...drawName(number, { x: right - 0.5 - digits / 2, y: baseline }, 1),
      ),
    ];
  });
  return { nodes: [...drawn.map(([pole]) => pole), ...drawn.map(([, flag]) => flag)], top };
}

/**
 * Arcs that would cross, or whose labels would, go up a storey. Returns them and their top.
 * @param {Arc[]} arcs
 * @param {Scale} x
 * @param {number} base How far above the line they start.
 * @param {number} width
 */
export function drawArcs(arcs, x, base, width) {
  /** @type {{left: number, right: number, storey: number}[]} */
  const taken = [];
  const stack = arcs.some(({ label }) => label.includes("⁄")) ? 0.6 : 0;
  let top = 0;
  const nodes = arcs.map(({ from, to, label }) => {
    const [start, end, half] = [x(from), x(to), nameWidth(label) / 2];
    const middle = Math.max(half, Math.min((start + end) / 2, width - half));
    const left = Math.min(start, end, middle - half);
    const right = Math.max(start, end, middle + half);
    const crossed = taken.filter((other) => other.left < right - 0.01 && left < other.right - 0.01);
    const storey = Math.max(-1, ...crossed.map((other) => other.storey)) + 1;
    taken.push({ left, right, storey });
    const peak = Math.max(2.2, base + 0.8) + storey * (STOREY + 2 * stack);
    const bend = -base - ((peak - base) * 4) / 3;
    const lean = Math.max(-0.8, Math.min((end - start) / 6, 0.8));
    const bow = `M${start} -0.4V${-base}C${start + lean} ${bend} ${end - lean} ${bend} ${end} ${-base}`;
    const turn = (Math.atan2(-base - bend, lean) * 180) / Math.PI;
    top = Math.max(top, peak + 1.2 + 2 * stack);
    return svg(
      "g",
      { class: "mg-arc" },
      svg("path", { d: bow }),
      svg("path", {
        d: "M-0.45 -0.25L0 0L-0.45 0.25z",
        class: "mg-head",
        transform: `translate(${end} ${-base}) rotate(${turn})`,
      }),
      ...drawName(label, { x: middle, y: -peak - 0.25 - stack }, 1),
    );
  });
  return { nodes, top };
}

/**
 * A walk, its scale and its top. Where ticks are too close to count, it gets a close-up above.
 * @param {import("../protocol.js").Walk} walk
 * @param {Scale} x
 * @param {number} width
 * @param {boolean} moving
 */
export function drawWalk(walk, x, width, moving) {
  const node = svg("g", {});
  const lift = x(1) - x(0) > ROOMY ? 0 : CLOSE_UP;
  if (lift) {
    const ends = walk.arcs.flatMap(({ from, to }) => [from, to]);
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    const gap = Math.min(2, (width - 2) / (high - low));
    x = (number) => width / 2 + gap * (number - (low + high) / 2);
    node.setAttribute("transform", `translate(0 ${-lift})`);
    node.append(...drawTrack(low, high, x));
  }
  const bridge = drawArcs(walk.arcs, x, 1.9, width);
  node.append(...bridge.nodes, ...countHops(walk, x, bridge.nodes, moving));
  return { node, x, top: bridge.top + lift };
}

/**
 * Counts a jump out one hop at a time, and rests at zero. Without motion it is all there at once.
 * @param {import("../protocol.js").Walk} walk
 * @param {Scale} x
 * @param {Element[]} bridge The walk's own arcs, which each appear when their hops are done.
 * @param {boolean} moving
 */
function countHops({ from, hops, arcs }, x, bridge, moving) {
  const pace = Math.min(HOP, LONGEST_WALK / hops.length);
  const roomy = x(1) - x(0) > ROOMY;
  const walker = svg("circle", { class: "mg-walker", r: 0.42, cx: x(hops.at(-1)?.to ?? from) });
  /** @type {Element[]} */
  const nodes = [];
  /** @param {Element} node @param {number} delay */
  const appear = (node, delay) =>
    moving && animate(node, { opacity: [0, 1] }, { delay, duration: 90 });
  let [time, start] = [HOP, x(from)];
  const path = [{ cx: start, cy: 0, time: 0 }];
  for (const { to, count, rest } of hops) {
    const [end, middle] = [x(to), (start + x(to)) / 2];
    const hop = svg("path", { class: "mg-hop", d: `M${start} -0.4Q${middle} -1.5 ${end} -0.4` });
    const tally = svg("text", { class: "mg-count", x: middle, y: -1.15 }, `${count}`);
    path.push({ cx: start, cy: 0, time }, { cx: middle, cy: -1, time: time + pace / 2 });
    time += pace;
    path.push({ cx: end, cy: 0, time });
    appear(hop, time - pace / 2);
    if (roomy) appear(tally, time);
    else {
      // There is room for only one count at a time.
      tally.style.opacity = "0";
      const timing = { delay: time, duration: rest ? REST : pace };
      if (moving) animate(tally, { opacity: [1, 1] }, { ...timing, fill: "none" });
    }
    arcs.forEach((arc, n) => {
      if (arc.to === to) appear(bridge[n], time);
    });
    if (rest) {
      const halo = svg("circle", { class: "mg-rest", cx: end, r: 0.7 });
      appear(halo, time);
      nodes.push(halo);
      time += REST;
    }
    nodes.push(hop, tally);
    start = end;
  }
  const frames = path.map((at) => ({ cx: `${at.cx}px`, cy: `${at.cy}px`, offset: at.time / time }));
  if (moving) animate(walker, frames, { duration: time, easing: "linear" });
  return [...nodes, walker];
}
