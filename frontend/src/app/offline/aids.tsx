import { useHint } from "../../features/coach/hint";
import type { LocalGame } from "../../features/engine/local-game";
import { useRecord } from "../../features/record/keep";
import { t } from "../../lib/i18n";
import type { Session } from "../../lib/net/session";
import { Icon } from "../../lib/ui/icon";
import { toast } from "../../lib/ui/toast";
import type { Slots } from "../../room/slots";

const UNDO = "M9 14L4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3";

/** What an ordinary offline game adds: hints, and for one person alone, undo and their record. */
export function useAids(game: LocalGame, session: Session): Slots {
  const state = session.state.value;
  const facts = game.facts.value;
  const alone = state?.members.filter((member) => !member.bot).length === 1;
  const hint = useHint(state, () => game.noteHint());
  useRecord(alone ? state : null, !!facts?.aided);
  const undo = alone && state?.phase === "playing" && (
    <button
      type="button"
      class="icon-button offline-undo"
      name="undo"
      aria-label={t("offline.undo")}
      aria-disabled={!facts?.can_undo}
      onClick={() => (facts?.can_undo ? game.undo() : toast(t("offline.nothing_to_undo")))}
    >
      <Icon path={UNDO} />
    </button>
  );
  return {
    ...hint,
    bar: (
      <>
        {undo}
        {hint.bar}
      </>
    ),
  };
}
