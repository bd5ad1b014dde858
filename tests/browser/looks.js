// What can be wrong with how a widget looks. looks.py runs this in the page.

window.faultsOf = async (root, { audit, forced }) => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  await Promise.allSettled(root.getAnimations({ subtree: true }).map((motion) => motion.finished));
  const edge = root.getBoundingClientRect();
  const faults = [];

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
    const fault = (what) => faults.push(`${what}: ${node.outerHTML.slice(0, 90)}`);
    if (box.width && (box.left < edge.left - 1 || box.right > edge.right + 1)) fault("sticks out");
    if (node.matches("button, select, label, input:not([type=radio])")) {
      if (Math.min(box.width, box.height) < 43.9) fault("too small");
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
