import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import type { PeekPerson } from "../../lib/protocol";
import { Disc } from "../../room/faces/disc";
import { initial } from "../../room/members";
import { nameAmong } from "../../room/names";
import "./who.css";

/** More would push the form off a small phone. */
const FIRST_SHOWN = 5;

interface Props {
  /** Null until the room has answered. */
  people: PeekPerson[] | null;
  you?: string | null;
  onPick: (member: string) => void;
}

/** Who is in a room, those online first. Each is a button, for someone who is that person on a new browser. */
export function Who({ people, you, onPick }: Props) {
  const [all, setAll] = useState(false);
  if (!people) return <p class="who ui-muted">{t("common.connecting")}</p>;
  const others = people.filter(({ id }) => id !== you).sort((one, other) => +other.online - +one.online);
  const shown = all || others.length <= FIRST_SHOWN + 1 ? others : others.slice(0, FIRST_SHOWN);
  return others.length ? (
    <div class="who">
      {shown.map(({ id, name, colour, face, online }) => (
        <button key={id} type="button" class="button" name="be" data-member={id} onClick={() => onPick(id)}>
          <Disc colour={colour} face={face} look={online && "who-online"}>
            {initial(name)}
          </Disc>
          <bdi translate={false}>{nameAmong(people, id)}</bdi>
          {!online && <span class="sr-only">{t("common.offline")}</span>}
        </button>
      ))}
      {shown !== others && (
        <button type="button" class="button" name="everyone" onClick={() => setAll(true)}>
          {t("doorway.more", { count: others.length - shown.length })}
        </button>
      )}
      {!you && <p class="ui-muted">{t("doorway.pick_name")}</p>}
    </div>
  ) : null;
}
