// What lies on a live screen: boards, a lesson's prose and pictures, and its folds.

import { button, h, keyed, setText } from "../parts/dom.js";
import { _ } from "../words.js";

/** @typedef {import("../protocol.js").ScreenItem & {key: string}} Item */
/** @typedef {(said: object) => Promise<import("../types.js").Reply>} Send */

/** @type {Map<string, Promise<{mount: Function}>>} */
const fetched = new Map();
let fetches = 0;

/** A browser remembers a failed import by its address, so another try needs another. @param {string} board */
async function fetchBoard(board) {
  try {
    const found = await import(`/boards/${board}.js${fetches ? `?${fetches}` : ""}`);
    document.head.append(h("style", {}, found.css));
    return found;
  } catch {
    fetches++;
    await new Promise((wake) => setTimeout(wake, 1500));
    return fetchBoard(board);
  }
}

/** @param {Send} send */
export function createItems(send) {
  const element = h("div", { class: "mg-items" });
  /** @type {Map<string, Item>} */
  let items = new Map();
  /** @type {Map<string, {watchers: Set<() => void>, close?: () => void}>} */
  const boards = new Map();

  /** @param {HTMLElement} node @param {Item} item */
  async function mount(node, { key, board = "", inert = false }) {
    const mounted = { watchers: new Set(), close: () => {} };
    boards.set(key, mounted);
    if (!fetched.has(board)) fetched.set(board, fetchBoard(board));
    const module = await fetched.get(board);
    if (boards.get(key) !== mounted) return;
    node.inert = inert;
    let scene = items.get(key)?.scene;
    mounted.close = module?.mount(node, {
      scene() {
        scene = items.get(key)?.scene ?? scene;
        return scene;
      },
      /** @param {() => void} changed */
      subscribe(changed) {
        mounted.watchers.add(changed);
        return () => mounted.watchers.delete(changed);
      },
      send: (/** @type {object} */ said) =>
        inert ? Promise.resolve({}) : send({ do: "on_board", key, said }),
      silence: () => _("Waiting for the teacher’s computer. Your move will be sent."),
    });
  }

  /** @param {() => Item} current */
  function make(current) {
    const item = current();
    const node = h("div", { class: item.board ? "mg-mounted" : "mg-live mg-item" });
    if (item.board) mount(node, item);
    else if (item.press) {
      const press = button({}, () => send(current().press?.send ?? {}));
      setText(press, item.press.label);
      node.append(press);
    } else node.innerHTML = item.prose ?? item.still ?? ""; // the teacher's own; no script can run
    node.classList.toggle("mg-prose", Boolean(item.prose));
    return node;
  }

  const drawItems = keyed(element, (/** @type {Item} */ item) => item.key + !item.press, make);

  return {
    element,
    /** Returns whether they are others than before. @param {Item[]} given */
    draw(given) {
      const before = items;
      const whole = given.map((item) => ({ ...(isBare(item) && before.get(item.key)), ...item }));
      items = new Map(whole.map((item) => [item.key, item]));
      for (const [key, board] of boards) {
        if (items.has(key)) continue;
        board.close?.();
        boards.delete(key);
      }
      drawItems(whole);
      for (const { key } of given.filter((item) => item.scene)) {
        for (const changed of boards.get(key)?.watchers ?? []) changed();
      }
      return whole[0]?.key !== [...before.keys()][0];
    },
  };
}

/** @param {Item} item */
function isBare(item) {
  return Object.keys(item).length === 1;
}
