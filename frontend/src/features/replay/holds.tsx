import { Card } from "../../lib/cards/card";
import { tx } from "../../lib/i18n";
import type { Hold, RoundView, State } from "../../lib/protocol";
import { Name } from "../../room/members";

export function HoldText({ state, round, hold }: { state: State; round: RoundView; hold: Hold }) {
  return (
    <span>
      {tx(round.moves.includes(hold.card) ? "replay.held" : "replay.held_to_end", {
        name: <Name state={state} id={round.players[hold.seat]} />,
        card: <Card card={hold.card} small />,
        count: hold.turns,
      })}
    </span>
  );
}
