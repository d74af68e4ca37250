/** Names as a reader sees them. Every list of people is labelled from here. */

export interface Named {
  id: string;
  name: string;
  /** With `left`: a duplicate that is now one with that person, and so is nobody's namesake. */
  becomes?: string;
  left?: boolean;
}

/** What draws nothing: spaces, joiners, selectors, fillers and the blank Braille cell. */
const BLANK = /[\s\p{Cc}\p{Cf}\p{DI}\u2800\ufffc\u{13441}\u{13442}\u{16fe4}\u{1d159}]/gu;
const DRAWN = /[\p{L}\p{N}\p{P}\p{S}\p{ExtPict}]/u;

/** Cyrillic, Greek and other letters, each over the Latin one that it passes for. */
const STRANGE = "АВЕЅІЈКМНОРСТУХасеһіјорѕухԁӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυıɑɡ0०૦’‘ʼ‐–—";
const FAMILIAR = "ABESIJKMHOPCTYXacehijopsyxdlABEZHIKMNOPTYXaikvopuiagOOO'''---";
/** Devanagari and Gujarati vowels, and the two or three keys that draw the same shape. */
const BUILT_UP = "आअा ओअाे औअाै ऐएे ोाे ौाै આઅા ઓઅાે ઔઅાૈ એઅે ઐઅૈ ોાે ૌાૈ".split(" ");

function familiar(letter: string): string {
  return FAMILIAR[STRANGE.indexOf(letter)] ?? BUILT_UP.find((each) => each[0] === letter)?.slice(1) ?? letter;
}

const firstMark = (text: string) => DRAWN.exec(text.replace(BLANK, ""))?.[0];

export const isBlank = (text: string) => !firstMark(text);

/** The name from its first mark on the page, or "?" for one that makes none. */
export function inked(name: string): string {
  const first = firstMark(name);
  return first ? name.slice(name.indexOf(first)) : "?";
}

/**
 * Names that share any of these look alike. One form would not do: "I" passes for both "i" and "l", and the
 * Greek "Ν" for "N" although its small letter passes for "v".
 */
function shapes(name: string): string[] {
  const plain = inked(name)
    .normalize("NFKD")
    .replace(BLANK, "")
    .replace(/(\p{M})\1+/gu, "$1")
    // Or "Ravi (2)" could pass for the second Ravi.
    .replace(/(\(\d+\))+$/, "");
  const latin = plain.replace(/./gu, familiar);
  return [plain, latin, latin.replace(/[I1|]/g, "l").replace(/rn/g, "m")].map((each) => each.toLowerCase());
}

export function lookAlike(one: string, other: string): boolean {
  const known = shapes(one);
  return shapes(other).some((shape) => known.includes(shape));
}

const numbered = new WeakMap<readonly Named[], Map<string, number>>();

function numberNamesakes(people: readonly Named[]): Map<string, number> {
  let groups: { ids: string[]; shapes: string[] }[] = [];
  for (const { id, name, becomes, left } of people) {
    if (becomes && left) continue;
    const joined = { ids: [id], shapes: shapes(name) };
    groups = groups.filter((group) => {
      if (!group.shapes.some((shape) => joined.shapes.includes(shape))) return true;
      joined.ids.push(...group.ids);
      joined.shapes.push(...group.shapes);
      return false;
    });
    groups.push(joined);
  }
  const byArrival = (one: string, other: string) => one.length - other.length || (one < other ? -1 : 1);
  return new Map(
    groups.flatMap(({ ids }) => ids.sort(byArrival).map((id, index) => [id, ids.length > 1 ? index + 1 : 0])),
  );
}

/** 1, 2 and so on, in order of arrival, among those whose names look alike. Otherwise 0. */
export function namesakeNumber(people: readonly Named[], id: string): number {
  const numbers = numbered.get(people) ?? numberNamesakes(people);
  numbered.set(people, numbers);
  return numbers.get(id) ?? 0;
}

/** What to call one of these people, as plain text. It is worked out once for each array. */
export function nameAmong(people: readonly Named[], id: string | null | undefined): string {
  const person = people.find((each) => each.id === id);
  if (!person) return "";
  const number = namesakeNumber(people, person.id);
  return inked(person.name) + (number ? ` (${number})` : "");
}

/** Keeps a right-to-left name from reordering what is round it. */
export const isolated = (name: string) => `\u2068${name}\u2069`;
