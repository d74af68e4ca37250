import { t, tx } from "../../lib/i18n";
import type { State, WhyStanding } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { act } from "../../room/act";
import { Names } from "../../room/name-list";
import type { RoomProps } from "../../room/slots";
import "./changes.css";

const REASONS: WhyStanding[] = ["most_cards", "bot", "away", "sitting_out", "left"];
/** The bar stays on screen, so it must stay short. */
const NAMES_IN_THE_BAR = 3;

const standing = ({ next }: State, reason: WhyStanding) =>
  next?.standing_up.filter((id) => next.why?.[id] === reason) ?? [];

/** For the host of a room in which someone has to wait for a seat. */
export function SeatingOffer({ session, state }: RoomProps) {
  const crowded = standing(state, "most_cards").length || state.members.some((member) => member.queue_place);
  return state.you === state.host && state.next?.enough_players && crowded && !state.seating ? (
    <Button name="everyone-plays" onClick={() => act(session, { action: "setSeating", seating: "everyone" })}>
      <span class="next-offer">
        {t("seating.everyone")} <small>{t("seating.everyone_offer")}</small>
      </span>
    </Button>
  ) : null;
}

/** Who changes seats at the deal, and why. */
export function SeatChanges({ state }: RoomProps) {
  const { next } = state;
  // The lobby draws the seats of the next deal, so only a swap is news there.
  if (!next?.enough_players || (state.phase === "lobby" && !standing(state, "most_cards").length))
    return null;
  const names = (ids: string[]) => ({ names: <Names state={state} ids={ids} /> });
  return (
    <>
      {next.sitting_down.length > 0 && (
        <p class="next-company" data-swap="in">
          {tx("seating.sitting_down", names(next.sitting_down))}
        </p>
      )}
      {REASONS.filter((reason) => standing(state, reason).length > 0).map((reason) => (
        <p key={reason} class="next-company" data-swap="out">
          {tx(`seating.standing_${reason}`, names(standing(state, reason)))}
        </p>
      ))}
    </>
  );
}

function myNextSeat(state: State) {
  const { next } = state;
  const you = state.you ?? "";
  const table = next?.tables?.findIndex((ids) => ids.includes(you)) ?? -1;
  const others = next?.tables?.[table]?.filter((id) => id !== you);
  if (others) {
    const names = <Names state={state} ids={others} most={NAMES_IN_THE_BAR} />;
    return tx("seating.my_table", { number: String(table + 1), names });
  }
  if (next?.sitting_down.includes(you)) return t("seating.in_next");
  return standing(state, "most_cards").includes(you) && t("seating.my_rest");
}

/** Of all the changes, only the reader's own goes beside the button that deals. */
export function MyNextSeat({ state }: RoomProps) {
  const seat = state.next?.enough_players && !state.match.champions && myNextSeat(state);
  return (
    <div class="next-changes" role="status">
      {seat && <p data-my-seat>{seat}</p>}
    </div>
  );
}
