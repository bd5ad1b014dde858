// The words of Practice's controls.

export const PRACTICE = {
  choices: "Choose an answer",
  skills: "Your skills",
  keys: "Keys: type your answer and press Enter. Or Tab to the pieces, choose with the arrows and press Space.",
  /** @param {number} done @param {number} stars */
  progress: (done, stars) => `Puzzles done: ${done}. Stars: ${stars}.`,
};
