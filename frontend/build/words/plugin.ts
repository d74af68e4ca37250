// Serves frontend/locales, and tells the page where.
import type { Plugin } from "vite";
import { BUNDLE_NAMES } from "../../src/lib/bundles.ts";
import { LANGUAGES } from "../../src/lib/i18n/languages.ts";
import { digest } from "../digest.ts";
import { readWords } from "./locales.ts";

const WORDS = "virtual:words";

/** It asks for the first words while the main script is still downloading. */
export const EARLY_SCRIPT = { name: "early", test: /src.lib.i18n.files/ };

export function words(): Plugin {
  return {
    name: "satti:words",
    resolveId: (id) => (id === WORDS ? `\0${id}` : null),
    load(id) {
      if (id !== `\0${WORDS}`) return null;
      if (this.environment.mode !== "build")
        return 'export default (bundle, language) => "/locales/" + language + "/" + bundle + ".json"';
      const files = Object.keys(LANGUAGES).flatMap((language) =>
        BUNDLE_NAMES.map((bundle) => ({
          name: `${bundle}-${language}.json`,
          source: JSON.stringify(readWords(language, bundle)),
        })),
      );
      const start = `assets/words-${digest(...files.map(({ source }) => source))}-`;
      for (const { name, source } of files) this.emitFile({ type: "asset", fileName: start + name, source });
      return `export default (bundle, language) => "/${start}" + bundle + "-" + language + ".json"`;
    },
    // Vite would only preload the early script. It should run as soon as it comes.
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle = {} }) {
        const early = Object.values(bundle).find((file) => file.name === EARLY_SCRIPT.name);
        if (!early) return html;
        const script = `<script type="module" async src="/${early.fileName}"></script>`;
        return html.replace(new RegExp(`<link [^>]*/${early.fileName}">`), script);
      },
    },
  };
}
