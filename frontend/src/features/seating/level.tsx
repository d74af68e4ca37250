import { t } from "../../lib/i18n";
import { LEVELS, type Level, type MemberView } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { Choice } from "../../lib/ui/choice";
import { Sheet } from "../../lib/ui/sheet";
import { act } from "../../room/act";
import { memberOf, Name, stars } from "../../room/members";
import type { RoomProps } from "../../room/slots";

interface Props {
  legend: string;
  level: Level;
  onChange: (level: Level) => void;
}

/** Each level over the stars that its bots wear. */
export function LevelChoice({ legend, level, onChange }: Props) {
  return (
    <Choice
      legend={legend}
      look="choice-pills choice-even"
      value={level}
      onChange={onChange}
      options={LEVELS.map((each) => [
        each,
        <span key={each}>
          {t(`level.${each}`)}
          <small aria-hidden="true">{stars(each)}</small>
        </span>,
      ])}
    />
  );
}

/** For the host, between rounds. */
export function BotLevel({ session, state, member }: RoomProps & { member: MemberView }) {
  return member.level && state.next ? (
    <LevelChoice
      legend={t("seating.bot_level")}
      level={member.level}
      onChange={(level) => act(session, { action: "setLevel", member: member.id, level })}
    />
  ) : null;
}

export function BotSheet({ id, onClose, ...room }: RoomProps & { id: string; onClose: () => void }) {
  const member = memberOf(room.state, id);
  if (!member || member.left) return null;
  return (
    <Sheet title={<Name state={room.state} id={id} />} onClose={onClose}>
      <BotLevel {...room} member={member} />
      <div class="button-row">
        <Button
          name="remove"
          onClick={async () => (await act(room.session, { action: "remove", member: id })) && onClose()}
        >
          {t("menu.remove")}
        </Button>
        <Button look="primary" name="done" onClick={onClose}>
          {t("common.close")}
        </Button>
      </div>
    </Sheet>
  );
}
