import { t } from "../../lib/i18n";
import { Button } from "../../lib/ui/button";
import type { RoomProps } from "../../room/slots";
import { Time } from "../../room/time";
import { comingStart } from "../../room/when";

const CALENDAR = "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5";

interface Props extends RoomProps {
  onClick: () => void;
  /** Said in place of the coming time. */
  label?: string;
}

/** The room's time, which leads to the calendar. With none, the host is offered to set one. */
export function TimeButton({ session, state, onClick, label }: Props) {
  const isSet = comingStart(state.when, session.now());
  return session.online && state.next && (isSet || state.you === state.host) ? (
    <Button name="time" icon={CALENDAR} onClick={onClick}>
      {label || (isSet ? <Time when={state.when} clock={session} /> : t("when.set"))}
    </Button>
  ) : null;
}
