import type { ComponentChildren, ComponentType } from "preact";
import { useRef, useState } from "preact/hooks";
import { TimeButton, type TimeSheetPart } from "../../features/evening/time-button";
import { RulesNotice } from "../../features/house-rules/notice";
import { isStandard } from "../../features/house-rules/options";
import { RulesSummary } from "../../features/house-rules/summary";
import { Invite } from "../../features/invite/invite";
import { MyPlace } from "../../features/next-deal/my-place";
import { CallNote } from "../../features/privacy/note";
import { addBot, BotLevel } from "../../features/seating/bots";
import { couldBeTwo, JustTwo } from "../../features/seating/just-two";
import { StartBar } from "../../features/seating/start-bar";
import { t } from "../../lib/i18n";
import type { Session } from "../../lib/net/session";
import { MAX_SEATS, type State } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { Icon, PLUS } from "../../lib/ui/icon";
import { Avatar, Name, standing } from "../../room/members";
import type { RoomProps } from "../../room/slots";
import { comingStart } from "../../room/when";
import "../../room/frame.css";
import "./lobby.css";

const CHAIRS_IN_A_ROW = 4;

function Chairs({ session, state, seats, adding }: RoomProps & { seats: string[]; adding: boolean }) {
  // Empty chairs only finish a row, to leave the rules and the invitation in sight.
  const empty = (MAX_SEATS - seats.length - Number(adding)) % CHAIRS_IN_A_ROW;
  return (
    <ul class="lobby-chairs ui-cloth ui-dark" aria-label={t("common.players")}>
      {seats.map((id) => (
        <li key={id} data-seat={id}>
          <Avatar state={state} id={id} />
          <Name state={state} id={id} />
          <small>{standing(state, id)}</small>
        </li>
      ))}
      {adding && (
        <li key="add">
          <button type="button" name="add-bot" onClick={() => addBot(session)}>
            <span class="avatar">
              <Icon path={PLUS} />
            </span>
            {t("seating.add_bot")}
          </button>
        </li>
      )}
      {Array.from({ length: empty }, (_, index) => (
        <li key={index} aria-hidden="true">
          <span class="avatar empty" />
        </li>
      ))}
      {adding && couldBeTwo(state) && (
        <li key="two" class="lobby-two">
          <JustTwo session={session} state={state} />
        </li>
      )}
    </ul>
  );
}

interface Props extends RoomProps {
  /** What is left of the round before. */
  earlier: ComponentChildren;
  beforeDeal: ComponentChildren;
  onPractise: () => void;
  /** For those who are not in a chair, once that bundle is here. */
  added?: Record<"Company" | "SeatChanges", ComponentType<RoomProps>> & {
    Missing: ComponentType<{ state: State; ids: string[] }>;
  };
  /** These come with the menu, in another bundle. */
  TimeSheet: TimeSheetPart;
  RulesEditor: ComponentType<{ session: Session; onClose: () => void }>;
  PrivacyPage: ComponentType;
  BoardSheet: ComponentType<{ code: string; onClose: () => void }>;
}

export function Lobby({
  earlier,
  beforeDeal,
  onPractise,
  TimeSheet,
  added,
  RulesEditor,
  PrivacyPage,
  BoardSheet,
  ...room
}: Props) {
  const { session, state } = room;
  const [editing, setEditing] = useState(false);
  const [atBoard, setAtBoard] = useState(false);
  const rulesSeen = useRef(new Set<string>()).current.add(JSON.stringify(state.rules));
  const hosting = state.you === state.host;
  const seats = state.next?.seats;
  const adding = hosting && !!seats && seats.length < MAX_SEATS;
  const missing = state.members.filter((each) => !(each.online || each.bot || each.left || each.becomes));
  const early = (comingStart(state.when, session.now()) ?? 0) > session.now();
  const waiting = early || missing.length > 0 || !state.can_start || !state.next?.enough_players;
  const untilTheDeal = (
    <>
      {" "}
      <TimeButton {...room} TimeSheet={TimeSheet} />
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
          {seats && <Chairs {...room} seats={seats} adding={adding} />}
          {added && <added.Company {...room} />}
          <MyPlace {...room} />
          {earlier}
          {added && missing.length > 0 && <added.Missing state={state} ids={missing.map(({ id }) => id)} />}
          {!invitesFirst && untilTheDeal}
          <div class="ui-panel lobby-rules">
            {hosting && (
              <Button name="house-rules" onClick={() => setEditing(true)}>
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
            <Button look="quiet" name="daily-board" onClick={() => setAtBoard(true)}>
              {t("common.daily_board")}
            </Button>
          )}
          {state.mode === "door" && <CallNote PrivacyPage={PrivacyPage} />}
        </div>
        {adding && (
          <div class="ui-panel">
            <BotLevel />
          </div>
        )}
      </div>
      <StartBar {...room} label={t("lobby.start")}>
        {added && <added.SeatChanges {...room} />}
        {beforeDeal}
      </StartBar>
      {editing && hosting && <RulesEditor session={session} onClose={() => setEditing(false)} />}
      {atBoard && <BoardSheet code={state.room} onClose={() => setAtBoard(false)} />}
    </main>
  );
}
