import type { Session } from "../../lib/net/session";
import type { HistoryPage, MemberView, State } from "../../lib/protocol";

/** Every finished table of a match, oldest first, or nothing if a page could not be had. */
export async function fetchHistory(
  session: Pick<Session, "send">,
  match?: number,
): Promise<HistoryPage | undefined> {
  let whole: HistoryPage | undefined;
  for (;;) {
    const before = whole?.rounds[0]?.number;
    const page = await session.send({
      action: "history",
      ...(match && { match }),
      ...(before && { before }),
    });
    if (page.type !== "history") return undefined;
    whole = {
      ...page,
      rounds: [...page.rounds, ...(whole?.rounds ?? [])],
      names: { ...page.names, ...whole?.names },
      bots: [...(page.bots ?? []), ...(whole?.bots ?? [])],
    };
    if (!page.more || page.rounds.length === 0) return whole;
  }
}

/** The room with the standings that an earlier match ended on. Some of its players may have gone since. */
export function asItEnded(state: State, { totals, scoring, names, bots }: HistoryPage): State {
  if (!totals || !scoring) return state;
  const [ids, sorted] = [Object.keys(totals), Object.values(totals)];
  const members = Object.entries(totals).map(([id, total]): MemberView => {
    const gone = { id, name: names[id] ?? "", colour: "teal", role: "watcher", online: false } as const;
    return { ...gone, bot: !!bots?.includes(id), ...state.members.find((each) => each.id === id), total };
  });
  const places = Object.fromEntries(ids.map((id) => [id, sorted.indexOf(totals[id] ?? 0) + 1]));
  return {
    ...state,
    members,
    rules: { ...state.rules, scoring, target: 0 },
    match: { ...state.match, places },
  };
}
