import { t, tx } from "../../lib/i18n";
import type { WhyStanding } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { act } from "../../room/act";
import { Names } from "../../room/name-list";
import type { RoomProps } from "../../room/slots";
import "./changes.css";

const REASONS: WhyStanding[] = ["most_cards", "bot", "away", "sitting_out", "left"];
/** The bar stays on screen, so it must stay short. */
const NAMES_SHOWN = 3;

/** The host's way between one table and many. */
function SeatingOffer({ session, state }: RoomProps) {
  const { tables, table_seats: seats = 0 } = state.next ?? {};
  const back = !!state.seating;
  const now = tables ? t("seating.everyone_tables", { count: tables.length, seats }) : t("seating.everyone");
  return (
    <div class="next-offer">
      <p>{back ? now : t("seating.everyone_offer")}</p>
      <Button
        name={back ? "one-table" : "everyone-plays"}
        onClick={() => act(session, { action: "setSeating", seating: back ? "rotate" : "everyone" })}
      >
        {t(back ? "seating.one_table" : "seating.everyone")}
      </Button>
    </div>
  );
}

/** Who changes seats at the deal, and why. */
export function SeatChanges({ session, state }: RoomProps) {
  const { next } = state;
  if (!next?.enough_players) return null;
  const standing = (reason: WhyStanding) => next.standing_up.filter((id) => next.why?.[id] === reason);
  const swapping = standing("most_cards").length > 0;
  const crowded = swapping || state.members.some((member) => member.queue_place);
  // The lobby draws the seats of the next deal, so only a swap is news there.
  const told = swapping || state.phase !== "lobby";
  const names = (ids: string[]) => ({ names: <Names state={state} ids={ids} most={NAMES_SHOWN} /> });
  return (
    <>
      <div class="next-changes" role="status">
        {told && next.sitting_down.length > 0 && (
          <p data-swap="in">{tx("seating.sitting_down", names(next.sitting_down))}</p>
        )}
        {REASONS.filter((reason) => told && standing(reason).length > 0).map((reason) => (
          <p key={reason} data-swap="out">
            {tx(`seating.standing_${reason}`, names(standing(reason)))}
          </p>
        ))}
      </div>
      {state.you === state.host && (state.seating || crowded) && (
        <SeatingOffer session={session} state={state} />
      )}
    </>
  );
}
