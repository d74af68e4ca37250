import { t } from "../../lib/i18n";
import type { State } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { confirm } from "../../lib/ui/confirm";
import { act } from "../../room/act";
import { memberOf } from "../../room/members";
import type { RoomProps } from "../../room/slots";
import { hasHandInPlay } from "./person-actions";

function leavingMeans(state: State): string {
  // A browser that was vouched for this week leaves without giving the room up.
  const handsOn = state.you === state.owner && !state.browsers?.new_until;
  const heir = state.members.some((member) => member.online && !member.bot && member.id !== state.you);
  return [
    handsOn && t(heir ? "menu.leave_hands_on" : "menu.leave_may_hand_on", { home: t("common.home") }),
    hasHandInPlay(state, state.you) && t("menu.leave_hand"),
    t("menu.leave_means"),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Stepping out of the game, and out of the room. */
export function Leaving({ session, state, onDone }: RoomProps & { onDone: () => void }) {
  const me = memberOf(state, state.you);

  async function sitOut() {
    const seated = me?.role === "player";
    if (
      seated &&
      !(await confirm({
        title: t("menu.sit_out_ask"),
        text: t("menu.sit_out_means"),
        yes: t("menu.sit_out"),
      }))
    )
      return;
    if (await act(session, { action: "sitOut" })) onDone();
  }

  async function sitIn() {
    if (await act(session, { action: "sitIn" })) onDone();
  }

  async function leave() {
    if (await confirm({ title: t("menu.leave_ask"), text: leavingMeans(state), yes: t("menu.leave") })) {
      await act(session, { action: "leave" });
    }
  }

  return (
    <>
      {me?.sitting_out ? (
        <Button name="sit-in" onClick={sitIn}>
          {t("seating.sit_in")}
        </Button>
      ) : (
        <Button name="sit-out" onClick={sitOut}>
          {t("menu.sit_out")}
        </Button>
      )}
      <Button name="leave" onClick={leave}>
        {t("menu.leave")}
      </Button>
    </>
  );
}
