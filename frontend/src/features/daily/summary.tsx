import { copyText } from "../../lib/device/clipboard";
import { language, t } from "../../lib/i18n";
import { LANGUAGES } from "../../lib/i18n/languages";
import { Button } from "../../lib/ui/button";
import { CHAT, Icon } from "../../lib/ui/icon";
import { toast } from "../../lib/ui/toast";
import type { Daily } from "../engine/calls";
import { firstScore, streak } from "./days";
import "./summary.css";

export function dateText(day: string): string {
  const locale = `${LANGUAGES[language.value].tag}-IN-u-nu-latn`;
  return new Date(day).toLocaleDateString(locale, { day: "numeric", month: "long", timeZone: "UTC" });
}

/** The first try beside Ustad's score. `scored` is this try's, which may be a later one. */
export function Summary({ day, ustad, scored }: Daily & { scored: number }) {
  const score = firstScore(day) ?? scored;
  const [date, days] = [dateText(day), streak(day)];
  const line = `${t("daily.line", { date, score, ustad, count: days })} ${location.origin}/?play=daily`;
  const figures = { yours: score, ustads: ustad, streak: days };
  return (
    <section class="ui-panel ui-stack daily" data-daily={day}>
      <h3>{t("daily.title", { date })}</h3>
      <dl>
        {(Object.keys(figures) as (keyof typeof figures)[]).map((name) => (
          <div key={name}>
            <dt>{t(`daily.${name}`)}</dt>
            <dd data-figure={name}>{figures[name]}</dd>
          </div>
        ))}
      </dl>
      <p>{t(score > ustad ? "daily.ahead" : score < ustad ? "daily.behind" : "daily.level")}</p>
      <div class="button-row">
        <a
          class="button whatsapp"
          href={`https://wa.me/?text=${encodeURIComponent(line)}`}
          target="_blank"
          rel="noreferrer"
        >
          <Icon path={CHAT} />
          WhatsApp
        </a>
        <Button
          name="copy-daily"
          onClick={async () => toast((await copyText(line)) ? t("daily.copied") : line)}
        >
          {t("daily.copy")}
        </Button>
      </div>
    </section>
  );
}
