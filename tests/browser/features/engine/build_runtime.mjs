// Usage: node build_runtime.mjs SITE
// Writes Pyodide, its standard library and the engine as the page's build would, but no page.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { runnerImport } from "../../../../frontend/node_modules/vite/dist/node/index.js";

const source = fileURLToPath(new URL("../../../../frontend/build/offline/runtime.ts", import.meta.url));
const { module } = await runnerImport(source);
for (const { path, content } of Object.values(await module.buildRuntime(console.warn))) {
  const file = join(process.argv[2], path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
