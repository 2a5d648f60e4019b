import vitals from "eslint-config-next/core-web-vitals";
import typescript from "eslint-config-next/typescript";

const config = [
  { ignores: ["lib/generated", ".next", "dist", "test-results", "next-env.d.ts"] },
  ...vitals,
  ...typescript,
  {
    files: ["**/*.{js,ts,tsx,mts}"],
    rules: {
      // Text from a speaker or the model stays text: nothing may write raw HTML.
      "react/no-danger": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  {
    files: ["{app,components,lib,bench,scripts}/**/*.{ts,tsx}"],
    ignores: ["**/*.test.{ts,tsx}", "**/testing/**"],
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
];

export default config;
