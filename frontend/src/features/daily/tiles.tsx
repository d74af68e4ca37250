import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import type { DailyBoard } from "../../lib/protocol";
import { Button, Link } from "../../lib/ui/button";
import { BoardSheet, boardTitle } from "./board";
import { useToday } from "./dates";
import { firstScore, streak } from "./days";
import { boards, myRooms, useBoards } from "./posting";
import { namer, resultsOn } from "./week";

/** Each costs a connection whenever the home page is shown. */
const ROOMS_READ = 4;

function playersOn(day: string, board: DailyBoard) {
  const nameOf = namer(board);
  return resultsOn(day, board).map(({ member, points }) => ({
    points,
    name: nameOf(member),
    mine: member === board.you,
  }));
}

/** For the home page of someone who has a room, or has played a daily deal. */
export function DailyTiles() {
  const [open, setOpen] = useState(false);
  const today = useToday();
  const rooms = myRooms().slice(0, ROOMS_READ);
  useBoards(rooms, today);
  const read = rooms.map(({ code }) => boards.value[code]).filter((board) => typeof board === "object");
  const players = read.flatMap((board) => playersOn(today, board));
  // They may have played on another phone. A relative who is in two of the rooms is known by their name.
  const score = firstScore(today) ?? players.find((each) => each.mine)?.points;
  const relatives = new Set(players.filter((each) => !each.mine).map((each) => each.name)).size;
  const days = streak(today);
  return (
    <>
      <Link to="/?play=daily">
        {t("home.daily")}{" "}
        <small>{score === undefined ? t("daily.unplayed") : t("daily.you_made", { score })}</small>{" "}
        {days > 0 && <small>{t("daily.in_a_row", { count: days })}</small>}
      </Link>
      <Button name="daily-board" onClick={() => setOpen(true)}>
        {boardTitle()}{" "}
        {read.length > 0 && (
          <small>{relatives ? t("daily.relatives", { count: relatives }) : t("daily.no_relatives")}</small>
        )}
      </Button>
      {open && <BoardSheet onClose={() => setOpen(false)} />}
    </>
  );
}
