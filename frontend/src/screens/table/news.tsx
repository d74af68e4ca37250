import type { ComponentChild, ComponentChildren } from "preact";
import { Card } from "../../lib/cards/card";
import { t, tx } from "../../lib/i18n";
import type { RoundView, State } from "../../lib/protocol";
import { addressed, memberOf, nameOf, personOf } from "../../room/members";
import { playerAt } from "../../room/turns";
import { isPaused } from "./deal";
import { SeatName } from "./seat-name";
import "./news.css";

/** The same sentences are drawn, with elements, and read out, as text. */
type Naming = (id?: string) => ComponentChild;

export function headline(
  state: State,
  players: string[],
  turn: number | null,
  winner?: number,
  named: Naming = (id) => <SeatName state={state} players={players} id={id} />,
) {
  const id = personOf(state, players[winner ?? turn ?? -1]);
  const name = named(id);
  if (isPaused(state, turn)) {
    const by = memberOf(state, state.paused_by)?.id;
    return by && by !== state.you ? tx("table.paused_by", { name: named(by) }) : t("table.paused");
  }
  // The hand of someone who was removed is played out, but wins them nothing.
  if (winner !== undefined && memberOf(state, id)?.removed) return t("table.over");
  if (winner !== undefined)
    return id === addressed(state) ? t("common.you_win") : tx("common.wins", { name });
  return id === addressed(state) ? t("common.your_turn") : id && tx("table.turn_of", { name });
}

export function headlineText(state: State, { players, turn, result }: RoundView): string {
  return [headline(state, players, turn, result?.winner, (id) => nameOf(state, id))].flat().join("");
}

export function moveLine(
  round: RoundView,
  step: number,
  named: Naming,
  drawn: (card: string) => ComponentChild,
) {
  const move = round.moves[step];
  if (!move) return tx("table.dealt");
  const name = named(playerAt(round, step));
  if (move === "-") return tx(round.chosen?.includes(step) ? "table.passed" : "table.had_no_move", { name });
  return tx(round.timed_out?.includes(step) ? "table.timer_played" : "table.played", {
    name,
    card: drawn(move),
  });
}

interface Props {
  state: State;
  round: RoundView;
  shown: number;
  /** Replaces the line about the last move. */
  advice?: ComponentChildren;
  /** This is the page's one headline. */
  main: boolean;
  children?: ComponentChildren;
}

/** Each run of words can be cut short by itself, so that a card among them is always seen. */
const pieces = (line: ComponentChildren) =>
  [line].flat().map((piece) => (typeof piece === "string" ? <span>{piece}</span> : piece));

/** For someone who has no Resume button. */
function whoResumes(state: State, named: Naming) {
  const host = memberOf(state, state.host);
  return host?.online ? tx("table.can_resume", { name: named(host.id) }) : t("table.any_resume");
}

/** Whose turn it is and what just happened. */
export function News({ state, round, shown, advice, main, children }: Props) {
  const named: Naming = (id) => <SeatName state={state} players={round.players} id={id} />;
  const waiting = isPaused(state, round.turn) && !state.can_start && whoResumes(state, named);
  return (
    <div class="news">
      <p>
        {pieces(waiting || advice || moveLine(round, shown - 1, named, (card) => <Card card={card} small />))}
      </p>
      <p class="news-headline" id={main ? "headline" : undefined}>
        {headline(state, round.players, round.turn, round.result?.winner)}
      </p>
      {children}
    </div>
  );
}
