// The words of Math Eclipse's own controls. Every other sentence comes from Python.

export const ECLIPSE_WORDS = {
  deck: "Deck",
  wins: "Wins",
  losses: "Losses",
  whoWins: "Who wins?",
  keys: "Keys: the arrows move your token, or type its number. Enter flips, rolls and checks. To say who wins, choose with the arrows and press Enter.",
  /** @param {string} name */
  mat: (name) => `${name}’s mat`,
  /** @param {string} name */
  token: (name) => `${name}’s token`,
  /** @param {string} says */
  card: (says) => `Card ${says}`,
  /** @param {string[]} faces */
  dice: (faces) => `Dice: ${faces.join(", ")}`,
};
