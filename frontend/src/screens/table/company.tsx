import { useEffect, useState } from "preact/hooks";
import { t, tx } from "../../lib/i18n";
import type { RoundView, State } from "../../lib/protocol";
import { announce } from "../../lib/ui/announce";
import { memberOf, Name, nameOf } from "../../room/members";
import "./company.css";

const SHOWN_MS = 6000;

/** With many tables, says at the deal where this person sits and with whom. It lies on the empty cloth. */
export function Company({ state, round }: { state: State; round: RoundView }) {
  const [shown, setShown] = useState(true);
  const others = round.players.filter((id) => id !== state.you);
  const people = others.filter((id) => !memberOf(state, id)?.bot);
  const count = others.length - people.length;
  const bots = count ? [t("common.bots", { count })] : [];
  const table = t("table.your_table", { number: round.table + 1, of: state.tables?.length ?? 1 });
  useEffect(() => {
    const names = [...people.map((id) => nameOf(state, id)), ...bots].join(", ");
    announce(`${table}. ${t("table.with", { names })}`);
    const timer = setTimeout(() => setShown(false), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  const names = [...people.map((id) => <Name key={id} state={state} id={id} />), ...bots];
  return (
    <p class="company">
      <b>{table}</b>
      {tx("table.with", { names: <>{names.flatMap((name) => [", ", name]).slice(1)}</> })}
    </p>
  );
}
