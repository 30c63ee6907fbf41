import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["test-results/", "playwright-report/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_$" }],
    },
  },
  {
    // Tests and benchmarks run in Node and hand functions to the browser.
    ignores: ["script/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["script/boot.js"],
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
  },
  {
    files: ["script/shell.js"],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: "script",
      globals: { ...globals.browser, Uint8Array: "readonly" },
    },
    rules: { "no-var": "off" },
  },
  {
    files: ["script/worker.js"],
    languageOptions: { ecmaVersion: 2021, sourceType: "script", globals: { ...globals.worker, wasm_bindgen: "readonly" } },
  },
  {
    files: ["script/sw.js", "script/retire-service-worker.js"],
    languageOptions: { ecmaVersion: 2021, sourceType: "script", globals: { ...globals.serviceworker, RELEASE: "readonly" } },
  },
];
