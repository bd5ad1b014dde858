// Shows the time that Python says is left, and rings the bell.

import { _ } from "../words.js";
import { createBar } from "./bar.js";
import { animate, h, icon, setText } from "./dom.js";

const BELL = "M6 16V11a6 6 0 0 1 12 0v5l2 2H4zM10 21h4";
const HURRY = 10;

/** @param {(words: string) => void} say */
export function createClock(say) {
  const digits = h("b");
  const bar = createBar();
  const attributes = { class: "mg-clock", role: "timer", "aria-label": _("Time left") };
  const element = h("div", attributes, icon(BELL), bar, digits);
  let timer = 0;

  /** @param {import("../types.js").Framed["clock"]} clock */
  function draw(clock) {
    clearInterval(timer);
    element.hidden = !clock;
    if (!clock) return;
    const end = performance.now() + clock.left * 1000;
    let shown = Math.ceil(clock.left);
    const tick = () => {
      const left = Math.max(0, end - performance.now()) / 1000;
      if (shown > HURRY && left <= HURRY) say(_("Ten seconds left."));
      shown = Math.ceil(left);
      setText(digits, `${Math.floor(shown / 60)}:${`${shown % 60}`.padStart(2, "0")}`);
      element.style.setProperty("--mg-share", `${left / clock.seconds}`);
      element.classList.toggle("mg-hurry", shown <= HURRY);
      if (!shown) clearInterval(timer);
    };
    timer = setInterval(tick, 250);
    tick();
  }

  return { element, draw };
}

export function createBell() {
  const picture = icon(BELL);
  const element = h("p", { class: "mg-bell" }, picture, _("Ding!"));

  function ring() {
    animate(
      picture,
      { rotate: ["0deg", "25deg", "-25deg", "0deg"] },
      { duration: 300, iterations: 4 },
    );
    const audio = new AudioContext();
    const volume = new GainNode(audio, { gain: 0.2 });
    volume.gain.setTargetAtTime(0, 0.05, 0.35);
    volume.connect(audio.destination);
    for (const frequency of [880, 2210]) {
      const tone = new OscillatorNode(audio, { frequency });
      tone.connect(volume);
      tone.start();
    }
    setTimeout(() => audio.close(), 2000);
  }

  return { element, ring };
}
