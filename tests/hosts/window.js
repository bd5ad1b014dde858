// The eyes of window.py, which runs this in each page.

window.thrown = [];
addEventListener("error", ({ filename, message }) => thrown.push(`${message} in ${filename}`));
addEventListener("unhandledrejection", ({ reason }) =>
  thrown.push(`${reason} in ${reason?.stack}`),
);
addEventListener("securitypolicyviolation", ({ blockedURI }) => thrown.push(blockedURI));

window.inSight = (selector) =>
  [...document.querySelectorAll(selector)].filter((node) =>
    node.checkVisibility({ visibilityProperty: true }),
  );

/** The middle of a control, once it can be used, lies still and has nothing over it. */
window.middleOf = async (selector, name) => {
  const named = (node) => (node.ariaLabel ?? node.textContent).includes(name);
  const node = inSight(selector).find((node) => node.ariaDisabled !== "true" && named(node));
  if (!node) return null;
  const middle = () => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const before = middle();
  for (const _ of "12") await new Promise(requestAnimationFrame);
  if (`${middle()}` !== `${before}`) return null;
  if (node.contains(document.elementFromPoint(...before))) return before;
  node.scrollIntoView({ block: "center" });
  return null;
};
