import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { BEST_DAYS, type DailyBoard, type LastWeek as Standings } from "../../lib/protocol";
import { SHARE } from "../../lib/ui/arrows";
import { Button } from "../../lib/ui/button";
import { before } from "../../room/days";
import type { Poster } from "../share/poster";
import { SharePoster } from "../share/sheet";
import { LastWeek, Points } from "./brief";
import { dateText, TODAYS_ADDRESS } from "./dates";
import { inLine, listed, namer, scoreText } from "./results";
import { ShareLine } from "./share";

interface Props {
  board: DailyBoard;
  /** The room's. */
  title?: string;
}

function weekPoster({ board, title }: Props, { monday, closed, leaders, standings }: Standings): Poster {
  const nameOf = namer(board);
  const figures = standings.map(scoreText);
  return {
    heading: title ?? t("common.badam_satti"),
    honour: t(closed ? "daily.weeks_winner" : "share.leading"),
    winners: leaders.map(nameOf),
    rows: standings.map((each) => ({
      place: leaders.includes(each.member) ? 1 : figures.indexOf(scoreText(each)) + 1,
      name: nameOf(each.member),
      colour: board.colours[each.member] ?? "",
      face: board.faces[each.member],
      figure: scoreText(each),
    })),
    caption: t("daily.name"),
    date: `${dateText(monday)} – ${dateText(before(monday, -6))}`,
    path: TODAYS_ADDRESS,
  };
}

function ShareWeek({ name, week, ...props }: Props & { name: string; week: Standings }) {
  const [open, setOpen] = useState(false);
  if (!week.leaders.length) return null;
  const label = t(name === "share-week" ? "daily.share_week" : "daily.share_last_week");
  return (
    <>
      <Button name={name} icon={SHARE} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <SharePoster title={label} make={() => weekPoster(props, week)} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

export function Week({ board }: Props) {
  const nameOf = namer(board);
  return (
    <>
      <LastWeek board={board} />
      {board.week.length ? (
        <table class="daily-week">
          <thead>
            <tr>
              <th scope="col">{t("daily.week")}</th>
              <th scope="col">{t("daily.days_played")}</th>
              <th scope="col">{t("daily.best_days", { days: BEST_DAYS })}</th>
            </tr>
          </thead>
          <tbody>
            {board.week.map(({ member, days, points, margin }) => (
              <tr key={member} data-member={member} class={member === board.you ? "mine" : undefined}>
                <th scope="row">
                  <bdi>{nameOf(member)}</bdi>{" "}
                  {board.leaders.includes(member) && (
                    <small>{t(board.leaders.length > 1 ? "daily.level_lead" : "daily.leads")}</small>
                  )}
                </th>
                <td>{days}</td>
                <td>
                  <Points points={points} margin={margin} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p>{t("daily.nobody")}</p>
      )}
    </>
  );
}

function leadText(board: DailyBoard): string {
  const [first] = board.week;
  const names = listed(board.leaders.map(namer(board)).map(inLine));
  return first && names ? `${t("daily.leader", { names, points: first.points })} ` : "";
}

/** Each week as a picture, and as a line the latest day that anyone has played. */
export function ShareBoard(props: Props) {
  const { board } = props;
  const { monday, leaders, week: standings, last_week } = board;
  const nameOf = namer(board);
  const latest = board.days.find((each) => each.results.length);
  const scores = listed(
    latest?.results.map((each) => `${inLine(nameOf(each.member))} ${scoreText(each)}`) ?? [],
  );
  return (
    <>
      <div class="button-row daily-pictures">
        <ShareWeek {...props} name="share-week" week={{ monday, leaders, standings, closed: false }} />
        {last_week && <ShareWeek {...props} name="share-last-week" week={last_week} />}
      </div>
      {latest && (
        <ShareLine
          day={latest.day}
          words={t("daily.board_line", { date: dateText(latest.day), scores, lead: leadText(board) })}
        />
      )}
    </>
  );
}
