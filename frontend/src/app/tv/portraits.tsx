import type { ComponentChild } from "preact";
import { TROPHY } from "../../features/share/trophy";
import { t } from "../../lib/i18n";
import { Fitted } from "./fitted";
import "./portraits.css";

/** As many as there can be tables, each of whose winners may tie. */
const MOST_SHOWN = 12;

interface Portrait {
  id: string;
  name: string;
  face: ComponentChild;
  /** Where they won. */
  table?: string;
}

/** People to honour, as large as their number allows. */
export function Portraits({ people, most = MOST_SHOWN }: { people: Portrait[]; most?: number }) {
  const shown = people.slice(0, most);
  return (
    <>
      <div class="tv-portraits">
        <ul class="tv-faces" style={{ "--count": shown.length }}>
          {shown.map(({ id, name, face, table }) => (
            <li key={id + table} data-winner={table && id}>
              <div>
                {table && <small>{table}</small>}
                {face}
                <Fitted text={name} />
              </div>
            </li>
          ))}
        </ul>
      </div>
      {people.length > most && <p>{t("share.and_more", { count: people.length - most })}</p>}
    </>
  );
}

export function ChampionHeading({ count }: { count: number }) {
  return (
    <h2 class="tv-honour">
      <svg viewBox="0 0 64 64" aria-hidden="true">
        <path d={TROPHY} />
      </svg>
      {t("share.champion", { count })}
    </h2>
  );
}
