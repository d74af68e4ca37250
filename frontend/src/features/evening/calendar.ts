// A room's time as an event, in the two forms that phones take.

import type { WhenView } from "../../lib/protocol";
import { DAY, HOUR, MINUTE, offsetAt, WEEK, wallOf } from "../../room/when";

export interface Meeting {
  when: WhenView;
  start: number;
  title: string;
  link: string;
  /** The room's code. Adding the event again then replaces it. */
  id: string;
}

const LENGTH = 2 * HOUR;
const WEEKLY = "RRULE:FREQ=WEEKLY";
/** For a calendar that does not know the zone by its name, its changes are spelt out this far ahead. */
const WEEKS_AHEAD = 10 * 53;
const LINE_OCTETS = 75;

const stamp = (moment: number) => new Date(moment).toISOString().replace(/[-:]|\.\d+Z/g, "");
const escaped = (text: string) => text.replace(/[\\;,]/g, "\\$&").replace(/\r\n?|\n/g, "\\n");
/** A bare offset has no name that a calendar knows, and no summer time, so UTC says the same. */
const isNamed = ({ zone }: WhenView) => !/^[+-]|^Etc\/Unknown$/.test(zone);

function span({ when, start }: Meeting): [string, string] {
  const [from, suffix] = isNamed(when) ? [wallOf(when, start), ""] : [start, "Z"];
  return [stamp(from) + suffix, stamp(from + LENGTH) + suffix];
}

function folded(line: string): string {
  const encoder = new TextEncoder();
  let [text, octets] = ["", 0];
  for (const character of line) {
    const size = encoder.encode(character).length;
    if (octets + size > LINE_OCTETS) [text, octets] = [`${text}\r\n `, 1];
    [text, octets] = [text + character, octets + size];
  }
  return text;
}

function observance(moment: number, from: number, to: number, standard: number): string[] {
  const kind = to > standard ? "DAYLIGHT" : "STANDARD";
  const signed = (offset: number) => (offset < 0 ? "-" : "+") + stamp(Math.abs(offset)).slice(9, 13);
  return [
    `BEGIN:${kind}`,
    `DTSTART:${stamp(moment + from)}`,
    `TZOFFSETFROM:${signed(from)}`,
    `TZOFFSETTO:${signed(to)}`,
    `END:${kind}`,
  ];
}

/** The minute at which the offset changes, within the week after `from`. */
function changeAfter(when: WhenView, from: number): number {
  const offset = offsetAt(when, from);
  let [before, after] = [from, from + WEEK];
  while (after - before > MINUTE) {
    const middle = before + Math.floor((after - before) / MINUTE / 2) * MINUTE;
    if (offsetAt(when, middle) === offset) before = middle;
    else after = middle;
  }
  return after;
}

function zoneLines({ when, start }: Meeting): string[] {
  const weekOf = (index: number) => start - DAY + index * WEEK;
  const offsets = Array.from({ length: when.weekly ? WEEKS_AHEAD : 2 }, (_, index) =>
    offsetAt(when, weekOf(index)),
  );
  const standard = Math.min(...offsets);
  const changes = offsets.flatMap((to, index) => {
    const from = offsets[index - 1];
    if (from === undefined) return observance(weekOf(0), to, to, standard);
    return from === to ? [] : observance(changeAfter(when, weekOf(index - 1)), from, to, standard);
  });
  return ["BEGIN:VTIMEZONE", `TZID:${when.zone}`, ...changes, "END:VTIMEZONE"];
}

/** As RFC 5545 has it. */
export function calendarFile(meeting: Meeting, now: number): string {
  const { when, title, link, id } = meeting;
  const [from, to] = span(meeting);
  const zone = isNamed(when) ? `;TZID=${when.zone}` : "";
  return [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Satti//Badam Satti//EN",
    ...(zone ? zoneLines(meeting) : []),
    "BEGIN:VEVENT",
    `UID:${id}@${new URL(link).hostname}`,
    `DTSTAMP:${stamp(now)}Z`,
    `SEQUENCE:${Math.floor(now / MINUTE)}`,
    `DTSTART${zone}:${from}`,
    `DTEND${zone}:${to}`,
    ...(when.weekly ? [WEEKLY] : []),
    `SUMMARY:${escaped(title)}`,
    `DESCRIPTION:${escaped(link)}`,
    `URL:${link}`,
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    `DESCRIPTION:${escaped(title)}`,
    "TRIGGER:-PT15M",
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
  ]
    .map((line) => `${folded(line)}\r\n`)
    .join("");
}

/** Android's calendar opens this, also from WhatsApp's browser, which can save no file. */
export function googleCalendarLink(meeting: Meeting): string {
  const { when, title, link } = meeting;
  const fields = new URLSearchParams({ text: title, details: link, dates: span(meeting).join("/") });
  if (isNamed(when)) fields.set("ctz", when.zone);
  if (when.weekly) fields.set("recur", WEEKLY);
  return `https://calendar.google.com/calendar/r/eventedit?${fields}`;
}
