import { Card, SUITS } from "../../lib/cards/card";
import { changeSettings, settings, tableSoundsOn } from "../../lib/device/settings";
import { chooseLanguage, t } from "../../lib/i18n";
import { LANGUAGES, type Language } from "../../lib/i18n/languages";
import { Choice } from "../../lib/ui/choice";
import { useShownLanguage } from "../../lib/ui/language-picker";
import { Switch } from "../../lib/ui/switch";
import "./settings.css";

const THEMES = ["auto", "light", "dark"] as const;

function Setting({ name }: { name: Exclude<keyof typeof settings.value, "theme"> }) {
  return (
    <Switch
      name={name}
      label={t(`settings.${name}`)}
      on={name === "tableSounds" ? tableSoundsOn() : settings.value[name]}
      onChange={(on) => changeSettings({ [name]: on })}
    />
  );
}

export function SettingsPage() {
  const language = useShownLanguage();
  return (
    <>
      <Choice
        legend={t("common.language")}
        look="choice-pills settings-languages"
        value={language}
        onChange={chooseLanguage}
        options={Object.entries(LANGUAGES).map(([code, { name, tag }]) => [
          code as Language,
          <span key={code} lang={tag}>
            {name}
          </span>,
        ])}
      />
      <Choice
        legend={t("settings.theme")}
        value={settings.value.theme}
        onChange={(theme) => changeSettings({ theme })}
        options={THEMES.map((theme) => [theme, t(`settings.${theme}`)])}
      />
      <fieldset>
        <legend>{t("settings.cards")}</legend>
        <div class="settings-sample" aria-hidden="true">
          {SUITS.map((suit, index) => (
            <Card key={suit} card={"7KTA"[index] + suit} />
          ))}
        </div>
        <Setting name="fourColours" />
        <Setting name="largeCards" />
        <Setting name="tapTwice" />
        <Setting name="tableSounds" />
      </fieldset>
      <fieldset>
        <legend>{t("settings.on_my_turn")}</legend>
        <Setting name="sound" />
        <Setting name="vibration" />
        <Setting name="tabTitle" />
        <Setting name="onlyCard" />
      </fieldset>
    </>
  );
}
