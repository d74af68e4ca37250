import { t } from "../../lib/i18n";
import { Button } from "../../lib/ui/button";
import type { RoomProps } from "../../room/slots";
import { lastRoundOf, showsResult } from "./last-round";
import { openRecapSheet } from "./open";

const CLOCK_BACK = "M4 12a8 8 0 1 0 3-6.2L4 9M4 4v5h5M12 8v4l3 2";

/** For the menu, once the room has moved on from the last round's scores. */
export function LastRoundTile({ session, state, onOpen }: RoomProps & { onOpen: () => void }) {
  const ended = lastRoundOf(session).ended.value;
  const roundsSince = (state.round?.number ?? 0) - (ended?.round.number ?? Number.NaN);
  if (!ended || !(roundsSince === 1 || (roundsSince === 0 && !showsResult(session, state)))) return null;
  return (
    <Button
      name="last-round"
      icon={CLOCK_BACK}
      onClick={() => {
        onOpen();
        openRecapSheet(session, "result", ended);
      }}
    >
      {t("recap.last_round")}
    </Button>
  );
}
