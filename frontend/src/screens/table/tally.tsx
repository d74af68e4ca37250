import { t } from "../../lib/i18n";
import { Icon } from "../../lib/ui/icon";
import { Avatar, memberOf } from "../../room/members";
import { pointsText } from "../../room/points";
import { playerAt } from "../../room/turns";
import type { RoundProps, SeatProps } from "./props";
import { SeatName } from "./seat-name";

const PASSES = "M12 3a9 9 0 1 0 .01 0M6 18L18 6";
/** A cup, since stars are a bot's level. */
const TOTAL = "M7 3h10v6a5 5 0 0 1-10 0zM12 14v7M7 21h10M2 4v3M2 7l5 4M2 4h5M22 4v3M22 7l-5 4M22 4h-5";

const passesOf = ({ round, shown }: RoundProps, id: string) =>
  round.moves.filter((move, step) => step < shown && move === "-" && playerAt(round, step) === id).length;

const totalOf = ({ state }: RoundProps, id: string) =>
  pointsText(memberOf(state, id)?.total ?? 0, state.rules);

/** A seat's passes in this round, forced or chosen, and its total before it. No mark is drawn for no passes. */
export function Tally({ id, ...view }: SeatProps) {
  const passes = passesOf(view, id);
  return (
    <span class="tracker-tally">
      <span data-passes class={passes ? undefined : "sr-only"}>
        <Icon path={PASSES} />
        <span class="sr-only">{t("tracker.passes")} </span>
        {passes}
      </span>
      <span data-score>
        <Icon path={TOTAL} />
        <span class="sr-only">{t("heading.total")} </span>
        {totalOf(view, id)}
      </span>
    </span>
  );
}

/** What the marks on a seat mean. */
export function Key() {
  return (
    <p class="tracker-tally tracker-key ui-muted">
      {t("tracker.key")}
      <span>
        <Icon path={PASSES} />
        {t("tracker.passes")}
      </span>
      <span>
        <Icon path={TOTAL} />
        {t("heading.total")}
      </span>
    </p>
  );
}

/** Every seat's figures, in playing order. */
export function Tallies(view: RoundProps) {
  const { state, round } = view;
  return (
    <table class="tracker-tallies">
      <thead>
        <tr>
          <th scope="col">{t("common.players")}</th>
          <th scope="col">
            <Icon path={PASSES} />
            {t("tracker.passes")}
          </th>
          <th scope="col">
            <Icon path={TOTAL} />
            {t("heading.total")}
          </th>
        </tr>
      </thead>
      <tbody>
        {round.players.map((id) => (
          <tr key={id}>
            <th scope="row">
              <div>
                <Avatar state={state} id={id} />
                <SeatName state={state} players={round.players} id={id} />
              </div>
            </th>
            <td>{passesOf(view, id)}</td>
            <td>{totalOf(view, id)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
