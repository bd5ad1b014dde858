// A pupil's own homework, found by the code that their teacher gave them.

import { createAsking } from "../hosts/asking.js";
import { button, setText } from "../parts/dom.js";
import { _ } from "../words.js";
import { answered, database } from "./database.js";

/** @typedef {{title: string, sheet: string}} Week */

/** @param {string} site @param {(sheet: string) => void} chosen */
export function createCodes(site, chosen) {
  const shelf = database(`mathgames codes ${new URL(site).pathname}`);
  const { element, heading, label, says, box, go, picks } = createAsking(look);
  setText(heading, _("My homework"));
  setText(label, _("Your code"));
  setText(go, _("Start"));

  /** With no network, it is what this code had last time. @param {string} code @returns {Promise<Week[] | null>} */
  async function find(code) {
    try {
      const response = await fetch(`${site}mathgames/codes/${code}.json`, { cache: "no-cache" });
      if (response.status === 404 || response.status === 403) return null;
      const found = await response.json();
      shelf("readwrite")
        .then((store) => store.put(found, code))
        .catch(() => {});
      return found;
    } catch (error) {
      return (await answered((await shelf("readonly")).get(code))) ?? Promise.reject(error);
    }
  }

  async function look() {
    const code = box.value.toLowerCase().replace(/[^a-z0-9]/g, "");
    try {
      const found = code ? await find(code) : null;
      setText(says, found ? "" : _("That is not a code. Look at it again, or ask your teacher."));
      const each = (found ?? []).map(({ title, sheet }) => button({}, () => chosen(sheet), title));
      picks.replaceChildren(...each);
    } catch {
      setText(says, _("It did not load. Is the internet on?"));
    }
  }

  box.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname); // so that the next child does not find it
  if (box.value) look();
  return element;
}
