/**
 * @param {string} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
export function h(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** @param {string} picture Its class in calm.css. @param {string} words @param {() => void} onclick */
export function button(picture, words, onclick) {
  return h("button", { type: "button", className: `mg-lab-${picture}`, onclick }, words);
}
