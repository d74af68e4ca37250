import wordsAddress from "virtual:words";
import { BUNDLE_NAMES } from "../../lib/bundles";
import { load, save } from "../../lib/device/storage";
import { languageOf, RELEASE_CACHE } from "./shared";

/** Stores all of a language for offline use, and drops any that nobody here has read. */
export async function storeWords(language: string): Promise<void> {
  const read = new Set([language, load<string[]>("languages-read") ?? []].flat());
  save("languages-read", [...read]);
  const cache = await caches.open(RELEASE_CACHE);
  const stored = await cache.keys();
  const wanted = BUNDLE_NAMES.map((bundle) => wordsAddress(bundle, language));
  await cache.addAll(wanted.filter((path) => !stored.some(({ url }) => url.endsWith(path))));
  const unread = stored.filter(({ url }) => !read.has(languageOf(url) ?? language));
  await Promise.all(unread.map((request) => cache.delete(request)));
}
