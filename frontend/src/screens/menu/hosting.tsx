import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Finish } from "../../features/evening/ending";
import { ModeChoice } from "../../features/mode/choice";
import { t } from "../../lib/i18n";
import type { Command } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { confirm } from "../../lib/ui/confirm";
import { Switch } from "../../lib/ui/switch";
import { act } from "../../room/act";
import type { RoomProps } from "../../room/slots";

type Props = RoomProps & { onDone: () => void };

export function Pause({ session, state, onDone }: Props) {
  const action = state.room_phase === "paused" ? "resume" : "pause";
  return (
    <Button name="pause" onClick={async () => (await act(session, { action })) && onDone()}>
      {t(`common.${action}`)}
    </Button>
  );
}

/** The ways to end the round that is in play, or else the match. */
export function Endings({ session, state, onDone }: Props) {
  const round = state.next ? null : state.round;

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

  return round ? (
    <Button name="abandon" onClick={() => abandon(round.number)}>
      {t("menu.abandon")}
    </Button>
  ) : (
    <>
      <Finish session={session} state={state} onDone={onDone} />
      {state.match.played > 0 && (
        <Button name="new-match" onClick={newMatch}>
          {t("menu.new_match")}
        </Button>
      )}
    </>
  );
}

/** The host's controls over an online room as a whole. */
export function Hosting({ children, ...props }: Props & { children: ComponentChildren }) {
  const { session, state } = props;
  // A refused switch is put back only by drawing it again.
  const [, redraw] = useState({});
  const change = (command: Command) => act(session, command).then(() => redraw({}));
  if (state.you !== state.host) return <p>{t("error.not_host")}</p>;
  return (
    <>
      {state.you !== state.owner && <p>{t("menu.standing_in")}</p>}
      <Endings {...props} />
      <Switch
        name="lock"
        label={t("menu.lock")}
        on={!!state.locked}
        onChange={(locked) => change({ action: "lock", locked })}
      />
      <ModeChoice mode={state.mode} onChange={(mode) => change({ action: "setMode", mode })} />
      {children}
    </>
  );
}
