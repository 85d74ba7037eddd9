import { defineConfig } from "vite";
import { PARSED_FILE, parseYamlResources } from "./src/domain/yaml-resources.js";

/** The command and the models' processes, as a few files in place of some thousands, which Node is slow to load. */
export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  ssr: {
    noExternal: true,
    // These load a binary, a data file or a worker from beside their own code.
    external: ["better-sqlite3", "sqlite-vec", "dictionary-en", "@embedpdf/pdfium", "pino", "pg", "pg-boss"],
  },
  plugins: [
    {
      name: "parsed-resources",
      generateBundle() {
        this.emitFile({ type: "asset", fileName: PARSED_FILE, source: JSON.stringify(parseYamlResources()) });
      },
    },
  ],
  build: {
    ssr: true,
    ssrEmitAssets: true,
    target: "node20",
    emptyOutDir: false,
    license: { fileName: "bundle/licenses.md" },
    rolldownOptions: {
      input: { "cli/main": "src/cli/main.ts", "models/inference-main": "src/models/inference-main.ts" },
      output: { chunkFileNames: "bundle/[name].js" },
    },
  },
});
