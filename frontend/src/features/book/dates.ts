import { language, t } from "../../lib/i18n";
import { LANGUAGES } from "../../lib/i18n/languages";

/** The day that an evening began, where the reader is. Its digits are the same as the scores'. */
export function dateText(began: number | null): string {
  if (began === null) return t("book.undated");
  const locale = `${LANGUAGES[language.value].tag}-IN-u-nu-latn`;
  return new Date(began).toLocaleDateString(locale, { day: "numeric", month: "long", year: "numeric" });
}

/** The same day, in the one form that a spreadsheet reads alike in every country. */
export function isoDate(began: number): string {
  return new Date(began - new Date(began).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
