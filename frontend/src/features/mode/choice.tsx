import { t } from "../../lib/i18n";
import { MODES, type Mode } from "../../lib/protocol";
import { Choice } from "../../lib/ui/choice";

export function ModeChoice({ mode, onChange }: { mode: Mode; onChange: (mode: Mode) => void }) {
  return (
    <Choice
      legend={t("mode.where")}
      look="choice-pills choice-even"
      value={mode}
      onChange={onChange}
      options={MODES.map((each) => [
        each,
        <span key={each}>
          {t(`mode.${each}`)}
          <small>{t(`mode.${each}_means`)}</small>
        </span>,
      ])}
    />
  );
}
