/** build/words/plugin.ts makes it. */
declare module "virtual:words" {
  /** Where one bundle's words are served. */
  export default function wordsAddress(bundle: string, language: string): string;
}
