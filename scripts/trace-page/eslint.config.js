import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The page's scripts share one scope, and the type checker finds any name that is not defined.
  { rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] } },
  { rules: { eqeqeq: "error", "prefer-const": "error", "max-len": ["error", 120] } },
  { files: ["src/**"], languageOptions: { sourceType: "script" } },
];
