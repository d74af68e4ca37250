import { useContext } from "preact/hooks";
import { Finish, nextTimeText } from "../../features/evening/ending";
import { TimeButton } from "../../features/evening/time-button";
import { TimeSheet } from "../../features/evening/time-sheet";
import { SeatChanges } from "../../features/next-deal/changes";
import { Company } from "../../features/next-deal/company";
import { MyPlace } from "../../features/next-deal/my-place";
import { CallNote } from "../../features/privacy/note";
import { PrivacyPage } from "../../features/privacy/page";
import { BookButton } from "../../features/recap/book-button";
import { lastRoundOf } from "../../features/recap/last-round";
import { LoneRound } from "../../features/recap/lone-round";
import {
  DealCheck,
  Gossip,
  NextRules,
  ReplayButton,
  ShareButton,
  SheetButton,
} from "../../features/recap/recap";
import { StartBar } from "../../features/seating/start-bar";
import { TableList, tablesLeft } from "../../features/tables/list";
import { t } from "../../lib/i18n";
import type { RoomProps, Slots } from "../../room/slots";
import { Champion } from "./champion";
import { duellists } from "./duel";
import { Gathering } from "./gathering";
import { RoundResult, Standings } from "./results";
import { Celebration, headline, Winner } from "./winner";
import "../../room/frame.css";
import "./scores.css";

function Foot(room: RoomProps) {
  const { next, match } = room.state;
  return next ? (
    <StartBar {...room} label={match.champions ? t("scores.rematch") : t("scores.next_round")}>
      <SeatChanges {...room} />
      <Gathering {...room} />
      <Finish {...room} look="quiet" />
    </StartBar>
  ) : (
    <p class="start-bar" role="status">
      {tablesLeft(room.state)}
    </p>
  );
}

export function Scores({ session, state, aboveScores, scoresFoot }: RoomProps & Slots) {
  const room = { session, state };
  const lone = useContext(LoneRound);
  // After watching another table to its end, the state's round is that table's.
  const kept = lastRoundOf(session).ended.value?.round;
  const round = !state.next && kept && kept.number === state.round?.number ? kept : state.round;
  if (!round) return null;
  const ended = { ...state, round };
  const recap = { session, ended };
  const nextTime = nextTimeText(state);
  // A champion who was removed leaves none.
  const champions = state.match.champions?.length ? state.match.champions : undefined;
  // Under the banner goes the list that it is about: the round's, or in a duel or at the end the match's.
  const matchFirst = champions || duellists(ended);
  const standings = !lone && (
    <>
      <Standings {...recap} />
      <div class="recap-tools">
        <SheetButton {...recap} />
        <BookButton {...recap} />
      </div>
    </>
  );
  const roundResult = (
    <>
      <RoundResult ended={ended} heading={champions && <h2 id="headline">{headline(ended)}</h2>} />
      <Gossip ended={ended} />
    </>
  );
  return (
    // A crowning starts again from the top, wherever the round's result had been scrolled to.
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <main key={!champions} class="room-between" data-result tabIndex={0}>
      <Celebration ended={ended} />
      <div class="ui-page scores">
        <div class={champions ? "scores-banner scores-final ui-dark" : "scores-banner ui-dark"}>
          {champions ? (
            <Champion ended={ended} champions={champions} />
          ) : (
            <Winner ended={ended} caption={lone} />
          )}
          <div class="scores-at-hand">
            <ReplayButton {...recap} />
            <ShareButton {...recap} name={champions && "share-champion"} />
          </div>
        </div>
        <div class="ui-stack">
          {aboveScores}
          {champions && (nextTime || state.you === state.host) && (
            <TimeButton {...room} TimeSheet={TimeSheet}>
              {nextTime || t("when.set")}
            </TimeButton>
          )}
          {state.tables && !state.next && <TableList {...room} />}
          {matchFirst ? standings : roundResult}
          {state.tables && state.next && <TableList {...room} />}
        </div>
        <div class="ui-stack">
          {matchFirst ? roundResult : standings}
          <MyPlace {...room} />
          <DealCheck {...recap} />
          <NextRules {...room} />
          {state.next && state.seating && <Company {...room} />}
          {state.mode === "door" && <CallNote PrivacyPage={PrivacyPage} />}
        </div>
      </div>
      {scoresFoot ?? <Foot {...room} />}
    </main>
  );
}
