// Which strings the code asks for. The type checker finds a key that is missing, but not one that is left over.
import { type BundleName, withItsUses } from "../../src/lib/bundles.ts";
import { type Entry, PLURAL_ENDING } from "./locales.ts";

/** "topic.name", or a template such as `topic.name_${value}`. */
const KEY = /["`](\w+\.(?:\w|\$\{[^}]*\})+)["`]/g;
const HOLE = /\$\{[^}]*\}/g;
/** What could fill a template: a quoted word, or a property's name. */
const WORD = /"(\w+)"|(\w+)\??:/g;

function asker(code: string, words: Set<string | undefined>): (key: string) => boolean {
  const patterns = Array.from(
    code.matchAll(KEY),
    ([, key = ""]) => new RegExp(`^${key.replace(HOLE, "(\\w+)").replace(".", "\\.")}$`),
  );
  // Where there are two holes, a key does not show where the first ends.
  const filled = (holes: string[]) => holes.length !== 1 || words.has(holes[0]);
  return (key) =>
    patterns.some((pattern) => {
      const match = pattern.exec(key);
      return match && filled(match.slice(1));
    });
}

/** One line for each string that nothing uses, or that would not have come with the code that does. */
export function misplaced(entries: Entry[], code: Map<BundleName, string>, source: string): string[] {
  const words = new Set(Array.from(source.matchAll(WORD), ([, quoted, property]) => quoted ?? property));
  const askers = [...code].map(([name, text]) => ({ name, asks: asker(text, words) }));
  return entries.flatMap(({ key, bundle }) => {
    const users = askers.filter(({ asks }) => asks(key.replace(PLURAL_ENDING, ""))).map(({ name }) => name);
    if (!users.length) return `${key} is never used`;
    const served = users.every((name) => withItsUses(name).includes(bundle));
    return served ? [] : `${key} is in ${bundle}.json, but is used by: ${users.join(", ")}`;
  });
}
