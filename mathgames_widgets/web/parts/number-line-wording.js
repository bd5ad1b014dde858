// The words of a number line's controls.

export const LINE_WORDS = {
  line: "Number line",
  token: "Token",
  left: "One step left",
  right: "One step right",
  check: "Check",
};
