// The words of the controls at the front of the class.

export const FRONT = {
  games: "Game",
  pad: "Pieces to tap in",
  railEmpty: "Tap below",
  faceDown: "Face down",
  answers: "Answers",
  savedGames: "Saved games",
  otherFile: "Open another file",
  right: "Right:",
  wrong: "Not right:",
  tableKeys:
    "Keys: type the pieces, with spaces between cards, and press Enter to go on. Or Tab to them, choose with the arrows and press Space.",
  challengeKeys: "Keys: type what is called out, and press Enter.",
  replayKeys: "Keys: Tab to a button and press Enter. The list of turns goes straight to any turn.",
  /** @param {string} answer */
  missed: (answer) => `${answer}, which we missed`,
};
