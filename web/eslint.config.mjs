import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // These scripts share one scope, whose names tsc checks.
    files: ["page/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
