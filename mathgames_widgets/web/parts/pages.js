// Shows a long list a page at a time, between two arrows.

import { _ } from "../words.js";
import { button, enable, h, icon } from "./dom.js";

/**
 * @param {HTMLElement} list
 * @param {number} least The fewest items to a page. With more room, a felt puts more on it.
 */
export function createPages(list, least) {
  /** The page that is shown is the one that holds the item at `anchor`. The last is full too. */
  let [size, anchor] = [least, 0];
  const first = () => Math.max(0, Math.min(anchor - (anchor % size), list.children.length - size));

  /** @param {string} label @param {() => number} to @param {string} path */
  function arrow(label, to, path) {
    return button({ "aria-label": label, title: label }, () => show(to()), icon(path));
  }
  const back = arrow(_("Page before"), () => first() - 1, "M15 4l-8 8 8 8");
  const on = arrow(_("Page after"), () => first() + size, "M9 4l8 8-8 8");
  const element = h("div", { class: "mg-pages" }, back, list, on);

  /** Call when the list has changed. @param {number} [place] An item to turn to. */
  function show(place = anchor) {
    const count = list.children.length;
    anchor = Math.max(0, Math.min(place, count - 1));
    [...list.children].forEach((item, n) => {
      item.toggleAttribute("hidden", n < first() || n >= first() + size);
    });
    element.hidden = !count;
    back.hidden = on.hidden = count <= size;
    enable(back, first() > 0);
    enable(on, first() + size < count);
  }

  /** Returns whether the pages could be made that long. @param {number} wanted */
  function resize(wanted, bare = false) {
    size = Math.max(bare ? 1 : least, Math.min(wanted, list.children.length));
    show();
    return size === wanted;
  }

  return { element, show, resize, size: () => size };
}
