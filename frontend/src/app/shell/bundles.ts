import { useEffect, useState } from "preact/hooks";
import type { State } from "../../lib/protocol";
import { bundle } from "../../lib/ui/bundle";

export const roundBundle = bundle("round", () => import("./round.bundle"));
export const scoresBundle = bundle("scores", () => import("./scores.bundle"));

/** The first deal fetches all that the evening needs, so that a later drop in the network does not matter. */
export function useEveningBundles({ round, seating, asks, members }: State) {
  const dealt = !!round;
  // A first lobby in which everyone is here and seated needs no more than the first bundle.
  const busy =
    !!(seating || asks) || members.some(({ role, online, bot }) => role !== "player" || !(online || bot));
  const [due, setDue] = useState(false);
  useEffect(() => {
    // The cards are painted first.
    if (dealt) setTimeout(() => setDue(true));
  }, [dealt]);
  return { added: roundBundle.useParts(due || busy), recapped: scoresBundle.useParts(due) };
}
