import { signal } from "@preact/signals";
import { t } from "../../lib/i18n";
import type { Session } from "../../lib/net/session";
import { LEVELS, type Level } from "../../lib/protocol";
import { Choice } from "../../lib/ui/choice";
import { act } from "../../room/act";
import { stars } from "../../room/members";

const nextLevel = signal<Level>("naya");

export function addBot(session: Session): Promise<boolean> {
  return act(session, { action: "addBot", level: nextLevel.value });
}

interface Props {
  legend: string;
  level: Level;
  onChange: (level: Level) => void;
}

/** Each level over the stars that its bots wear. */
export function LevelChoice({ legend, level, onChange }: Props) {
  return (
    <Choice
      legend={legend}
      look="choice-pills choice-even"
      value={level}
      onChange={onChange}
      options={LEVELS.map((each) => [
        each,
        <span key={each}>
          {t(`level.${each}`)}
          <small aria-hidden="true">{stars(each)}</small>
        </span>,
      ])}
    />
  );
}

export function BotLevel() {
  return (
    <LevelChoice
      legend={t("seating.bot_level")}
      level={nextLevel.value}
      onChange={(level) => {
        nextLevel.value = level;
      }}
    />
  );
}
