import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["js/wasm/", "web/engine/", "web/lit/", "**/target/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
