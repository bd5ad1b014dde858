// A value that a board changes at once comes back in later scenes, and must not be pulled back.

export function createEcho() {
  /** What has been sent, and has not yet come back. @type {number[]} */
  let sent = [];
  return {
    /** @param {number} value @param {number} inTheScene */
    expect(value, inTheScene) {
      if (value !== (sent.at(-1) ?? inTheScene)) sent.push(value);
    },
    /** Whether a scene's new value is only an echo. @param {number} value */
    is(value) {
      if (sent.shift() === value) return true;
      sent = [];
      return false;
    },
  };
}
