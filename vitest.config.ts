import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    // The first test to need an encoder downloads and converts it.
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
});
