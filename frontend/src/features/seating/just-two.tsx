import { t } from "../../lib/i18n";
import { MIN_SEATS, type State } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { act } from "../../room/act";
import type { RoomProps } from "../../room/slots";
import { startRound } from "./fresh";

/** Only a house rule stands between those seated and a deal. */
export const couldBeTwo = ({ next }: State) => next?.seats?.length === MIN_SEATS && !next.enough_players;

/** For the host, when `couldBeTwo`: changes that rule, and deals. */
export function JustTwo({ session, state }: RoomProps) {
  async function deal() {
    if (await act(session, { action: "setRules", rules: { ...state.rules, fewest: MIN_SEATS } }))
      await startRound(session, state);
  }

  return (
    <Button look="primary" name="just-two" onClick={deal}>
      {t("seating.two_only")}
    </Button>
  );
}
