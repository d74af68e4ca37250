import { t } from "../../lib/i18n";
import type { MemberView, State } from "../../lib/protocol";
import { Names } from "../../room/name-list";
import type { RoomProps } from "../../room/slots";
import { Time } from "../../room/time";
import { Person } from "./fitted";
import { Honours } from "./honours";
import { Standings } from "./standings";
import { NextTables } from "./tables";
import { WayIn } from "./way-in";
import "./lobby.css";

/** With more than this, the book gives up all but one line to those who are here. */
const FEW = 8;
const ALSO_NAMED = 4;

function Here({ state, people }: { state: State; people: MemberView[] }) {
  const count = people.length;
  const across = count === 4 ? 2 : Math.min(count, 3);
  return (
    <ul
      class="tv-faces tv-here tv-cloth"
      aria-label={t("common.players")}
      style={{ "--across": across, "--rows": Math.ceil(count / across) }}
    >
      {people.map(({ id }) => (
        <li key={id} data-member={id}>
          <div>
            <Person state={state} id={id} />
          </div>
        </li>
      ))}
    </ul>
  );
}

function AlsoHere({ state, people }: { state: State; people: MemberView[] }) {
  const seated = state.next?.tables?.flat() ?? [];
  const ids = people.flatMap(({ id }) => (seated.includes(id) ? [] : id));
  return ids.length ? (
    <p class="tv-line">
      {t("tv.also_here")}: <Names state={state} ids={ids} most={ALSO_NAMED} />
    </p>
  ) : null;
}

/** Before a deal. Where the totals are of an `earlier` evening, they give way to the book and to who has come. */
export function Lobby({ session, state, earlier }: RoomProps & { earlier?: boolean }) {
  const people = state.members.filter(
    ({ online, bot, left, filler }) => !left && !filler && (online || bot || !earlier),
  );
  const tables = state.next?.tables;
  const totals = !earlier && !tables && !!state.match.places;
  const crowded = !!tables || people.length > FEW;
  return (
    <main class={crowded ? "tv-lobby crowded" : "tv-lobby"}>
      <WayIn state={state} />
      <div class="tv-column">
        <Time when={state.when} clock={session} />
        {state.round && !totals && <Honours session={session} state={state} brief={crowded} />}
        {tables && <NextTables state={state} />}
        {tables && <AlsoHere state={state} people={people} />}
        {totals && <Standings state={state} />}
        {!tables && !totals && people.length > 0 && <Here state={state} people={people} />}
      </div>
    </main>
  );
}

export const Gathering = (room: RoomProps) => <Lobby {...room} earlier />;
