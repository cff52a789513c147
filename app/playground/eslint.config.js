import rules from "../../lib/bindings/javascript/eslint.config.js";

export default [
  ...rules,
  { ignores: ["vite.config.js"] },
  { languageOptions: { parserOptions: { tsconfigRootDir: import.meta.dirname } } },
];
