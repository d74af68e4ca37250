import { useState } from "preact/hooks";
import { Finish } from "../../features/evening/ending";
import { ModeChoice } from "../../features/mode/choice";
import { t } from "../../lib/i18n";
import type { Command } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { confirm } from "../../lib/ui/confirm";
import { Switch } from "../../lib/ui/switch";
import { act } from "../../room/act";
import { addressed } from "../../room/members";
import type { RoomProps } from "../../room/slots";

/** The host's controls over the room as a whole. */
export function Hosting({
  session,
  state,
  onDone,
  onOpen,
}: RoomProps & { onDone: () => void; onOpen: (page: "house_rules" | "own_room") => void }) {
  const round = state.next ? null : state.round;
  const paused = state.room_phase === "paused";
  const owning = state.you === state.owner;

  // A refused switch is put back only by drawing it again.
  const [, redraw] = useState({});
  const change = (command: Command) => act(session, command).then(() => redraw({}));

  async function pause() {
    if (await act(session, { action: paused ? "resume" : "pause" })) onDone();
  }

  async function abandon(number: number) {
    const text = t(state.tables ? "menu.abandon_tables_means" : "menu.abandon_means");
    const sure = await confirm({ title: t("menu.abandon_ask"), text, yes: t("menu.abandon") });
    if (sure && (await act(session, { action: "abandon", round: number }))) onDone();
  }

  async function newMatch() {
    const sure = await confirm({
      title: t("menu.new_match_ask"),
      text: t("menu.new_match_means"),
      yes: t("menu.new_match"),
    });
    if (sure && (await act(session, { action: "newMatch" }))) onDone();
  }

  return (
    <section class="ui-stack">
      <h3>{t(!addressed(state) ? "menu.this_game" : owning ? "menu.hosting" : "menu.standing_in")}</h3>
      <div class="button-row">
        {round ? (
          <>
            <Button name="pause" onClick={pause}>
              {paused ? t("common.resume") : t("common.pause")}
            </Button>
            <Button name="abandon" onClick={() => abandon(round.number)}>
              {t("menu.abandon")}
            </Button>
          </>
        ) : (
          <>
            <Button name="house-rules" onClick={() => onOpen("house_rules")}>
              {t("common.house_rules")}
            </Button>
            <Finish session={session} state={state} onDone={onDone} />
            {state.match.played > 0 && (
              <Button name="new-match" onClick={newMatch}>
                {t("menu.new_match")}
              </Button>
            )}
          </>
        )}
        {session.online && owning && (
          <Button name="own-room" onClick={() => onOpen("own_room")}>
            {t("menu.own_room")}
          </Button>
        )}
      </div>
      {session.online && (
        <>
          <Switch
            name="lock"
            label={t("menu.lock")}
            on={!!state.locked}
            onChange={(locked) => change({ action: "lock", locked })}
          />
          <ModeChoice mode={state.mode} onChange={(mode) => change({ action: "setMode", mode })} />
        </>
      )}
    </section>
  );
}
