import { t } from "../../lib/i18n";
import { STANDARD_RULES } from "../../lib/protocol";
import type { RoundProps } from "./props";

/** What is printed on the cloth: the table's number among many, and the scoring when it is not the standard one. */
export function Terms({ state, round }: RoundProps) {
  const { scoring } = round.rules ?? state.rules;
  return (
    <span class="tracker-terms">
      {state.tables && <b>{t("tables.table", { number: round.table + 1 })}</b>}
      {scoring === "pot"
        ? round.pot !== undefined && <b data-pot>{t("tracker.pot", { count: round.pot })}</b>
        : scoring !== STANDARD_RULES.scoring && <span>{t(`tracker.scoring_${scoring}`)}</span>}
    </span>
  );
}
