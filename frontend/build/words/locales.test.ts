import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../src/lib/i18n/languages.ts";
import { DISMISSAL_REASONS, ERROR_CODES } from "../../src/lib/protocol.ts";
import { type Entry, entriesOf, PLURAL_ENDING } from "./locales.ts";

/** Names that people know in Latin letters, whatever they read. */
const BORROWED = /\b(CSV|QR|TV|HTTPS?|Chrome|Safari|Firefox|WhatsApp|Wi-Fi)\b/g;
const PLACEHOLDER = /\{\{\w+\}\}/g;
const COUNT = "{{count}}";
const ENGLISH = entriesOf("en");

const stem = ({ key }: Entry) => key.replace(PLURAL_ENDING, "");
const named = (entry: Entry, form = "") => `${entry.bundle}: ${stem(entry)}${form}`;
const placeholders = (text: string) => `${[...new Set(text.match(PLACEHOLDER))].sort()}`;

/** What a language must have: each English string, in each of its own plural forms. */
function required(english: Entry[], tag: string): Map<string, Entry> {
  const forms = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
  const all = new Map(english.map((entry) => [`${entry.bundle}: ${entry.key}`, entry]));
  return new Map(
    english.flatMap((entry): [string, Entry][] => {
      if (!PLURAL_ENDING.test(entry.key)) return [[named(entry), entry]];
      const other = all.get(named(entry, "_other")) ?? entry;
      return forms.map((form) => [named(entry, `_${form}`), all.get(named(entry, `_${form}`)) ?? other]);
    }),
  );
}

function faults(
  english: Entry[],
  entries: Entry[],
  { tag, script }: { tag: string; script: string },
): string[] {
  const foreign = new RegExp(`(?![\\p{Script=${script}}\\p{Script=Common}])\\p{L}`, "u");
  const wanted = required(english, tag);
  const texts = new Map(entries.map(({ bundle, key, text }) => [`${bundle}: ${key}`, text]));
  return [...new Set([...wanted.keys(), ...texts.keys()])].flatMap((key) => {
    const [model, text] = [wanted.get(key)?.text, texts.get(key)];
    if (!model) return `${key} is not in English`;
    if (!text?.trim()) return `${key} is missing`;
    // Where English says "one", a language in which that form also covers 0 needs the number.
    const counted = key.endsWith("_one") && text.includes(COUNT) ? model + COUNT : model;
    if (placeholders(text) !== placeholders(counted)) return `${key} has other placeholders`;
    const own = text.replace(PLACEHOLDER, "").replace(BORROWED, "");
    return foreign.test(own) ? `${key} is not all in ${script}` : [];
  });
}

describe.each(Object.entries(LANGUAGES))("%s", (code, language) => {
  test("has every string, plural form and placeholder, in its own script", () => {
    expect(faults(ENGLISH, entriesOf(code), language)).toEqual([]);
  });
});

test("the check finds a missing string or form, a lost placeholder, English left behind and a stray key", () => {
  const file = (texts: Record<string, string>) =>
    Object.entries(texts).map(([key, text]): Entry => ({ key, text, bundle: "tv" }));
  const english = file({
    a: "Hello",
    b: "Hello {{name}}",
    c: "Your turn",
    d: "{{name}} on WhatsApp",
    n_one: "card",
    n_other: "cards",
  });
  const hindi = file({ b: "नमस्ते", c: "आपकी turn", d: "WhatsApp पर {{name}}", e: "और", n_other: "पत्ते" });
  expect(faults(english, hindi, LANGUAGES.hi)).toEqual([
    "tv: a is missing",
    "tv: b has other placeholders",
    "tv: c is not all in Devanagari",
    "tv: n_one is missing",
    "tv: e is not in English",
  ]);
});

test.each(["key", "text"] as const)("no %s is written twice", (field) => {
  const repeats = ENGLISH.filter(
    (entry, at) => ENGLISH.findIndex((each) => each[field] === entry[field]) < at,
  );
  expect(repeats).toEqual([]);
});

test("every error code and every reason for being dismissed has plain words", () => {
  const codes = [...ERROR_CODES, ...DISMISSAL_REASONS].map(
    (code) => `error.${code === "seat_moved" ? "moved" : code}`,
  );
  expect(codes).toContain("error.illegal_card");
  expect(ENGLISH.map(({ key }) => key)).toEqual(expect.arrayContaining(codes));
});
