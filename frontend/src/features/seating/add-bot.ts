import { act } from "../../room/act";
import { memberOf } from "../../room/members";
import type { RoomProps } from "../../room/slots";

/** As good as the bot before it, so that a table of ustads takes one choice. */
export function addBot({ session, state }: RoomProps): Promise<boolean> {
  const levels = state.seats?.flatMap((id) => memberOf(state, id)?.level ?? []);
  return act(session, { action: "addBot", level: levels?.at(-1) });
}
