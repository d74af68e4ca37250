import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import type { BookRecord } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { CROWN, Icon } from "../../lib/ui/icon";
import { Disc } from "../../room/faces/disc";
import { initial } from "../../room/members";
import { TROPHY } from "../share/trophy";
import { dateText } from "./dates";
import { leadText, type Names, type Person, shownPar } from "./people";
import type { Evening as Shown } from "./tonight";

const SHOWN_AT_FIRST = 10;

export function Trophy() {
  return (
    <svg class="book-trophy" viewBox="0 0 64 64" aria-hidden="true">
      <path d={TROPHY} />
    </svg>
  );
}

export function NameList({ ids, names }: { ids: string[]; names: Names }) {
  return (
    <>
      {ids.map((id, index) => [
        index > 0 && ", ",
        <bdi key={id} translate={false}>
          {names(id)}
        </bdi>,
      ])}
    </>
  );
}

export function AllTime({ people, names, you }: { people: Person[]; names: Names; you: string | null }) {
  const [all, setAll] = useState(false);
  const shown = people.filter((person, index) => all || index < SHOWN_AT_FIRST || person.id === you);
  const widest = Math.max(1, ...people.map((person) => Math.abs(person.lead)));
  return (
    <section>
      <h3>{t("book.all_time")}</h3>
      <p class="book-note">{t("book.par_means")}</p>
      <ol class="book-people">
        {shown.map((person) => (
          <li key={person.id} class={person.id === you ? "book-own" : undefined} data-person={person.id}>
            <span class="book-place">{person.place}</span>
            <Disc colour={person.colour} face={person.face}>
              {initial(person.name)}
            </Disc>
            <bdi translate={false}>{names(person.id)}</bdi>
            <b
              class={person.lead < 0 ? "book-lead behind" : "book-lead"}
              style={{ "--reach": Math.abs(person.lead) / widest }}
            >
              {leadText(person)}
            </b>
            <small>
              {t("book.won_of", { wins: person.wins, rounds: person.rounds })} ·{" "}
              <span>{t("book.evenings_count", { count: person.evenings })}</span> ·{" "}
              <span>{t("book.par_is", { par: shownPar(person) })}</span>
            </small>
          </li>
        ))}
      </ol>
      {shown.length < people.length && (
        <Button look="quiet" name="book-everyone" onClick={() => setAll(true)}>
          {t("common.show_all", { count: people.length })}
        </Button>
      )}
    </section>
  );
}

export function Champions({ people, names }: { people: Person[]; names: Names }) {
  const champions = people
    .filter((person) => person.matches_won)
    .sort((one, other) => other.matches_won - one.matches_won);
  return (
    <section>
      <h3>{t("heading.champions")}</h3>
      {champions.length ? (
        <ul class="book-champions">
          {champions.map(({ id, matches_won }) => (
            <li key={id} data-champion={id}>
              <Trophy />
              <span>
                <bdi translate={false}>{names(id)}</bdi>{" "}
                <small>{t("book.matches", { count: matches_won })}</small>
              </span>
            </li>
          ))}
        </ul>
      ) : (
        <p class="book-note">{t("book.no_champions")}</p>
      )}
    </section>
  );
}

export function Records({ records, names }: { records: BookRecord[]; names: Names }) {
  // A later release may send a kind that this page has no words for.
  const known = records.filter((record) => t(`book_record.${record.kind}`));
  if (!known.length) return null;
  return (
    <section>
      <h3>{t("book.records")}</h3>
      <ul class="book-records">
        {known.map(({ kind, count, member, began }) => (
          <li key={kind} data-record={kind}>
            <b>{count}</b> <span>{t(`book_record.${kind}`)}</span>{" "}
            {member && <bdi translate={false}>{names(member)}</bdi>}{" "}
            {began && <small>{dateText(began)}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Evening({ evening, names }: { evening: Shown; names: Names }) {
  const { began, rounds, people, winners, finished, open } = evening;
  const others = evening.champions?.filter((id) => !winners.includes(id)) ?? [];
  const honour = finished
    ? t("share.champion", { count: winners.length })
    : t(open ? "share.leading" : "heading.evening_winner");
  return (
    <li data-evening={began ?? "undated"}>
      <p>
        <b>{dateText(began)}</b>{" "}
        <small>
          {t("book.rounds_count", { count: rounds })} · {t("book.people_count", { count: people })}
        </small>
      </p>
      {winners.length ? (
        <p class="book-honour">
          {finished ? <Trophy /> : <Icon path={CROWN} />}
          <span>
            {honour}: <NameList ids={winners} names={names} />
          </span>
        </p>
      ) : (
        <p class="book-note">{t(finished ? "book.bot_won" : open ? "book.bot_leads" : "book.no_winner")}</p>
      )}
      {others.length > 0 && (
        <p class="book-note">
          {t("book.match_winner")}: <NameList ids={others} names={names} />
        </p>
      )}
    </li>
  );
}
