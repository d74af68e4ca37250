import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tx } from "../../lib/i18n";
import { Button } from "../../lib/ui/button";
import { act, problemText } from "../../room/act";
import { Name } from "../../room/members";
import type { RoomProps } from "../../room/slots";
import "./start-bar.css";

interface Props extends RoomProps {
  label: string;
  /** What to know, or to do, before the deal. */
  children?: ComponentChildren;
}

/** The foot of the lobby and of the scores, with the button that deals. */
export function StartBar({ session, state, label, children }: Props) {
  const [dealing, setDealing] = useState(false);
  const { next } = state;
  if (!next) return null;

  async function deal() {
    if (dealing) return;
    setDealing(true);
    await act(session, { action: "start" });
    setDealing(false);
  }

  return (
    <div class="start-bar">
      {children}
      <div role="status">
        {!next.enough_players ? (
          <p>{problemText("not_enough_players")}</p>
        ) : (
          !state.can_start && (
            <p>{tx("seating.waiting_for_host", { name: <Name state={state} id={state.host} /> })}</p>
          )
        )}
      </div>
      {state.can_start && (
        <Button look="primary" name="start" disabled={!next.enough_players} onClick={deal}>
          {label}
        </Button>
      )}
    </div>
  );
}
