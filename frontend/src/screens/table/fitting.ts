import { useEffect, useState } from "preact/hooks";
import type { RoomProps } from "../../room/slots";

/** The cards that would fit, by the engine in this browser. An answer stays up until the next, so no mark flickers. */
export function useFitting({ session, state }: RoomProps): string[] {
  const [answer, setAnswer] = useState<{ you: string | null; cards: string[] }>();
  const assistant = session.assistant.value;
  useEffect(() => {
    let current = true;
    assistant?.playable(state).then(
      (cards) => current && setAnswer({ you: state.you, cards }),
      () => {},
    );
    return () => {
      current = false;
    };
  }, [assistant, state.you, state.round?.moves.length]);
  // A shared phone changes hands.
  return answer?.you === state.you ? answer.cards : [];
}
