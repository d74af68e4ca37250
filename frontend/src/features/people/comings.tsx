import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../../lib/net/session";
import { toast } from "../../lib/ui/toast";
import { problemText } from "../../room/act";
import type { RoomProps } from "../../room/slots";
import { Arrivals } from "./news";
import type { Question as AnyQuestion } from "./question";
import type { Change } from "./told";

let askedToKeep = false;

/** A cleared token costs its owner a relative's yes. Firefox puts this to the person, so never in a round. */
function useKeptStorage(betweenRounds: boolean): void {
  useEffect(() => {
    if (!betweenRounds || askedToKeep) return;
    askedToKeep = true;
    // It is missing on plain HTTP, and refuses where storage is blocked.
    navigator.storage?.persist?.().catch(() => {});
  }, [betweenRounds]);
}

/** The states that have something to tell. They are kept here, since the code that tells it comes later. */
function useChanges(session: Session): Change[] {
  const [changes, setChanges] = useState<Change[]>([]);
  useLayoutEffect(() => {
    let latest = session.state.peek();
    return session.subscribe((state) => {
      // Someone who asked from People may have closed it long before the no.
      if (state.type === "dismissed" && state.reason === "declined") toast(problemText(state.reason));
      const before = latest;
      latest = session.state.peek();
      if (state.type !== "state" || !before || !(state.news || state.host !== before.host)) return;
      // A state may come twice.
      setChanges((all) => (all.some((each) => each.state.v === state.v) ? all : [...all, { state, before }]));
    });
  }, [session]);
  return changes;
}

interface Props extends RoomProps {
  /** The screen lists each newcomer already. */
  listed: boolean;
  /** It comes with the menu, in another bundle. */
  Question?: typeof AnyQuestion;
}

/** What an online room shows, on every screen, of people coming and going. */
export function Comings({ session, state, listed, Question }: Props) {
  const [putOff, setPutOff] = useState<string[]>([]);
  const ask = state.asks?.find(({ id, can_vouch }) => can_vouch && !putOff.includes(id));
  useKeptStorage(!!state.next);
  const changes = useChanges(session);
  return (
    <>
      {changes.length > 0 && <Arrivals changes={changes} listed={listed} />}
      {ask && Question && (
        <Question
          key={ask.id}
          session={session}
          state={state}
          ask={ask}
          onLater={() => setPutOff([...putOff, ask.id])}
        />
      )}
    </>
  );
}
