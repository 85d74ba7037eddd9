/** A folder imports only from the rows above it, and from the folders before it in its own. See docs/architecture.md. */
const ROWS = [
  ["domain", "network"],
  ["storage", "models", "chat", "terminology", "fusion"],
  ["cases", "privacy", "tools"],
  ["applicability", "options", "claims", "retrieval", "library", "answer", "critic"],
  ["agent"],
  ["app"],
  ["server", "corpus", "evaluation", "training"],
  ["cli", "web"],
];

const inFolders = (folders) => `^src/(${folders.join("|")})/`;

module.exports = {
  forbidden: [
    ...ROWS.slice(0, -1).map((row, index) => ({
      name: `row-${index + 1}-imports-a-later-row`,
      severity: "error",
      from: { path: inFolders(row) },
      to: { path: [inFolders(ROWS.slice(index + 1).flat()), "^src/index\\.ts$"] },
    })),
    // The rule against cycles between folders misses one that leaves by one subfolder and returns by another.
    ...ROWS.flatMap((row) =>
      row.slice(0, -1).map((folder, index) => ({
        name: `${folder}-imports-a-later-folder`,
        severity: "error",
        from: { path: inFolders([folder]) },
        to: { path: inFolders(row.slice(index + 1)) },
      })),
    ),
    {
      name: "folder-without-a-row",
      severity: "error",
      from: {},
      to: { path: "^src/[^/]+/", pathNot: inFolders(ROWS.flat()) },
    },
    {
      name: "importer-without-a-row",
      severity: "error",
      from: { path: "^src/[^/]+/", pathNot: inFolders(ROWS.flat()) },
      to: {},
    },
    {
      name: "web-imports-more-than-types",
      severity: "error",
      from: { path: "^src/web/" },
      // These few hold wording that the pages share with the server, and import nothing but types and each other.
      to: {
        path: "^src/",
        pathNot: [
          "^src/web/",
          "^src/domain/[^/]+/(alerts|authority|cautions|grade-text|model-call|pages|policy-text|tool-text|wording)\\.ts$",
        ],
        dependencyTypesNot: ["type-only"],
      },
    },
    { name: "cycle", severity: "error", from: {}, to: { circular: true } },
    {
      name: "cycle-between-folders",
      severity: "error",
      scope: "folder",
      from: { path: "^src/" },
      to: { circular: true },
    },
    { name: "unresolved", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
