// Playing on from a note. It stays inside the replay, so that nobody leaves their room or their call for it.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Card, sortCards } from "../../lib/cards/card";
import { randomHex } from "../../lib/device/random";
import { t, tx } from "../../lib/i18n";
import type { Result, RoundView, State } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { Avatar, addressed, memberOf, Name } from "../../room/members";
import { lowestWins, pointsText } from "../../room/points";
import { seatAt } from "../../room/turns";
import type { Note, Position } from "../engine/calls";
import { startEngine } from "../engine/client";
import { pace } from "../engine/speed";
import { Moment, rulesOf } from "./moment";
import "./play-on.css";

const TURN_MS = 700;

interface Props {
  state: State;
  round: RoundView;
  result: Result;
  note: Note;
  onBack(): void;
}

function usePractice({ state, round, note }: Props, seat: number) {
  const [position, setPosition] = useState<Position>();
  const [shown, setShown] = useState(note.step);
  const asking = useRef(false);
  const rules = rulesOf({ state, round });

  async function begin(): Promise<void> {
    const start = await (await startEngine())?.({ call: "goBack", round, rules, step: note.step });
    setShown(note.step);
    setPosition(start);
  }

  async function play(move: string): Promise<void> {
    if (!position || asking.current) return;
    asking.current = true;
    const levels = round.players.map((id, each) =>
      each === seat ? null : (memberOf(state, id)?.level ?? "pakka"),
    );
    const next = await (await startEngine())?.({
      call: "playOn",
      position,
      rules,
      move,
      levels,
      entropy: randomHex(),
    });
    asking.current = false;
    if (!next || "refused" in next) return;
    setShown(position.moves.length + 1);
    setPosition(next);
  }

  const behind = !position || shown < position.moves.length;
  useEffect(() => void begin(), []);
  useEffect(() => {
    if (!position || !behind) return;
    const timer = setTimeout(() => setShown(shown + 1), TURN_MS * pace());
    return () => clearTimeout(timer);
  }, [position, shown]);
  return { position, shown, now: behind ? undefined : position, begin, play };
}

export function PlayOn(props: Props) {
  const { state, round, result, note, onBack } = props;
  const seat = seatAt(round, note.step);
  const { position, shown, now, begin, play } = usePractice(props, seat);
  const near = useRef<HTMLElement>(null);
  // The button that was pressed is gone, and the keyboard must not fall out of the sheet.
  useLayoutEffect(() => near.current?.focus({ preventScroll: true }), [position]);

  const { moves, chosen } = position ?? round;
  const legal = now?.legal ?? [];
  const unshown = (each: number) =>
    moves.filter((move, step) => step >= shown && move !== "-" && seatAt(round, step) === each).length;
  const score = now?.points?.[seat];
  const winner = now?.winner ?? null;
  const played = { ...round, moves, chosen, timed_out: [], covered: [] };

  return (
    <div class="replay" data-playing-on={winner === null ? "playing" : "over"}>
      <div class="replay-table">
        <Moment state={state} round={played} shown={shown} inviting={legal} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <section class="replay-hands play-on" ref={near} aria-label={t("table.your_cards")} tabIndex={0}>
        <p class="play-on-status" role="status">
          {winner === null ? (
            legal.length > 0 && t("common.your_turn")
          ) : (
            <>
              {winner === seat && addressed(state)
                ? t("replay.you_win_now")
                : tx("replay.wins_now", { name: <Name state={state} id={round.players[winner]} /> })}{" "}
              {t(lowestWins(rulesOf(props)) ? "replay.penalty_now" : "replay.score_now", {
                now: pointsText(score ?? 0, rulesOf(props)),
                before: pointsText(result.points[seat] ?? 0, rulesOf(props)),
              })}
            </>
          )}
        </p>
        <div class="play-on-hand">
          {sortCards(position?.hands[seat] ?? [], rulesOf(props).ace).map((card) => (
            <button
              key={card}
              type="button"
              class={shown === note.step && card === note.better ? "play-on-better" : undefined}
              data-card={card}
              aria-disabled={!legal.includes(card)}
              onClick={() => legal.includes(card) && play(card)}
            >
              <Card card={card} />
            </button>
          ))}
        </div>
        <ul class="play-on-counts">
          {round.players.map(
            (id, each) =>
              each !== seat &&
              position && (
                <li key={id}>
                  <Avatar state={state} id={id} />
                  <Name state={state} id={id} /> <b>{(position.hands[each]?.length ?? 0) + unshown(each)}</b>
                </li>
              ),
          )}
        </ul>
        <div class="button-row">
          {now?.can_pass && (
            <Button name="pass-on" onClick={() => play("-")}>
              {t("table.pass")}
            </Button>
          )}
          {winner !== null && (
            <Button name="play-on-again" onClick={begin}>
              {t("common.try_again")}
            </Button>
          )}
          <Button name="back-to-replay" onClick={onBack}>
            {t("replay.back_to_replay")}
          </Button>
        </div>
        <p class="ui-muted">{t("replay.only_practice")}</p>
      </section>
    </div>
  );
}
