// The line under the bar: how far the download has got, why it failed, and whether work is kept.

import { button, h, setText } from "../parts/dom.js";
import { _ } from "../words.js";

/** @param {number} bytes @param {() => void} again */
export function createStatus(bytes, again) {
  const bar = h("progress", { max: `${1.2 * bytes}`, "aria-label": _("Loading") });
  const says = h("span", { role: "status" });
  const retry = button({ class: "mg-button mg-main" }, begin, _("Try again"));
  const element = h("div", { class: "mg-site-status" }, bar, says, retry);
  let [failed, lasting, asked] = [false, true, false];

  /** @param {string} words @param {"loading" | "failed" | "grave" | "quiet"} state */
  function show(words, state) {
    setText(says, words);
    element.dataset.state = state;
    bar.hidden = state !== "loading";
    retry.hidden = state !== "failed";
  }

  function begin() {
    bar.removeAttribute("value");
    show(_("Getting the pieces out…"), "loading");
    if (failed) again();
    failed = false;
  }
  begin();

  return {
    element,
    /** @param {number} more */
    arrived(more) {
      bar.value += more;
    },
    /** @param {string} why */
    failed(why) {
      console.error(why);
      failed = true;
      if (why === "too old") show(_("This browser is too old for the games."), "grave");
      else show(_("It did not load. Is the internet on?"), "failed");
    },
    /** No page can tell a private window from any other. @param {string} trouble @param {boolean} moved */
    async kept(trouble, moved) {
      if (moved && !asked) {
        asked = true;
        lasting = Boolean(await navigator.storage?.persist?.().catch(() => false));
      }
      if (failed) return;
      const full = _("This device is full, so your work is not being kept.");
      const newer = _("A newer version of this site has your work, so this one is not keeping it.");
      const grave = { full, newer }[trouble] ?? _("This browser is not keeping your work.");
      const maybe = _(
        "A private window, or a week away, may lose your work. My work saves a copy.",
      );
      if (trouble) show(`${grave} ${_("Press My work to save a copy.")}`, "grave");
      else show(lasting ? "" : maybe, "quiet");
    },
  };
}
