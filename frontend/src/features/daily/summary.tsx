import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { Button } from "../../lib/ui/button";
import type { Daily } from "../engine/calls";
import { Agreement, mustAsk } from "./agreement";
import { BoardSheet, boardTitle } from "./board";
import { dateText } from "./dates";
import { firstScore, streak } from "./days";
import { awaiting, myRooms } from "./posting";
import { ShareLine } from "./share";
import { agreed, triedOn } from "./tries";
import "./summary.css";

function Posting({ day }: { day: string }) {
  const { cards, posted } = triedOn(day);
  if (!agreed() || !cards || !myRooms().length) return null;
  const stage = awaiting(day).length ? "waiting" : posted?.length ? "done" : "refused";
  return (
    <p class="ui-muted" data-posting={stage}>
      {t(`daily.posting_${stage}`)}
    </p>
  );
}

interface Props extends Daily {
  /** This try's score. */
  scored: number;
  practice: boolean;
  children: ComponentChildren;
}

/** The first try beside Ustad's score. Whatever this try made, it is the first that is shared. */
export function Summary({ day, ustad, scored, practice, children }: Props) {
  const [open, setOpen] = useState(false);
  const score = firstScore(day) ?? scored;
  const [date, days] = [dateText(day), streak()];
  const figures = { yours: score, ustads: ustad, streak: days };
  const verdict = score > ustad ? "daily.ahead" : score < ustad ? "daily.behind" : "daily.level";
  return (
    <>
      {mustAsk() && <Agreement />}
      <section class="ui-panel ui-stack daily" data-daily={day}>
        <h3>{t("daily.title", { date })}</h3>
        <p>{practice ? t("daily.practised", { score: scored }) : t(verdict)}</p>
        <dl>
          {(Object.keys(figures) as (keyof typeof figures)[]).map((name) => (
            <div key={name}>
              <dt>{t(`daily.${name}`)}</dt>
              <dd data-figure={name}>{figures[name]}</dd>
            </div>
          ))}
        </dl>
        <Button name="daily-board" onClick={() => setOpen(true)}>
          {boardTitle()}
        </Button>
        <Posting day={day} />
        <ShareLine day={day} words={t("daily.line", { date, score, ustad, count: days || 1 })} />
        {children}
      </section>
      {open && <BoardSheet onClose={() => setOpen(false)} />}
    </>
  );
}
