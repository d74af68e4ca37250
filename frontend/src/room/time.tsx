import { useEffect, useState } from "preact/hooks";
import type { WhenView } from "../lib/protocol";
import { comingStart, MINUTE, timeText, toGoText } from "./when";

/** When a room next meets, and how long there is to go. Without a `clock`, the device's is trusted. */
export function Time({ when, clock = Date }: { when?: WhenView; clock?: { now(): number } }) {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = when && setInterval(() => redraw({}), MINUTE / 4);
    return () => clearInterval(timer);
  }, [!when]);
  const start = comingStart(when, clock.now());
  return start ? (
    <time class="ui-centred" dateTime={new Date(start).toISOString()}>
      {timeText(start)} · {toGoText(start - clock.now()).replace(/ /g, "\u00a0")}
    </time>
  ) : null;
}
