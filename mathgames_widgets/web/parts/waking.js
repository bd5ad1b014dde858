// Python has no thread to keep time with, so the board wakes it when a bot or a clock is due.

const EARLY = 2;

/**
 * @param {(message: import("../protocol.js").Message) => void} send
 * @param {() => boolean} busy
 */
export function createWaking(send, busy) {
  let timer = 0;
  let waiting = false;
  let wasBusy = false;

  function wake() {
    if (waiting) send({ do: "wake", busy: busy() });
  }

  return {
    /** @param {number | null} seconds */
    schedule(seconds) {
      clearTimeout(timer);
      waiting = seconds !== null;
      wasBusy = busy();
      if (seconds === null) return;
      // A busy board calls early, to hold the bots before another view of the game wakes them.
      const delay = wasBusy ? Math.max(Math.min(seconds, 1), seconds - EARLY) : seconds;
      timer = setTimeout(wake, delay * 1000 + 15);
    },
    /** Call when the child may have begun laying out. */
    touched() {
      if (busy() && !wasBusy) wake();
      wasBusy = busy();
    },
    wake,
  };
}
