import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sheets } from "../../lib/ui/sheets";
import { hold } from "../../lib/ui/tap-guard";
import { holdKeys, TWICE_MS } from "./keyboard";

/** Longer than most double taps, and than the cards take to slide. */
const UNSTEADY_MS = 500;

let lastTap = { x: 0, y: 0 };
addEventListener("pointerup", ({ clientX, clientY }) => (lastTap = { x: clientX, y: clientY }));

/** Outlasts a slow double tap, but only where the finger was, so that a tap on another card need not wait. */
function shield(hand: HTMLElement | null): void {
  if (!hand) return;
  const { x, y } = hand.getBoundingClientRect();
  const spot = { clipPath: `circle(32px at ${lastTap.x - x}px ${lastTap.y - y}px)`, pointerEvents: "auto" };
  hand.animate([spot, spot], { delay: TWICE_MS, fill: "backwards", pseudoElement: "::after" });
}

/**
 * The page's tap guard covers only cards that can be played, but any card can be chosen. So the whole hand lets taps
 * pass by when it has just closed up, or its cards have risen under a finger. Returns a function that notes a press,
 * and says whether the hand was steady: it is not then, nor when it has just been dealt or uncovered.
 */
export function useSteadiness(
  hand: RefObject<HTMLElement | null>,
  held: number,
  raised: boolean,
  early?: string,
) {
  const last = useRef({ held, early, pressed: -UNSTEADY_MS }).current;
  useLayoutEffect(
    () =>
      sheets.subscribe(() => {
        hand.current?.animate(null, { delay: UNSTEADY_MS });
        shield(hand.current);
      }),
    [],
  );
  useLayoutEffect(() => {
    const closedUp = held !== last.held;
    // The chosen card has gone down, or been taken back in its turn: one more press would choose a card, or play it.
    const unchosen = last.early && !early && (raised || closedUp);
    if (closedUp || unchosen) shield(hand.current);
    if (unchosen) holdKeys(TWICE_MS);
    if (closedUp || (raised && performance.now() < last.pressed + UNSTEADY_MS))
      hold(hand.current, UNSTEADY_MS);
    last.held = held;
    last.early = early;
  }, [held, raised, early]);
  return () => {
    last.pressed = performance.now();
    return !hand.current?.getAnimations().length;
  };
}
