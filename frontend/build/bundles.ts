// Cuts the page into the bundles that src/lib/bundles.ts declares, and fails a build that strays from them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { normalizePath, type Plugin, type Rolldown } from "vite";
import { BUNDLE_NAMES, BUNDLES, type BundleName, withItsUses } from "../src/lib/bundles.ts";
import { entriesOf } from "./words/locales.ts";
import { EARLY_SCRIPT } from "./words/plugin.ts";
import { misplaced } from "./words/usage.ts";

const SOURCE = join(import.meta.dirname, "../src");

/** Each takes its entry, and whatever that imports and no earlier one has. */
const GROUPS = BUNDLE_NAMES.map(
  (name): Rolldown.CodeSplittingGroup =>
    name === "table"
      ? { name, tags: ["$initial"] }
      : { name, test: (id) => normalizePath(id).endsWith(`/src/${BUNDLES[name].entry}`) },
);

function sourceText(): string {
  return readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => readFileSync(join(SOURCE, file), "utf8"))
    .join("\n");
}

function faultsIn(output: Rolldown.OutputBundle): string[] {
  const scripts = Object.values(output).filter((file) => file.type === "chunk");
  const code = new Map<BundleName, string>();
  const strays = scripts.flatMap((script) => {
    const name = BUNDLE_NAMES.find((each) => each === (script.isEntry ? "table" : script.name));
    if (!name)
      return script.isDynamicEntry ? `${script.name} is imported lazily, but is no bundle's entry` : [];
    code.set(
      name,
      Object.values(script.modules).reduce((all, module) => all + module.code, ""),
    );
    return BUNDLE_NAMES.filter(
      (other) =>
        !withItsUses(name).includes(other) && script.imports.some((file) => output[file]?.name === other),
    ).map((other) => `${name} imports from ${other}, which is not among its uses`);
  });
  return [...strays, ...misplaced(entriesOf("en"), code, sourceText())];
}

export function bundles(): Plugin {
  return {
    name: "satti:bundles",
    apply: "build",
    enforce: "pre",
    config: () => ({
      build: {
        // Vite leaves a script out of its own list when it needs nothing else.
        modulePreload: { resolveDependencies: (script, needs) => (needs.length ? needs : [script]) },
        rolldownOptions: { output: { codeSplitting: { groups: [EARLY_SCRIPT, ...GROUPS] } } },
      },
    }),
    // The page's own `download` takes the place of Vite's preloader, which never asks twice for a file that failed.
    load(id) {
      if (id !== "\0vite/preload-helper.js") return null;
      return 'export { download as __vitePreload } from "/src/lib/device/download.ts"';
    },
    generateBundle(_, output) {
      const faults = faultsIn(output);
      if (faults.length) this.error(faults.join("\n"));
    },
  };
}
