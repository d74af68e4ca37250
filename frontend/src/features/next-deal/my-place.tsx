import { t } from "../../lib/i18n";
import { Button } from "../../lib/ui/button";
import { act } from "../../room/act";
import { memberOf } from "../../room/members";
import type { RoomProps } from "../../room/slots";
import { TableChooser } from "../tables/chooser";
import "./my-place.css";

function Place({ session, state }: RoomProps) {
  const me = memberOf(state, state.you);
  if (!me || (me.role === "player" && !me.sitting_out)) return null;
  const waiting = me.role === "waiting";
  const place = me.queue_place;
  // Between rounds, the chairs already show who is about to sit down.
  if (waiting && !place && state.next) return null;
  const queued = place && !state.seating ? t("seating.in_queue", { place }) : t("seating.in_next");
  return (
    <div class="my-place">
      <p>{waiting ? queued : t("seating.you_watch")}</p>
      <Button name="place" onClick={() => act(session, { action: waiting ? "sitOut" : "sitIn" })}>
        {waiting ? t("common.only_watch") : t("seating.sit_in")}
      </Button>
    </div>
  );
}

/** For someone with no hand: where they stand, the way in or out of the queue, and the tables to watch. */
export function MyPlace(room: RoomProps) {
  const { tables, round } = room.state;
  return (
    <>
      {tables && round?.turn !== null && <TableChooser {...room} />}
      <Place {...room} />
    </>
  );
}
