import type { ComponentChildren, ComponentType } from "preact";
import { useRef, useState } from "preact/hooks";
import { TimeButton } from "../../features/evening/time-button";
import { RulesNotice } from "../../features/house-rules/notice";
import { isStandard } from "../../features/house-rules/options";
import { RulesSummary } from "../../features/house-rules/summary";
import { Invite } from "../../features/invite/invite";
import { MyPlace } from "../../features/next-deal/my-place";
import { StartBar } from "../../features/seating/start-bar";
import { t } from "../../lib/i18n";
import type { State } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import type { RoomProps } from "../../room/slots";
import { comingStart } from "../../room/when";
import { Chairs } from "./chairs";
import type { LobbySheetProps, Opened } from "./sheets";
import "../../room/frame.css";
import "./lobby.css";

interface Props extends RoomProps {
  /** What is left of the round before. */
  earlier: ComponentChildren;
  beforeDeal: ComponentChildren;
  onPractise: () => void;
  /** For those who are not in a chair, once that bundle is here. */
  added?: Record<"Company" | "SeatChanges" | "SeatingOffer", ComponentType<RoomProps>> & {
    Missing: ComponentType<{ state: State; ids: string[] }>;
  };
  Sheet: ComponentType<LobbySheetProps>;
}

export function Lobby({ earlier, beforeDeal, onPractise, added, Sheet, ...room }: Props) {
  const { session, state } = room;
  const [opened, open] = useState<Opened>();
  const rulesSeen = useRef(new Set<string>()).current.add(JSON.stringify(state.rules));
  const hosting = state.you === state.host;
  const seats = state.next?.seats;
  const missing = state.members.filter((each) => !(each.online || each.bot || each.left || each.becomes));
  const early = (comingStart(state.when, session.now()) ?? 0) > session.now();
  const waiting = early || missing.length > 0 || !state.can_start || !state.next?.enough_players;
  const untilTheDeal = (
    <>
      <TimeButton {...room} onClick={() => open("time")} />
      {session.online && state.next && waiting && (
        <Button look="quiet" name="practise" onClick={onPractise}>
          {t("practice.offer")}
        </Button>
      )}
    </>
  );
  // In a new room the one thing to do is to invite people.
  const invitesFirst = !(state.round || state.when);
  return (
    <main class="room-between">
      <div class="ui-page lobby">
        <div class="ui-stack">
          {seats && <Chairs {...room} seats={seats} onOpen={open} />}
          {added && <added.Company {...room} />}
          {added && <added.SeatChanges {...room} />}
          <MyPlace {...room} />
          {earlier}
          {added && missing.length > 0 && <added.Missing state={state} ids={missing.map(({ id }) => id)} />}
          {!invitesFirst && untilTheDeal}
          <div class="ui-panel lobby-rules">
            {hosting && (
              <Button name="house-rules" onClick={() => open("rules")}>
                {t("lobby.change_rules")}
              </Button>
            )}
            {isStandard(state.rules) ? <b>{t("rules.standard")}</b> : <RulesSummary session={session} />}
            {rulesSeen.size > 1 && !hosting && <RulesNotice state={state} />}
          </div>
        </div>
        <div class="ui-stack">
          {session.online && (
            <section class="ui-panel lobby-invite">
              {state.locked ? (
                <p class="ui-problem">{t("error.room_locked")}</p>
              ) : (
                <h2>{t("lobby.invite")}</h2>
              )}
              <Invite state={state} withQr={state.mode === "saath"} />
            </section>
          )}
          {invitesFirst && untilTheDeal}
          {session.online && (
            <Button look="quiet" name="daily-board" onClick={() => open("board")}>
              {t("common.daily_board")}
            </Button>
          )}
        </div>
      </div>
      <StartBar {...room} label={t("lobby.start")}>
        {added && <added.SeatingOffer {...room} />}
        {beforeDeal}
      </StartBar>
      {opened && <Sheet {...room} opened={opened} onClose={() => open(undefined)} />}
    </main>
  );
}
