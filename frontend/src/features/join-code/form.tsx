import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../lib/device/address";
import { t } from "../../lib/i18n";
import type { Session } from "../../lib/net/session";
import { problemText } from "../../room/act";
import { peekAt } from "../../room/enter";
import { destination } from "./destination";

/** Takes a code or any of the game's links. It leaves only for a room that exists, so a slip can be corrected. */
export function CodeForm({ typed = "", forTv }: { typed?: string; forTv?: boolean }) {
  const [text, setText] = useState(typed);
  const [tried, setTried] = useState<{ to: string; session: Session } | "no_code">();
  const session = typeof tried === "object" ? tried.session : undefined;
  const [found, ending] = [!!session?.peeked.value, session?.ending.value];
  const busy = !!session && !ending;

  useEffect(() => () => session?.close(), [session]);
  useEffect(() => {
    if (found && typeof tried === "object") navigate(tried.to);
  }, [found]);

  function go(event: SubmitEvent) {
    event.preventDefault();
    const place = destination(text, forTv);
    setTried(place ? { to: place.to, session: peekAt(place.code) } : "no_code");
  }

  const problem = tried === "no_code" ? t("code.bad_code") : ending && problemText(ending);
  return (
    <form class="ui-stack" onSubmit={go}>
      {forTv && <p>{t("code.tv_means")}</p>}
      <label>
        <b>{t("code.code_or_link")}</b>
        <input
          class="ui-field"
          name="code"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-invalid={!!problem}
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setTried(undefined);
          }}
        />
      </label>
      {problem && (
        <p class="ui-problem" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" class="button primary" aria-busy={busy}>
        {busy ? t("common.connecting") : forTv ? t("code.show_here") : t("common.join")}
      </button>
      {busy && <p class="ui-muted ui-overdue">{t("error.no_connection")}</p>}
    </form>
  );
}
