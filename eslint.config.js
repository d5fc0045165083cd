import js from "@eslint/js";
import globals from "globals";

export default [
  {
    ignores: [
      "dist",
      "build",
      "www/listings/source",
      "tests/code/programs",
      "tests/code/typed",
      "tests/code/samples",
      "**/target",
      "**/node_modules",
    ],
  },
  js.configs.recommended,
  {
    files: ["**/*.{js,jsx}"],
    languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
    rules: { eqeqeq: ["error", "smart"], "prefer-const": "error", "no-var": "error" },
  },
  {
    files: ["www/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Users' text stays text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
      "no-restricted-syntax": ["error", "JSXAttribute[name.name=/innerHTML/i]"],
    },
  },
  { files: ["tools/**", "*.js"], languageOptions: { globals: globals.node } },
  {
    // These run in Node and hand functions to a page.
    files: ["tests/**", "benches/**", "examples/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
