import { useState } from "preact/hooks";
import { inPlainWords } from "../../features/house-rules/summary";
import { Card } from "../../lib/cards/card";
import { t } from "../../lib/i18n";
import { STANDARD_RULES } from "../../lib/protocol";
import { Icon } from "../../lib/ui/icon";
import { Sheet } from "../../lib/ui/sheet";
import { memberOf, Name } from "../../room/members";
import { playerAt } from "../../room/turns";
import { moveLine } from "./news";
import type { RoundProps } from "./props";
import { screenSize } from "./screen-size";
import { Key, Tallies } from "./tally";

const LIST = "M9 6h12M9 12h12M9 18h12M3 6h1M3 12h1M3 18h1";

/** Every move of the round, the latest first, down to the deal. */
function Moves({ state, round, shown }: RoundProps) {
  const steps = Array.from({ length: shown + 1 }, (_, back) => shown - 1 - back);
  return (
    <ol class="tracker-moves">
      {steps.map((step) => (
        <li
          key={step}
          class={step < 0 ? undefined : `colour-${memberOf(state, playerAt(round, step))?.colour}`}
          data-move={round.moves[step]}
        >
          {moveLine(
            round,
            step,
            (id) => (
              <Name state={state} id={id} />
            ),
            (card) => (
              <Card card={card} small />
            ),
          )}
        </li>
      ))}
    </ol>
  );
}

function Scoring({ state, round }: RoundProps) {
  const { scoring } = round.rules ?? state.rules;
  return scoring === STANDARD_RULES.scoring ? null : (
    <p class="ui-muted">{inPlainWords("scoring", scoring)}</p>
  );
}

/** The line about the last move opens all of them. */
export function Log(view: RoundProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="tracker-button"
        name="log"
        aria-label={t("tracker.log")}
        onClick={() => setOpen(true)}
      >
        <Icon path={LIST} />
      </button>
      {open && (
        <Sheet title={t("tracker.log")} onClose={() => setOpen(false)}>
          <Key />
          <Scoring {...view} />
          <Moves {...view} />
        </Sheet>
      )}
    </>
  );
}

/** The same, always on show where the table's style sheet keeps margins for it. */
export function Margins(view: RoundProps) {
  if (!screenSize.value.wide) return null;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section class="tracker-margin tracker-standings" aria-label={t("heading.total")} tabIndex={0}>
        <Tallies {...view} />
        <Scoring {...view} />
      </section>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section class="tracker-margin tracker-log" aria-label={t("tracker.log")} tabIndex={0}>
        <h2>{t("tracker.log")}</h2>
        <Moves {...view} />
      </section>
    </>
  );
}
