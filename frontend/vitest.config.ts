import { defineConfig, mergeConfig } from "vitest/config";
import page from "./vite.config.ts";

export default defineConfig((environment) => ({
  test: {
    // By default it leaves a core free, which on two is half of them.
    maxWorkers: "100%",
    projects: [
      mergeConfig(page(environment), {
        test: {
          name: "units",
          include: ["{src,build}/**/*.test.ts"],
          isolate: false,
          setupFiles: "testing/unit-setup.ts",
        },
      }),
      {
        test: {
          name: "components",
          include: ["src/**/*.test.tsx"],
          setupFiles: "testing/setup.ts",
          // Every page has a window of its own, so files can share one build and one server process.
          isolate: false,
          // Drawing makes much short-lived garbage.
          execArgv: ["--max-semi-space-size=64"],
          // Nothing waits in real time, so this is reached only by a hang.
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
}));
