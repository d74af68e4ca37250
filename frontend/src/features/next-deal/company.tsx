import { t, tx } from "../../lib/i18n";
import type { State } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { Icon, ROBOT } from "../../lib/ui/icon";
import { act } from "../../room/act";
import { Avatar, Name, standing } from "../../room/members";
import { Names } from "../../room/name-list";
import type { RoomProps } from "../../room/slots";
import { tableName } from "../tables/name";
import "./company.css";

function NextTable({ state, index, ids }: { state: State; index: number; ids: string[] }) {
  const bots = (state.next?.table_seats ?? 0) - ids.length;
  return (
    <section data-next-table={index}>
      <h3>{tableName(index)}</h3>
      <ul>
        {ids.map((id) => (
          <li key={id} data-seat={id}>
            <Avatar state={state} id={id} />
            <span>
              <Name state={state} id={id} /> <small>{standing(state, id)}</small>
            </span>
          </li>
        ))}
        {Array.from({ length: bots }, (_, bot) => (
          <li key={bot}>
            <span class="avatar">
              <Icon path={ROBOT} />
            </span>
            {t("seating.bot")}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The tables that a deal would make, one's own first. */
function EveryonePlays({ session, state }: RoomProps) {
  const { tables = [], table_seats: seats = 0 } = state.next ?? {};
  const mine = (ids: string[]) => Number(ids.includes(state.you ?? ""));
  const inOrder = [...tables.entries()].sort(([, one], [, other]) => mine(other) - mine(one));
  return (
    <>
      <div class="next-tables ui-cloth ui-dark">
        <h2 class="sr-only">{t("seating.everyone_tables", { count: tables.length, seats })}</h2>
        {inOrder.map(([index, ids]) => (
          <NextTable key={index} state={state} index={index} ids={ids} />
        ))}
      </div>
      {state.you === state.host && (
        <Button
          look="quiet"
          name="one-table"
          onClick={() => act(session, { action: "setSeating", seating: "rotate" })}
        >
          {t("seating.one_table")}
        </Button>
      )}
    </>
  );
}

/** Everybody who is here and would not be at the one table: at many, in the queue, or only watching. */
export function Company({ session, state }: RoomProps) {
  const here = state.members.filter((member) => member.online && !member.left);
  const queued = here.filter((member) => member.queue_place);
  queued.sort((one, other) => Number(one.queue_place) - Number(other.queue_place));
  const groups = {
    waiting: [...queued, ...here.filter((member) => state.next?.why?.[member.id] === "most_cards")],
    watching: here.filter((member) => member.role === "watcher" || member.sitting_out),
  };
  return (
    <>
      {state.next?.tables && <EveryonePlays session={session} state={state} />}
      {(["waiting", "watching"] as const).map(
        (group) =>
          groups[group].length > 0 && (
            <p key={group} class="next-company" data-unseated={group}>
              {tx(`seating.${group}`, {
                names: <Names state={state} ids={groups[group].map(({ id }) => id)} />,
              })}
            </p>
          ),
      )}
    </>
  );
}
