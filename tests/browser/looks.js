// What can be wrong with how a widget looks. looks.py runs this in the page.

const PARTS = `button, select, input, .mg-prompt, .mg-tip, .mg-note, .mg-seat, .mg-heading, .mg-rail,
  .mg-mat, .mg-paper, .mg-problem, .mg-rounds li, .mg-odds, .mg-exhibits, .mg-why, .mg-marks,
  .mg-groups, .mg-faces, .mg-clock, .mg-others, .mg-rules li, .mg-alarm:not(:empty)`;
const FOR_THE_BACK_ROW = `.mg-prompt, .mg-note > p, .mg-working b, .mg-tally b, .mg-clock b,
  .mg-wall button, .mg-groups .mg-card > span, .mg-groups .mg-die > span, .mg-tray .mg-die > span`;
/** The height of each board, the first time it was seen in a window of each size. */
const heights = new Map();

const named = (node) => node.outerHTML.slice(0, 90);
const print = (node) => Number.parseFloat(getComputedStyle(node).fontSize);
const all = (root, selector) =>
  [...root.querySelectorAll(selector)].filter((node) =>
    node.checkVisibility({ visibilityProperty: true }),
  );

/** A board with a felt has one height, and all that it holds is in sight and in the clear. */
function* misfits(root, room) {
  const edge = root.getBoundingClientRect();
  for (const row of all(root, ".mg-equation:not(.mg-slots *)")) {
    const boxes = [...row.children].map((piece) => piece.getBoundingClientRect());
    const { left, right } = row.getBoundingClientRect();
    if (boxes.some((box) => box.top >= boxes[0].bottom)) yield `wraps: ${named(row)}`;
    if (boxes.some((box) => box.left < left || box.right > right)) yield `spills: ${named(row)}`;
  }
  const boxes = all(root, ".mg-typing input");
  if (boxes.length > 1 || boxes[0]?.readOnly) yield "a text box that cannot be used";
  if (!root.querySelector(".mg-play") || edge.width <= 640) return;

  const full = root.matches(":fullscreen");
  const first = heights.get(root) ?? heights.set(root, {}).get(root);
  first[innerWidth] ??= edge.height;
  if (first[innerWidth] !== edge.height) yield `was ${first[innerWidth]} high, is ${edge.height}`;
  const enlarged = root.matches(".mg-large:not(:has(.mg-tabs))") || edge.width < 864;
  const most = full ? innerHeight : enlarged ? Infinity : room;
  if (root.scrollHeight > most) yield `${root.scrollHeight} high`;
  for (const node of all(root, ".mg-spills, .mg-cover, .mg-rules, .mg-body")) {
    const over = node.scrollHeight - node.clientHeight;
    if (over > 1) yield `${over} px out of sight: ${named(node)}`;
  }
  const parts = all(root, PARTS).map((node) => [node, node.getBoundingClientRect()]);
  for (const [place, [node, box]] of parts.entries()) {
    const within = (node.closest(".mg-felt") ?? root).getBoundingClientRect();
    if (box.top < within.top - 1 || box.bottom > within.bottom + 1) yield `cut off: ${named(node)}`;
    for (const [other, its] of parts.slice(place + 1)) {
      const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
      const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
      if (across > 1 && down > 1 && !node.contains(other)) {
        yield `overlap: ${named(node)} and ${named(other)}`;
      }
    }
  }
  if (!full) return;
  for (const node of all(root, FOR_THE_BACK_ROW)) {
    if (print(node) < 32) yield `${print(node)} px print: ${named(node)}`;
  }
  const largest = Math.max(...all(root, "*").map(print));
  for (const target of all(root, ".mg-number")) {
    if (print(target) < largest) yield "the target is not the largest thing";
  }
}

window.faultsOf = async (root, { audit, forced, room }) => {
  // A new size is seen in one frame and fitted in the next, and a number line then does the same.
  for (const _ of "12345") await new Promise(requestAnimationFrame);
  await Promise.allSettled(root.getAnimations({ subtree: true }).map((motion) => motion.finished));
  const edge = root.getBoundingClientRect();
  const faults = [...misfits(root, room)];

  const light = (colour) => {
    const [r, g, b] = colour.match(/[\d.]+/g).map((part) => (part / 255) ** 2.2);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const painted = (colour) => colour.startsWith("rgb") && (colour.match(/[\d.]+/g)[3] ?? 1) > 0.7;
  const ground = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return painted(colour) ? colour : ground(node.parentElement);
  };

  // Forced colours take away every background and shadow, but leave drawings as they are.
  function lost(node) {
    const style = getComputedStyle(node);
    const shows = (colour, behind = light(ground(node.parentElement))) =>
      painted(colour) && Math.max(light(colour) / behind, behind / light(colour)) >= 3;
    if (node.matches(".mg-how-picture *")) return false; // it brings its own white ground
    if (node.matches("text")) return !shows(style.fill);
    if (node instanceof SVGGeometryElement) return !shows(style.fill) && !shows(style.stroke);
    // Text is given a plate in the page's colour, whatever its own background.
    if (node.matches("mark")) return !shows(style.color, light(ground(root)));
    if (!node.matches(".mg-bar, .mg-bar i, .mg-die, .mg-card, .mg-card i, .mg-token, .mg-note")) {
      return false;
    }
    const edged = Number.parseFloat(style.borderTopWidth) > 0 && shows(style.borderTopColor);
    return !edged && !shows(style.backgroundColor);
  }

  for (const node of root.querySelectorAll("*")) {
    if (!node.checkVisibility() || node.closest(".mg-unseen, .mg-trophy, svg svg")) continue;
    const box = node.getBoundingClientRect();
    const fault = (what) => faults.push(`${what}: ${named(node)}`);
    if (box.width && (box.left < edge.left - 1 || box.right > edge.right + 1)) fault("sticks out");
    if (node.matches("button, select, label, input:not([type=radio])")) {
      // A long equation would rather shrink than wrap.
      const width = node.closest(".mg-equation:has(> :nth-child(5))") ? 44 : box.width;
      if (Math.min(width, box.height) < 43.9) fault("too small");
    }
    if (node.matches("button, select, input, [tabindex]") && !node.dataset.lmSuppressShortcuts) {
      fault("leaks keys");
    }
    if (forced && lost(node)) fault("lost in forced colours");
  }
  if (edge.right > innerWidth) faults.push("wider than the window");
  const { violations } = audit ? await axe.run(root) : { violations: [] };
  return [...faults, ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)];
};
