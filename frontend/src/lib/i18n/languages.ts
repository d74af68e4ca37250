/** Each language by the name of its folder in frontend/locales. `script` is the Unicode script that it is written in. */
export const LANGUAGES = {
  en: { name: "English", tag: "en", script: "Latin" },
  hinglish: { name: "Hinglish", tag: "hi-Latn", script: "Latin" },
  hi: { name: "हिन्दी", tag: "hi", script: "Devanagari" },
  mr: { name: "मराठी", tag: "mr", script: "Devanagari" },
  gu: { name: "ગુજરાતી", tag: "gu", script: "Gujarati" },
} as const;

export type Language = keyof typeof LANGUAGES;

/** The first of the saved choice and the browser's languages that Satti speaks. */
export function pickLanguage(wishes: readonly unknown[]): Language {
  const spoken = Object.keys(LANGUAGES);
  const codes = wishes.map((wish) => (/^hi-latn/i.test(`${wish}`) ? "hinglish" : `${wish}`.split("-")[0]));
  return (codes.find((code) => code && spoken.includes(code)) ?? "en") as Language;
}
