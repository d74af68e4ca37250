import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../src/lib/i18n/languages.ts";
import { entriesOf } from "./locales.ts";

const GLOSSARY = readFileSync(`${import.meta.dirname}/../../locales/GLOSSARY.md`, "utf8")
  .split("\n")
  .filter((line) => line.startsWith("| "))
  .map((line) => line.split("|").map((cell) => cell.trim()));
/** It quotes another app's menu. */
const QUOTES_NO_LABEL = "mic_trouble.in_app_fix";
/** It leaves the number out, and is as true of 0 as of 1. */
const NEEDS_NO_COUNT = "daily.line_one";

/** The struck-out words in a language's column. */
function rivals(code: string): string[] {
  const column = GLOSSARY[0]?.indexOf(code) ?? -1;
  return GLOSSARY.flatMap((row) => row[column]?.match(/(?<=~~)[^~ ][^~]*(?=~~)/g) ?? []);
}

function begins(text: string, rival: string): boolean {
  return new RegExp(`(?<![\\p{L}\\p{M}])${rival}`, "iu").test(text.replace(/\{\{\w+\}\}/g, ""));
}

test("a rival is found with any ending, but not inside a word or a placeholder", () => {
  expect(rivals("hi")).toEqual(expect.arrayContaining(["टेबल", "मुकाबल", "मैच विजेता"]));
  expect([begins("दो टेबलों पर", "टेबल"), begins("Kul 5", "kul")]).toEqual([true, true]);
  expect([begins("bilkul", "kul"), begins("{{card}} chalein", "card")]).toEqual([false, false]);
});

describe.each(Object.entries(LANGUAGES).filter(([code]) => code !== "en"))("%s", (code, { tag }) => {
  const texts = new Map(entriesOf(code).map(({ key, text }) => [key, text]));

  test("keeps to the glossary", () => {
    expect(GLOSSARY[0]).toContain(code);
    const strays = rivals(code).flatMap((rival) =>
      [...texts].filter(([, text]) => begins(text, rival)).map(([key]) => `${key} has ${rival}`),
    );
    expect(strays).toEqual([]);
  });

  test("quotes only labels that exist", () => {
    const labels = new Set(texts.values());
    const misquotes = [...texts].filter(
      ([key, text]) =>
        key !== QUOTES_NO_LABEL && text.match(/(?<=“)[^”{]+(?=”)/g)?.some((quote) => !labels.has(quote)),
    );
    expect(misquotes).toEqual([]);
  });

  if (new Intl.PluralRules(tag).select(0) !== "one") return;

  test("never says “one” when the count is 0", () => {
    const uncounted = [...texts].filter(
      ([key, text]) =>
        key.endsWith("_one") &&
        key !== NEEDS_NO_COUNT &&
        texts.get(key.replace(/one$/, "other"))?.includes("{{count}}") &&
        !text.includes("{{count}}"),
    );
    expect(uncounted).toEqual([]);
  });
});
