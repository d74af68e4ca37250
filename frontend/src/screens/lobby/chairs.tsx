import { addBot } from "../../features/seating/add-bot";
import { couldBeTwo, JustTwo } from "../../features/seating/just-two";
import { t } from "../../lib/i18n";
import { MAX_SEATS } from "../../lib/protocol";
import { Icon, PLUS } from "../../lib/ui/icon";
import { Avatar, memberOf, Name, standing } from "../../room/members";
import { savedProfile } from "../../room/memory";
import type { RoomProps } from "../../room/slots";
import type { Opened } from "./sheets";

const CHAIRS_IN_A_ROW = 4;

type Props = RoomProps & { onOpen: (sheet: Opened) => void };

/** A bot's leads the host to its level. A guest's own offers a face, until they choose one or their letter. */
function Chair({ state, id, onOpen }: Props & { id: string }) {
  const { bot, face } = memberOf(state, id) ?? {};
  const hosting = state.you === state.host;
  const faceless = id === state.you && !hosting && !face && savedProfile().face !== "";
  const sitter = (
    <>
      <Avatar state={state} id={id} />
      <Name state={state} id={id} />
      <small>{faceless ? t("doorway.choose_face") : standing(state, id)}</small>
    </>
  );
  return (
    <li data-seat={id}>
      {faceless || (bot && hosting) ? (
        <button
          type="button"
          name={bot ? "bot" : "my-face"}
          onClick={() => onOpen(bot ? { bot: id } : "face")}
        >
          {sitter}
        </button>
      ) : (
        sitter
      )}
    </li>
  );
}

export function Chairs({ seats, ...props }: Props & { seats: string[] }) {
  const { session, state } = props;
  const adding = state.you === state.host && seats.length < MAX_SEATS;
  // Empty chairs only finish a row, to leave the rules and the invitation in sight.
  const empty = (MAX_SEATS - seats.length - Number(adding)) % CHAIRS_IN_A_ROW;
  return (
    <ul class="lobby-chairs ui-cloth ui-dark" aria-label={t("common.players")}>
      {seats.map((id) => (
        <Chair key={id} id={id} {...props} />
      ))}
      {adding && (
        <li key="add">
          <button type="button" name="add-bot" onClick={() => addBot(props)}>
            <span class="avatar">
              <Icon path={PLUS} />
            </span>
            {t("seating.add_bot")}
          </button>
        </li>
      )}
      {Array.from({ length: empty }, (_, index) => (
        <li key={index} aria-hidden="true">
          <span class="avatar empty" />
        </li>
      ))}
      {adding && couldBeTwo(state) && (
        <li key="two" class="lobby-two">
          <JustTwo session={session} state={state} />
        </li>
      )}
    </ul>
  );
}
