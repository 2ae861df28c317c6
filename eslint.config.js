import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Words must stay text: build elements with web/shared/dom.js.",
}));

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-console": "error",
      "no-restricted-properties": ["error", ...markup],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
