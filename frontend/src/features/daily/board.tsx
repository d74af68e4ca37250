import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import type { DailyBoard } from "../../lib/protocol";
import { Link } from "../../lib/ui/button";
import { Choice } from "../../lib/ui/choice";
import { CROWN, Icon } from "../../lib/ui/icon";
import { Sheet } from "../../lib/ui/sheet";
import { Switch } from "../../lib/ui/switch";
import { inked } from "../../room/names";
import { Agreement, mustAsk } from "./agreement";
import { dateText, useToday } from "./dates";
import { dayAddress, firstScore, openDays } from "./days";
import { boards, myRooms, useBoards } from "./posting";
import { agree, agreed } from "./tries";
import { namer, resultsOn, ShareBoard, Week } from "./week";
import "./board.css";

function Day({ day, board }: { day: string; board?: DailyBoard }) {
  const results = resultsOn(day, board);
  const nameOf = board && namer(board);
  const score = firstScore(day);
  const onBoard = results.some(({ member }) => member === board?.you);
  return (
    <li data-day={day}>
      <div>
        <h3>{dateText(day)}</h3>
        <ul>
          {results.map(({ member, points, won }) => (
            <li key={member} data-member={member}>
              <bdi>{nameOf?.(member)}</bdi> <b>{points}</b>
              {won && (
                <span role="img" aria-label={t("daily.won")}>
                  <Icon path={CROWN} />
                </span>
              )}
            </li>
          ))}
          {score !== undefined && !onBoard && <li class="ui-muted">{t("daily.you_made", { score })}</li>}
        </ul>
      </div>
      {score === undefined && !onBoard && <Link to={dayAddress(day)}>{t("daily.play")}</Link>}
    </li>
  );
}

export const boardTitle = () => t(myRooms().length ? "common.daily_board" : "daily.open_days");

/** The open days, with one room's results. Unless it is given the room, it offers each that this browser is in. */
export function BoardSheet({ code, onClose }: { code?: string; onClose: () => void }) {
  const rooms = myRooms().filter((each) => !code || each.code === code);
  const [chosen, choose] = useState(rooms[0]?.code ?? "");
  const today = useToday();
  useBoards(
    rooms.filter((each) => each.code === chosen),
    today,
  );
  const found = rooms.length ? (boards.value[chosen] ?? "loading") : "no_room";
  const board = typeof found === "string" ? undefined : found;
  return (
    <Sheet title={boardTitle()} onClose={onClose}>
      {rooms.length > 1 && (
        <Choice
          legend={t("home.recent")}
          value={chosen}
          onChange={choose}
          options={rooms.map(({ code, title, others, name }) => [
            code,
            <bdi key={code}>{(title ? [title] : [...others, name]).map(inked).join(", ")}</bdi>,
          ])}
        />
      )}
      {mustAsk() && <Agreement />}
      {typeof found === "string" ? (
        <p data-board={found}>{t(`daily.board_${found}`)}</p>
      ) : (
        <Week board={found} />
      )}
      <ol class="daily-days">
        {openDays(today).map((day) => (
          <Day key={day} day={day} board={board} />
        ))}
      </ol>
      {board && <ShareBoard board={board} />}
      {agreed() !== null && (
        <Switch name="daily-post" label={t("daily.post")} on={!!agreed()} onChange={agree} />
      )}
    </Sheet>
  );
}
