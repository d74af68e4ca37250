import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { Button } from "../../lib/ui/button";
import type { RoomProps } from "../../room/slots";
import { Time } from "../../room/time";
import { comingStart } from "../../room/when";

const CALENDAR = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";

export type TimeSheetPart = ComponentType<RoomProps & { onClose: () => void }>;

interface Props extends RoomProps {
  /** It comes with the menu, in another bundle. */
  TimeSheet: TimeSheetPart;
  /** Said in place of the coming time. */
  children?: ComponentChildren;
}

/** The room's time, which leads to the calendar. With none, the host is offered to set one. */
export function TimeButton({ session, state, TimeSheet, children }: Props) {
  const [open, setOpen] = useState(false);
  const isSet = comingStart(state.when, session.now());
  return (
    <>
      {session.online && state.next && (isSet || state.you === state.host) && (
        <Button name="time" icon={CALENDAR} onClick={() => setOpen(true)}>
          {children || (isSet ? <Time when={state.when} clock={session} /> : t("when.set"))}
        </Button>
      )}
      {open && state.next && <TimeSheet session={session} state={state} onClose={() => setOpen(false)} />}
    </>
  );
}
