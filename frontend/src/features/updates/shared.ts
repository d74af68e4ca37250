export const RELEASE_CACHE = "satti-release";
/** The page's message to a waiting service worker. Every later release must answer to it. */
export const TAKE_OVER = "take-over";

/** The language of a file of words, in this release or an earlier one. Any other file has none. */
export const languageOf = (url: string) => /-(\w+)\.json$/.exec(url)?.[1];

/** What the build tells the service worker. */
export interface Release {
  /** Every hashed file that the page may ask for. */
  assets: string[];
  /** Those of them that index.html names. */
  linked: string[];
  /** A hash of index.html. */
  revision: string;
}
