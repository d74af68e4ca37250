import { Card } from "../../lib/cards/card";
import { Rows } from "../../lib/cards/rows";
import { tx } from "../../lib/i18n";
import type { RoundView, State } from "../../lib/protocol";
import { Name } from "../../room/members";
import { seatAt } from "../../room/turns";

interface Props {
  state: State;
  round: RoundView;
  /** How many turns have been replayed. */
  shown: number;
}

export const rulesOf = ({ state, round }: Omit<Props, "shown">) => round.rules ?? state.rules;

function Caption({ state, round, shown }: Props) {
  const step = shown - 1;
  const move = round.moves[step];
  const name = <Name state={state} id={round.players[move ? seatAt(round, step) : round.dealer]} />;
  if (!move) return <>{tx("replay.turn_dealt", { name })}</>;
  if (move === "-")
    return (
      <>{tx(round.chosen?.includes(step) ? "replay.turn_chose_pass" : "replay.turn_passed", { name })}</>
    );
  const card = <Card card={move} small />;
  const player = round.timed_out?.includes(step) ? "timed_out" : round.covered?.includes(step) && "covered";
  return <>{tx(player ? `replay.turn_${player}` : "table.played", { name, card })}</>;
}

/** The rows at one moment of a round, and the turn that led to it. */
export function Moment({ inviting, ...moment }: Props & { inviting?: string[] }) {
  const { round, shown } = moment;
  return (
    <>
      <div class="replay-rows">
        <Rows
          moves={round.moves.slice(0, shown)}
          ace={rulesOf(moment).ace}
          timedOut={round.timed_out}
          inviting={inviting}
        />
      </div>
      <p class="replay-caption" role="status">
        <span>
          <Caption {...moment} />
        </span>
      </p>
    </>
  );
}
