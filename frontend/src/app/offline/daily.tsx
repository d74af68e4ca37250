// Today's deal. It has no hint and no undo, so that scores compare.

import { useLayoutEffect } from "preact/hooks";
import { Coach } from "../../features/coach/hint";
import { firstScore, noteTry, today } from "../../features/daily/days";
import { dateText, Summary } from "../../features/daily/summary";
import type { LocalGame, Plan } from "../../features/engine/local-game";
import { useRecord } from "../../features/record/keep";
import { t } from "../../lib/i18n";
import type { Session } from "../../lib/net/session";
import { Button, Link } from "../../lib/ui/button";
import { act } from "../../room/act";
import type { Slots } from "../../room/slots";
import { playedBy } from "../../room/turns";
import { me } from "./plans";

export function dailyPlan(): Plan {
  return { key: "offline.daily", lineup: { people: [me()], day: today() } };
}

export function useDaily(game: LocalGame, session: Session): Slots {
  const state = session.state.value;
  const daily = game.facts.value?.daily;
  const round = state?.round;
  const seat = round?.players.indexOf(state?.you ?? "") ?? -1;
  const scored = round?.result?.points[seat];
  useRecord(state, false);
  useLayoutEffect(() => {
    if (daily && scored !== undefined) noteTry(daily.day, scored);
  }, [daily?.day, scored]);
  if (!daily || !round) return {};
  const opening = firstScore(daily.day) === undefined ? "daily.first_try" : "daily.practice";
  return {
    aboveHand: !playedBy(round, seat).length && <Coach>{t(opening, { date: dateText(daily.day) })}</Coach>,
    aboveScores: scored !== undefined && <Summary {...daily} scored={scored} />,
    scoresFoot: (
      <div class="start-bar">
        <div class="button-row offline-foot">
          <Button name="try-again" onClick={() => act(session, { action: "start" })}>
            {t("common.play_again")}
          </Button>
          <Link to="/">{t("common.home")}</Link>
        </div>
      </div>
    ),
  };
}
