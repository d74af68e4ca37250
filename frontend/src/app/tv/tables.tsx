import type { ComponentChildren } from "preact";
import { tableNews } from "../../features/tables/list";
import { tableName } from "../../features/tables/name";
import { cardName, rankLabel, ranksInOrder, SUITS, Suit, suitName } from "../../lib/cards/card";
import { t } from "../../lib/i18n";
import type { RulesView, State, TableView } from "../../lib/protocol";
import { CROWN, Icon, ROBOT, TICK } from "../../lib/ui/icon";
import { Avatar, Name } from "../../room/members";
import type { RoomProps } from "../../room/slots";
import { Board } from "../../screens/table/board";
import { Countdown } from "../../screens/table/countdown";
import { ChampionsBanner, winnerAt } from "./winners";
import "./tables.css";

/** With more tables than this, whole rows of cards are too small to read from a sofa. */
const WHOLE_BOARDS = 4;

/** Columns for this many tables, on a screen that is wide and on one that is upright. */
function grid(count: number, seats: number) {
  const wide = count <= 2 ? 1 : count <= 4 ? 2 : count <= 6 || count === 9 ? 3 : 4;
  const upright = count <= 2 ? 1 : count <= 6 ? 2 : 3;
  return { "--wide": wide, "--upright": upright, "--seats": seats };
}

interface TileProps {
  index: number;
  winner?: string;
  status?: ComponentChildren;
  children: ComponentChildren;
}

function Tile({ index, winner, status, children }: TileProps) {
  return (
    <div class="tv-table" data-table={index} data-winner={winner}>
      <div class="tv-table-frame">
        <div class="tv-table-top">
          <h2>{tableName(index)}</h2>
          {status}
        </div>
        {children}
      </div>
    </div>
  );
}

/** How far each suit has got: its lowest and highest cards are all that the next move depends on. */
function Ends({ down, ace }: { down: string[]; ace: RulesView["ace"] }) {
  return (
    <div class="tv-ends">
      {SUITS.map((suit) => {
        const cards = ranksInOrder(ace).map((rank) => rank + suit);
        const played = cards.filter((card) => down.includes(card));
        const ends = played.filter((_, index) => index === 0 || index === played.length - 1);
        const label = ends.map(cardName).join(" – ") || suitName(suit);
        return (
          <p
            key={suit}
            class={`suit-${suit}${ends.length ? " begun" : ""}`}
            role="img"
            aria-label={label}
            data-ends={ends.join(" ")}
          >
            <Suit suit={suit} />
            {played.length === cards.length ? <Icon path={TICK} /> : ends.map(rankLabel).join("–")}
          </p>
        );
      })}
    </div>
  );
}

function Summary({ state, table: { players, winner, play } }: { state: State; table: TableView }) {
  const won = winnerAt(state, players, winner);
  return (
    <div class="tv-summary">
      <ul class="tv-seats">
        {players.map((id, seat) => (
          <li key={id} data-seat={id} aria-current={id === won || seat === play?.turn}>
            <Name state={state} id={id} />
            {id === won ? <Icon path={CROWN} /> : <span>{play?.counts[seat]}</span>}
          </li>
        ))}
      </ul>
      {winner === undefined && <Ends down={play?.down ?? []} ace={(state.round?.rules ?? state.rules).ace} />}
    </div>
  );
}

function Status({ session, state, table }: RoomProps & { table: TableView }) {
  if (table.status !== "playing" || !table.play) return <p>{tableNews(state, table)}</p>;
  return <Countdown session={session} state={state} players={table.players} {...table.play} />;
}

/** Every table of the round at once. */
export function Tables({ session, state }: RoomProps) {
  const tables = state.tables ?? [];
  const whole = tables.length <= WHOLE_BOARDS;
  return (
    <div class="tv-many" data-result={state.phase === "scores" || undefined}>
      <ChampionsBanner state={state} />
      <div
        class={whole ? "tv-tables whole" : "tv-tables"}
        style={grid(tables.length, tables[0]?.players.length ?? 0)}
      >
        {tables.map((table, index) => (
          <Tile
            key={index}
            index={index}
            winner={winnerAt(state, table.players, table.winner)}
            status={!whole && <Status session={session} state={state} table={table} />}
          >
            {whole ? <Board session={session} table={index} /> : <Summary state={state} table={table} />}
          </Tile>
        ))}
      </div>
    </div>
  );
}

/** Who would sit with whom, if the host dealt now. */
export function NextTables({ state }: { state: State }) {
  const { tables = [], table_seats: seats = 0 } = state.next ?? {};
  return (
    <div class="tv-many">
      <p class="tv-next">{t("tv.next_tables")}</p>
      <div class="tv-tables" style={grid(tables.length, seats)}>
        {tables.map((players, index) => (
          <Tile key={index} index={index}>
            <ul class="tv-seats">
              {players.map((id) => (
                <li key={id} data-seat={id}>
                  <Avatar state={state} id={id} />
                  <Name state={state} id={id} />
                </li>
              ))}
              {players.length < seats && (
                <li class="tv-fillers">
                  <Icon path={ROBOT} />
                  {t("common.bots", { count: seats - players.length })}
                </li>
              )}
            </ul>
          </Tile>
        ))}
      </div>
    </div>
  );
}
