import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t, tx } from "../../lib/i18n";
import type { State } from "../../lib/protocol";
import { dismissToast } from "../../lib/ui/toast";
import { Avatar, Name } from "../../room/members";
import "./offline.css";

/** The button appears where the cards were, and takes the focus, so a second tap or key must not reach it. */
const DOUBLE_TAP_MS = 500;

interface Props {
  state: State;
  /** Nobody, while bots take their turns. */
  taker: string | null;
  onTaken(): void;
}

/** Stands in for the hand while a shared phone goes to the next person. */
export function Handover({ state, taker, onTaken }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (armed && document.activeElement?.matches("body, h1")) button.current?.focus();
  }, [armed]);
  // A message about the last person's cards must not outstay them.
  useLayoutEffect(dismissToast, []);
  if (!taker) return <p class="offline-handover">{t("offline.bots_playing")}</p>;
  return (
    <div class="offline-handover">
      <p id="handover">
        <Avatar state={state} id={taker} />
        <span>{tx("offline.pass_phone", { name: <Name state={state} id={taker} /> })}</span>
      </p>
      <button
        ref={button}
        type="button"
        class="button primary"
        name="take-phone"
        aria-describedby="handover"
        disabled={!armed}
        onClick={onTaken}
      >
        {t("offline.show_cards")}
      </button>
    </div>
  );
}
