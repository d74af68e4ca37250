import { t } from "../../lib/i18n";
import { chosenSteps } from "./pace";
import type { SeatProps } from "./props";

/** Says for a moment, over a seat's face, that it has just passed. */
export function Passed({ round, shown, quick, id }: SeatProps) {
  const seats = round.players.length;
  const step = shown - 1 - ((round.first + shown - 1 - round.players.indexOf(id) + seats) % seats);
  if (round.moves[step] !== "-" || (!quick && step < chosenSteps(round) - 1)) return null;
  return (
    <span key={step} class="seat-passed">
      {round.chosen?.includes(step) ? t("table.pass") : t("tracker.no_move")}
    </span>
  );
}
