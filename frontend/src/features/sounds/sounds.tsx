import { useEffect, useRef } from "preact/hooks";
import { speaker } from "../../lib/device/alerts";
import { tableSoundsOn } from "../../lib/device/settings";
import type { RoundView } from "../../lib/protocol";
import type { RoomProps } from "../../room/slots";
import { soundOf, soundsHere } from "./heard";
import { play } from "./synth";
import "./one-tab";

interface Props extends RoomProps {
  round: RoundView;
  /** How many of the round's moves the table shows. */
  shown: number;
}

/** Sounds each move as the table shows it. */
export function Sounds({ session, state, round, shown }: Props) {
  const deal = `${round.number} ${round.table}`;
  const heard = useRef({ deal, shown });
  useEffect(() => {
    // Only the latest move sounds, so that catching up makes no clatter, and an undo makes no sound.
    const fresh = deal === heard.current.deal && shown > heard.current.shown;
    heard.current = { deal, shown };
    const audio = tableSoundsOn() && speaker();
    if (!fresh || !audio || document.hidden) return;
    if (!session.online || soundsHere(state, round, shown - 1)) play(audio, soundOf(round, shown - 1));
  }, [deal, shown]);
  return null;
}
