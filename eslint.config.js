// Checks the client against browser-compat data: it may use what all major browsers had by the end
// of 2022, and the features below. tsconfig.json covers the methods of objects, with the types of
// ES2023 and of the DOM in March 2023.
import css from "@eslint/css";
import baseline from "eslint-plugin-baseline-js";

const YEAR = 2022;

// Needed, and in Chrome 111, Firefox 121 and Safari 16.4, the oldest that docs/playing.md names.
const NEEDED = {
  js: ["abortsignal-timeout", "js-modules-workers"],
  atRules: ["container"],
  functions: ["color-mix", "fit-content"],
  properties: ["container", "container-type", "outline"],
  selectors: ["has"],
  units: ["cqh", "cqi", "cqw"],
};

// The page works without these.
const OPTIONAL = {
  js: ["print", "screen-wake-lock", "share"],
  properties: [
    "accent-color",
    "forced-color-adjust",
    "overscroll-behavior",
    "scrollbar-color",
    "scrollbar-width",
    "text-size-adjust",
    "text-wrap",
    "user-select",
    "zoom",
  ],
  selectors: ["marker"],
  values: { "break-after": ["avoid"], "font-family": ["ui-monospace"] },
};

export default [
  { linterOptions: { reportUnusedDisableDirectives: "error" } },
  {
    files: ["**/*.js"],
    plugins: { "baseline-js": baseline },
    rules: {
      "baseline-js/use-baseline": [
        "error",
        {
          available: YEAR,
          includeWebApis: { preset: "heuristic" },
          includeJsBuiltins: { preset: "heuristic" },
          ignoreFeatures: [...NEEDED.js, ...OPTIONAL.js],
        },
      ],
    },
  },
  {
    files: ["**/*.js"],
    ignores: ["**/js/main.js"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "ImportExpression",
          message: "Only the router can recover from a failed import().",
        },
      ],
    },
  },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: YEAR,
          allowAtRules: NEEDED.atRules,
          allowFunctions: NEEDED.functions,
          allowProperties: [...NEEDED.properties, ...OPTIONAL.properties],
          allowPropertyValues: OPTIONAL.values,
          allowSelectors: [...NEEDED.selectors, ...OPTIONAL.selectors],
          allowUnits: NEEDED.units,
        },
      ],
    },
  },
];
