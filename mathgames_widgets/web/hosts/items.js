// What lies on a page of the site or the live class: boards, a lesson's prose, and its folds.

import { button, h, keepSumsWhole, keyed, setText } from "../parts/dom.js";
import { claimKeys } from "./keys.js";

/** @typedef {import("../protocol.js").ScreenItem & {key: string}} Item */
/** @typedef {(said: object) => Promise<import("../types.js").Reply>} Send */

/**
 * @param {Send} send
 * @param {(board: string) => Promise<import("../types.js").BoardModule>} load
 * @param {() => string} silence
 * @param {(code: string) => void} [speak]
 */
export function createItems(send, load, silence, speak) {
  const element = h("div", { class: "mg-items" });
  /** @type {Map<string, Item>} */
  let items = new Map();
  /** @type {Map<string, {watchers: Set<() => void>, close?: () => void}>} */
  const boards = new Map();
  /** @type {Map<string, ReturnType<typeof load>>} */
  const loaded = new Map();

  /** @param {string} board */
  function boardCalled(board) {
    const found =
      loaded.get(board) ??
      load(board).then((module) => {
        document.head.append(h("style", {}, module.css));
        return module;
      });
    loaded.set(board, found);
    return found;
  }

  /** @param {HTMLElement} node @param {Item} item */
  async function mount(node, { key, board = "", inert = false }) {
    const mounted = { watchers: new Set(), close: () => {} };
    boards.set(key, mounted);
    const module = await boardCalled(board);
    if (boards.get(key) !== mounted) return;
    node.inert = inert;
    let scene = items.get(key)?.scene;
    const unmount = module.mount(node, {
      silence,
      speak: inert ? undefined : speak,
      board: load,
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
    });
    const release = claimKeys(node);
    mounted.close = () => {
      release();
      unmount();
    };
  }

  /** @param {() => Item} current */
  function make(current) {
    const item = current();
    const node = h("div", { class: item.board ? "mg-mounted" : "mg-host mg-item" });
    if (item.board) mount(node, item);
    else if (item.press) {
      const press = button({}, () => send(current().press?.send ?? {}));
      setText(press, item.press.label);
      node.append(press);
    } else node.innerHTML = item.prose ?? item.still ?? ""; // the teacher's own
    if (item.prose) keepSumsWhole(node);
    node.classList.toggle("mg-prose", Boolean(item.prose));
    return node;
  }

  const drawItems = keyed(
    element,
    (/** @type {Item} */ item) => item.key + (item.press?.label ?? item.still ?? item.prose ?? ""),
    make,
  );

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
