import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { inWebView } from "../../lib/device/web-view";
import { t } from "../../lib/i18n";
import type { State } from "../../lib/protocol";
import { SAVE, SHARE } from "../../lib/ui/arrows";
import { Button } from "../../lib/ui/button";
import { Sheet } from "../../lib/ui/sheet";
import { useFetched } from "../../room/fetched";
import type { RoomProps } from "../../room/slots";
import { resultsKey } from "../../room/standings";
import { ToChrome } from "../moving/to-chrome";
import { headingFor, type Poster } from "../share/poster";
import { SharePoster } from "../share/sheet";
import { dateText } from "./dates";
import { type CsvFile, eveningsFile, peopleFile, saveFile } from "./files";
import { fetchBook, type Pages, withEarlierEvenings, withEveryEvening } from "./pages";
import { AllTime, Champions, Evening, NameList, Records, Trophy } from "./parts";
import { leadText, type Names, namesIn, placed } from "./people";
import { withLeaders } from "./tonight";
import "./book.css";

/** Longer than this, the leaders' names are set smaller. */
const LONG_NAMES = 14;

function Cover({ state, children }: { state: State; children: ComponentChildren }) {
  return (
    <section class="book-cover ui-dark">
      <p class="book-title">
        <bdi>{headingFor(state)}</bdi>
      </p>
      <Trophy />
      {children}
    </section>
  );
}

interface EveningsProps extends RoomProps {
  book: Pages;
  names: Names;
  save: (file: CsvFile) => void;
}

function Evenings({ session, state, book, names, save }: EveningsProps) {
  const [paged, setPaged] = useState<Pages>();
  const [step, setStep] = useState<"fetching" | "failed">();
  const shown = paged ?? book;
  // A round has ended, so the first page is new.
  useEffect(() => setPaged(undefined), [book]);

  async function fetchMore(fetch: typeof withEarlierEvenings, use: (found: Pages) => void): Promise<void> {
    if (step === "fetching") return;
    setStep("fetching");
    const found = await fetch(session, shown);
    setStep(found ? undefined : "failed");
    if (found) use(found);
  }

  return (
    <section class="book-wide" aria-busy={step === "fetching"}>
      <h3>{t("heading.evenings")}</h3>
      <ol class="book-evenings">
        {withLeaders(shown.evenings, state).map((evening) => (
          <Evening key={evening.began} evening={evening} names={names} />
        ))}
      </ol>
      {step === "failed" && (
        <p class="ui-problem" role="alert">
          {t("book.failed")}
        </p>
      )}
      <div class="button-row">
        {shown.more && (
          <Button name="earlier-evenings" onClick={() => fetchMore(withEarlierEvenings, setPaged)}>
            {t("book.earlier")}
          </Button>
        )}
        <Button
          name="save-evenings"
          icon={SAVE}
          onClick={() =>
            fetchMore(withEveryEvening, (whole) =>
              save(eveningsFile(withLeaders(whole.evenings, state), names)),
            )
          }
        >
          {t("book.save_evenings")}
        </Button>
      </div>
    </section>
  );
}

function Contents({ session, state, book }: RoomProps & { book: Pages }) {
  const [sharing, setSharing] = useState(false);
  const [unsaved, setUnsaved] = useState<CsvFile>();
  const save = inWebView() ? setUnsaved : saveFile;
  const people = placed(book.people);
  const names = namesIn(state, people);
  const crowned = book.evenings.find(({ finished, winners }) => finished && winners.length);
  const leaders = crowned?.winners ?? people.filter(({ place }) => place === 1).map(({ id }) => id);
  const honour = crowned
    ? `${t("share.champion", { count: leaders.length })} · ${dateText(crowned.began)}`
    : t("book.top");
  const poster = (): Poster => ({
    heading: headingFor(state),
    honour: t("book.top"),
    rows: people.map((person) => ({ ...person, name: names(person.id), figure: leadText(person) })),
    caption: t("book.poster_caption"),
  });
  return (
    <>
      <div class="book" data-book>
        <Cover state={state}>
          <h3 class={leaders.map(names).join().length > LONG_NAMES ? "book-long" : undefined}>
            <small>{honour}</small> <NameList ids={leaders} names={names} />
          </h3>
          <Button name="share-book" icon={SHARE} onClick={() => setSharing(true)}>
            {t("book.share_book")}
          </Button>
        </Cover>
        <div class="book-honours">
          <Champions people={people} names={names} />
          <Records records={book.records} names={names} />
        </div>
        <div class="book-standings">
          <AllTime people={people} names={names} you={state.you} />
          <Button name="save-standings" icon={SAVE} onClick={() => save(peopleFile(people, names))}>
            {t("book.save_people")}
          </Button>
        </div>
        <Evenings session={session} state={state} book={book} names={names} save={save} />
      </div>
      {unsaved && (
        <ToChrome session={session} state={state} text={unsaved.csv} onClose={() => setUnsaved(undefined)} />
      )}
      {sharing && (
        <SharePoster title={t("book.share_book")} make={poster} onClose={() => setSharing(false)} />
      )}
    </>
  );
}

export function Book({ session, state, onClose }: RoomProps & { onClose: () => void }) {
  const { value: book, failed, retry } = useFetched(() => fetchBook(session), resultsKey(state));
  return (
    <Sheet title={t("common.book")} onClose={onClose} wide>
      {(failed || !book) && <p role="status">{t(failed ? "book.failed" : "book.loading")}</p>}
      {failed && (
        <Button name="try-again" onClick={retry}>
          {t("common.try_again")}
        </Button>
      )}
      {book &&
        (book.people.length ? (
          <Contents session={session} state={state} book={book} />
        ) : (
          <Cover state={state}>
            <h3 class="book-long">{t("book.empty")}</h3>
            <p>{t("book.empty_how")}</p>
          </Cover>
        ))}
    </Sheet>
  );
}
