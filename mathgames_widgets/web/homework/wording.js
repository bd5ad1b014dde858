// The words of Homework's controls.

const STANDING = { right: "right", missed: "not right", saved: "answered", "": "to do" };

export const HOMEWORK = {
  puzzles: "Puzzles",
  handIn: "Hand in",
  notYou: "Not you?",
  yourName: "What is your name?",
  bothNames: "First and last name",
  respell: "Fix the spelling of my name",
  start: "Start",
  notKept:
    "This browser is not keeping your work. Press Hand in before you close it, and tell your teacher.",
  usual: "usual",
  page: "Preview or report",
  unreadable: "That file cannot be read. Choose it again.",
  /** @param {string} file @param {number} most */
  tooBig: (file, most) =>
    `${file} is over ${most / 1e6} MB, which is the most that this form can take. Type where it is instead.`,
  /** @param {string} name */
  iAm: (name) => `I am ${name}`,
  /** @param {number} number @param {keyof typeof STANDING} mark */
  puzzle: (number, mark) => `Puzzle ${number}: ${STANDING[mark]}`,
  /** @param {string} file @param {number} left */
  handedIn: (file, left) =>
    `Your answers are in your downloads, as “${file}”. Give that file to your teacher.${
      left ? ` You have ${left} still to do. If you do more, press Hand in again.` : ""
    }`,
};
