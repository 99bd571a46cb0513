// make lint installs the plugin there.
import css from "../.cache/eslint/node_modules/@eslint/css/dist/index.js";

// tsc checks names and types; these rules cover what it does not.
const rules = [
  "eqeqeq",
  "no-cond-assign",
  "no-constant-condition",
  "no-dupe-keys",
  "no-empty",
  "no-eval",
  "no-fallthrough",
  "no-implied-eval",
  "no-new-func",
  "no-self-assign",
  "no-shadow",
  "no-unreachable",
  "no-unused-vars",
  "no-var",
  "prefer-const",
];

// Chrome 109, Firefox 115 and Safari 16.4 have all that every browser had in 2022.
const baseline = {
  available: 2022,
  allowProperties: [
    // All three have these too, some with the prefix that stands beside them.
    ...["accent-color", "container-type", "outline", "print-color-adjust", "user-select"],
    // The page does without these where they are missing.
    ...["forced-color-adjust", "overflow-anchor", "resize", "scrollbar-color", "scrollbar-gutter", "scrollbar-width"],
    ...["contain-intrinsic-block-size", "content-visibility"],
  ],
  // All three have the first. Safari prints with its own margins, and the last only saves time.
  allowAtRules: ["container", "page", "property"],
};

export default [
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": ["error", baseline],
      // The baseline rule sees nesting only by its "&", and does not look inside custom properties.
      "no-restricted-syntax": [
        "error",
        { selector: "Rule :matches(Rule, Atrule), Rule > Block > Raw", message: "Nesting is too new." },
        { selector: "Declaration Raw[value=/color-mix/]", message: "color-mix() is too new." },
      ],
    },
  },
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: Object.fromEntries(rules.map((name) => [name, "error"])),
  },
];
