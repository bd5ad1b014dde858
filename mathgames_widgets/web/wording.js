// The words of the controls. Every other sentence comes from Python's wording files.

export const WORDS = {
  /** A voice must speak this language. */
  language: "en",
  readAloud: "Read aloud",
  undo: "Undo",
  rules: "Rules",
  newGame: "New game",
  choose: "Choose",
  fullScreen: "Full screen",
  roll: "Roll",
  back: "Back",
  next: "Next",
  clear: "Clear",
  keypad: "Number keys",
  rubOut: "Rub out",
  turn: "Turn the sign round",
  typeIt: "or type it",
  yourAnswer: "Type your answer",
  dice: "Dice",
  rail: "Your answer",
  railEmpty: "Your dice go here",
  players: "Players",
  whoPlays: "Who is playing?",
  person: "Person",
  addPlayer: "Add a player",
  start: "Start",
  cancel: "Cancel",
  howToPlay: "How to play",
  timeLeft: "Time left",
  tenSeconds: "Ten seconds left.",
  bell: "Ding!",
  empty: "empty",
  found: "Found so far",
  results: "Results",
  best: "Best",
  noScore: "no score",
  diceKeys:
    "Keys: type your answer and press Enter. Or Tab to the dice, choose with the arrows and press Space. Shift and an arrow moves a die along the row.",
  silence:
    "Python is not answering. If a cell is running, wait for it. If not, choose Run ▸ Run All Cells, or with no such menu, reload the page.",
  /** @param {number} n */
  nameOf: (n) => `Name of player ${n}`,
  /** @param {number} n */
  kindOf: (n) => `Player ${n} is`,
  /** @param {number} n */
  remove: (n) => `Remove player ${n}`,
  /** @param {string} name @param {string} key */
  buzzer: (name, key) => `${name} buzzer, key ${key}`,
  /** @param {string} face */
  takeBack: (face) => `Take back ${face}`,
  /** @param {number} n */
  round: (n) => `Round ${n}`,
  /** @param {number} step @param {number} steps */
  stepOf: (step, steps) => `${step} of ${steps}`,
};

/** @type {Record<string, string>} */
const SAID = {
  "+": "plus",
  "−": "minus",
  "×": "times",
  "÷": "divided by",
  "=": "equals",
  "<": "is less than",
  ">": "is greater than",
  "≤": "is less than or equal to",
  "≥": "is greater than or equal to",
  "⁄": "over",
  "□": "blank",
  "★": "star",
  "→": "then",
  "(": "open bracket",
  ")": "close bracket",
};

/**
 * Mathematics as it is read aloud; screen readers skip many of the signs.
 * @param {string} text
 */
export function spoken(text) {
  return text
    .replace(/(?<![\d)])−(?=\d)/g, "negative ")
    .replace(/./g, (sign) => (SAID[sign] ? ` ${SAID[sign]} ` : sign))
    .replace(/\s+/g, " ")
    .replace(/ (?=[.,:!?])/g, "")
    .trim();
}
