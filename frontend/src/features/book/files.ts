import { t } from "../../lib/i18n";
import type { BookEvening } from "../../lib/protocol";
import { asText, toCsv } from "./csv";
import { isoDate } from "./dates";
import { type Names, type Person, rounded } from "./people";

const PAR_DIGITS = 3;
/** Long enough for any browser to have begun the download. */
const KEEP_ADDRESS_MS = 60_000;

function save(name: string, csv: string): void {
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: `badam-satti-${name}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}

export function savePeople(people: Person[], names: Names): void {
  const headings = ["place", "name", "rounds", "wins", "par", "lead", "evenings", "matches_won"] as const;
  const rows = people.map((person) => [
    person.place,
    asText(names(person.id)),
    person.rounds,
    person.wins,
    rounded(person.par, PAR_DIGITS),
    rounded(person.lead, PAR_DIGITS),
    person.evenings,
    person.matches_won,
  ]);
  save("standings", toCsv([headings.map((key) => t(`heading.${key}`)), ...rows]));
}

export function saveEvenings(evenings: BookEvening[], names: Names): void {
  const headings = ["date", "rounds", "people", "evening_winner", "champions"] as const;
  const listed = (ids: string[] = []) => asText(ids.map(names).join(", "));
  const rows = evenings.map(({ began, rounds, people, winners, champions }) => [
    began === null ? "" : isoDate(began),
    rounds,
    people,
    listed(winners),
    listed(champions),
  ]);
  save("evenings", toCsv([headings.map((key) => t(`heading.${key}`)), ...rows]));
}
