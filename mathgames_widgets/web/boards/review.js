// The review after a game: a few cards, or one of their puzzles.

import { createCard } from "../parts/card.js";
import { dieShowing } from "../parts/die.js";
import { button, h, icon, maths, sentence } from "../parts/dom.js";
import { createPanel } from "../parts/panel.js";
import { createRoot } from "../parts/root.js";
import { createTop } from "../parts/top.js";
import { createPieces } from "../puzzles/pieces.js";
import { _, spoken } from "../words.js";

/** @typedef {import("../types.js").Stamped<import("../protocol.js").ReviewScene>} Scene */

const ICONS = {
  best: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  missed: "M15 15l6 6M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0",
  slips: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  luck: "M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  own: "M4 13l5 5L20 6",
  played: "M5 21V4h14l-3 4 3 4H5",
};

/** @param {import("../protocol.js").ReviewTally} tally */
function bar({ label, count, share }) {
  const filled = h("i", { style: `--mg-share: ${share * 100}%` });
  return h("p", { class: "mg-tally" }, h("span", {}, label), " ", h("b", {}, count), filled);
}

/** @param {import("../protocol.js").Group} group */
function laid({ kind, faces, colour }) {
  const things = faces.map((face) =>
    kind === "card" ? createCard(face, colour) : dieShowing(face),
  );
  const look = { class: "mg-review-pieces", role: "img", "aria-label": spoken(faces.join(", ")) };
  return h("p", look, ...things);
}

/** It shrinks, and never wraps. @param {string} line */
function large(line) {
  return h("p", { class: "mg-review-maths", style: `--mg-long: ${line.length}` }, ...maths(line));
}

/**
 * @param {import("../types.js").PanelTools} panel
 * @returns {import("../types.js").Felt<Scene>}
 */
function createFelt(panel) {
  const pieces = createPieces(panel);
  const names = h("div", { class: "mg-reviewers" });
  const cards = h("ul", { class: "mg-review-cards" });

  /** @param {import("../protocol.js").Action} action @param {Record<string, string>} look */
  const press = ({ label, send }, look) =>
    button(look, (event) => event.detail > 1 || panel.send(send), label);

  /** @param {import("../protocol.js").ReviewCard} card */
  function drawCard({ topic, title, says, maths: lines, pieces: group, tallies, stars, action }) {
    const solved = { role: "img", "aria-label": `${_("Solved")}: ${stars}` };
    return h(
      "li",
      { "data-topic": topic },
      h("h3", {}, icon(ICONS[topic]), title),
      group ? laid(group) : "",
      ...lines.map(large),
      ...tallies.map(bar),
      h("p", {}, ...sentence(says), " ", stars ? h("b", solved, `★ ${stars}`) : ""),
      action ? press(action, { class: "mg-button mg-main" }) : "",
    );
  }

  /** @param {Scene} scene @param {Scene | null} before */
  function draw(scene, before) {
    pieces.draw(scene, before, !scene.trying);
    names.replaceChildren(
      ...scene.reviewers.map(({ colour, action }) => press(action, { "data-colour": colour })),
    );
    cards.replaceChildren(...scene.cards.map(drawCard));
    pieces.element.hidden = !scene.trying;
    names.hidden = !scene.reviewers.length;
    cards.hidden = !scene.cards.length;
  }

  return {
    ...pieces,
    element: h("div", { class: "mg-column" }, names, cards, pieces.element),
    draw,
    home: () => (pieces.element.hidden ? null : pieces.home()),
    key: (event) => pieces.element.hidden || pieces.key(event),
    words: (scene) => (scene.trying ? [] : [scene.speech.replace(scene.prompt, "")]),
  };
}

/** @param {HTMLElement} element @param {import("../types.js").Link<Scene>} link */
export function mount(element, link) {
  const panel = createPanel(createRoot(element, link, "review"), createFelt);
  const top = createTop();
  panel.body.prepend(top.element);
  panel.start((scene) => {
    panel.root.ariaLabel = scene.title;
    top.draw(scene);
  });
  return panel.close;
}
