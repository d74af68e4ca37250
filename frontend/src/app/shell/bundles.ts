import { useEffect, useState } from "preact/hooks";
import { bundle } from "../../lib/ui/bundle";

export const roundBundle = bundle("round", () => import("./round.bundle"));
export const scoresBundle = bundle("scores", () => import("./scores.bundle"));

/** The first deal fetches all that the evening needs, so that a later drop in the network does not matter. */
export function useEveningBundles(dealt: boolean) {
  const [due, setDue] = useState(false);
  useEffect(() => {
    // The cards are painted first.
    if (dealt) setTimeout(() => setDue(true));
  }, [dealt]);
  return { added: roundBundle.useParts(due), recapped: scoresBundle.useParts(due) };
}
