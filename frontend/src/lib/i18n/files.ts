// This is a small script of its own, so that the first words download beside the page's main script, not after it.
import wordsAddress from "virtual:words";
import type { BundleName } from "../bundles";
import { load } from "../device/storage";
import { type Language, pickLanguage } from "./languages";

/** Strings by topic, and then by name. */
export type WordsFile = Record<string, Record<string, string>>;

export const firstLanguage = pickLanguage([load("language"), ...(globalThis.navigator?.languages ?? [])]);

const files = new Map<string, Promise<WordsFile | undefined>>();

/** Each file is fetched once. One that failed is asked for again next time. */
export function fetchWords(bundle: BundleName, language: Language): Promise<WordsFile | undefined> {
  const url = wordsAddress(bundle, language);
  const file =
    files.get(url) ??
    fetch(url)
      .then((response) => response.json())
      .catch(() => void files.delete(url));
  files.set(url, file);
  return file;
}

void fetchWords("table", firstLanguage);
