// The words of Math Maze's controls.

export const MAZE = {
  builder: "Expression builder",
  hand: "Your cards",
  signs: "Signs",
  steps: "Your steps",
  swap: "Swap the cards round",
  railEmpty: "Your cards go here",
  bar: "bar",
  keys: "Keys: type your answer and press Enter. Or Tab to the cards, choose with the arrows and press Space. Shift and an arrow moves a piece along the row.",
  /** @param {string} face */
  card: (face) => `card ${face}`,
  /** @param {string} face */
  result: (face) => `result ${face}`,
  /** @param {import("./types.js").MathMazeScene["table"]} table */
  table: ({ red, word, green, answer }) =>
    [`Red card ${red}`, word, green && `green card ${green}`, answer && `answer ${answer}`]
      .filter(Boolean)
      .join(", "),
};
