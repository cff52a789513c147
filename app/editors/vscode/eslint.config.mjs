import rules from "../../../lib/bindings/javascript/eslint.config.js";

export default [
  ...rules,
  { ignores: ["out", "eslint.config.mjs"] },
  { languageOptions: { parserOptions: { tsconfigRootDir: import.meta.dirname } } },
];
