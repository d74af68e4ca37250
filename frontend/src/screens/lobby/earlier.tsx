import { BookButton } from "../../features/recap/book-button";
import { Recap } from "../../features/recap/recap";
import { t } from "../../lib/i18n";
import type { RoomProps } from "../../room/slots";

/** What is left of the round before, in a lobby that is not the room's first. */
export function Earlier({ session, state }: RoomProps) {
  const { round } = state;
  if (!round) return null;
  const recap = { session, ended: { ...state, round } };
  if (!round.abandoned) return round.result ? <BookButton {...recap} /> : null;
  return (
    <div class="ui-panel ui-stack">
      <p>{t("lobby.abandoned")}</p>
      <Recap {...recap} />
    </div>
  );
}
