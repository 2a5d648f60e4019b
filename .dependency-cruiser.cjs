const PURE = "^lib/(text|gate|policy|extract|agent|pipeline|solver)/";

module.exports = {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "pure-layers-cannot-write",
      comment: "Nothing that reads a speaker's text for the model may reach the database, the network or the disk.",
      severity: "error",
      from: { path: PURE },
      to: {
        reachable: true,
        path: "^lib/platform/(runtime|database|openai|mail-transport)|^(node:)?(fs|net|http|https|child_process)",
      },
    },
    {
      name: "lib-knows-no-pages",
      severity: "error",
      from: { path: "^lib/", pathNot: "^lib/server/" },
      to: { path: "^(app|components)/|^node_modules/next/" },
    },
    { name: "components-know-no-routes", severity: "error", from: { path: "^components/" }, to: { path: "^app/" } },
  ],
  options: {
    tsConfig: { fileName: "tsconfig.json" },
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.tsx?$|/testing/|^lib/generated/" },
  },
};
