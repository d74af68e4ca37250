import { useEffect } from "preact/hooks";
import { chooseLanguage, language, lateLanguage, t } from "../i18n";
import { LANGUAGES, type Language } from "../i18n/languages";
import { dismissToast, toast } from "./toast";
import "./language-picker.css";

/** The language to tick. A choice that is late is explained, and drawing again takes back the browser's own tick. */
export function useShownLanguage(): Language {
  const late = lateLanguage.value;
  useEffect(() => {
    if (!late) return;
    toast(t("common.language_late", { language: LANGUAGES[late.language].name }));
    return dismissToast;
  }, [late]);
  return language.value;
}

export function LanguagePicker() {
  const shown = useShownLanguage();
  return (
    <label class="language-picker">
      {/* Letters of two scripts, so that it can be found by someone who cannot read the page. */}
      <span aria-hidden="true">अ/A</span>
      <select
        aria-label={t("common.language")}
        value={shown}
        onChange={(event) => chooseLanguage(event.currentTarget.value as Language)}
      >
        {Object.entries(LANGUAGES).map(([code, { name, tag }]) => (
          <option key={code} value={code} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
