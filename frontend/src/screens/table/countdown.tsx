import { useEffect, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import type { RoundView } from "../../lib/protocol";
import { memberOf } from "../../room/members";
import type { RoomProps } from "../../room/slots";
import "./countdown.css";

const TICK_MS = 200;
const HURRY_SECONDS = 5;

type Props = RoomProps & Pick<RoundView, "players" | "turn" | "deadline">;

export function Countdown({ session, state, players, turn, deadline }: Props) {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!deadline) return;
    const timer = setInterval(() => redraw(Math.ceil((deadline - session.now()) / 1000)), TICK_MS);
    return () => clearInterval(timer);
  }, [session, deadline]);
  if (!deadline) return null;

  // The time allowed for showing passes comes on top of the turn.
  const whole = state.rules.turn_seconds * (memberOf(state, players[turn ?? -1])?.helped ? 2 : 1);
  const count = Math.max(0, Math.min(whole, Math.ceil((deadline - session.now()) / 1000)));
  return (
    <div
      class={count <= HURRY_SECONDS ? "countdown hurry" : "countdown"}
      role="timer"
      aria-label={t("table.seconds_left", { count })}
      style={{ "--left": count / whole }}
    >
      {count}
    </div>
  );
}
