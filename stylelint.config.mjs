// Holds the style sheets to Safari 16.5, the first with nesting, by MDN's compatibility data.

const WHY = "Before Safari 17.2, a nested rule cannot begin with an element's name. Put & first.";

/** Where these are missing, little or nothing is lost. */
const SPARED = [
  "properties.contain-intrinsic-inline-size", // only for a host that gives a board no width
  "properties.forced-color-adjust", // Safari forces no colours
  "properties.text-wrap",
  "properties.user-select", // each has its -webkit- twin
  "selectors.fullscreen", // an iPad has it, and an iPhone is shown no button
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { browserslist: ["safari 16.5", "ios_saf 16.5"], allow: { features: SPARED, prefix: false } },
    ],
    // The plugin does not look at functions, so look a new one up before you add it.
    "function-allowed-list": [
      ...["attr", "calc", "clamp", "color-mix", "counter", "cubic-bezier", "fit-content"],
      ...["inset", "max", "min", "minmax", "polygon", "repeat", "var", /-gradient$/],
    ],
    "selector-nested-pattern": [/^[^a-z]/i, { splitList: true, message: WHY }],
  },
  overrides: [
    {
      // activity/bundle.py nests the whole of each of these under a root.
      files: ["mathgames_widgets/web/**/!(layout).css"],
      rules: { "selector-disallowed-list": [[/^[a-z]/i], { splitList: true, message: WHY }] },
    },
  ],
};
