import type { ComponentChildren } from "preact";
import { Card, SUITS } from "../../lib/cards/card";
import { t } from "../../lib/i18n";
import { Link } from "../../lib/ui/button";
import { LanguagePicker } from "../../lib/ui/language-picker";
import { Loading, type StandInProps } from "../../lib/ui/loading";
import "./doorway.css";

/** The frame of every screen outside a room: the garland, the four sevens and the name. */
export function Doorway({ compact, children }: { compact?: boolean; children: ComponentChildren }) {
  return (
    <main class={compact ? "doorway compact" : "doorway"}>
      <header class="doorway-hero ui-hem ui-dark">
        <div class="doorway-fan" aria-hidden="true">
          {[...SUITS].reverse().map((suit) => (
            <Card key={suit} card={`7${suit}`} />
          ))}
        </div>
        <h1>{t("common.satti")}</h1>
        <p>{t("doorway.tagline")}</p>
      </header>
      <div class="ui-page">
        <LanguagePicker />
        {children}
      </div>
    </main>
  );
}

export function Notice({ text, children }: { text: ComponentChildren; children?: ComponentChildren }) {
  return (
    <Doorway>
      <p class="ui-panel doorway-notice" role="alert">
        {text}
      </p>
      {children}
      <Link to="/">{t("common.home")}</Link>
    </Doorway>
  );
}

export function Waiting() {
  return (
    <div class="ui-panel ui-centred" role="status">
      {t("common.connecting")}
      <p class="ui-muted ui-overdue">{t("error.no_connection")}</p>
    </div>
  );
}

/** Stands in for a whole screen whose bundle has not come. */
export function LoadingScreen({ failed }: StandInProps) {
  return (
    <Doorway>
      <Loading failed={failed} />
      {failed && <Link to="/">{t("common.home")}</Link>}
    </Doorway>
  );
}
