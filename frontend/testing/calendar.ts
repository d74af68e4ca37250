import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { PROJECT } from "./server.ts";

/** What Python's icalendar finds in a file: its texts, and its starts by the zone's name and by the file's own rules. */
export function readCalendar(input: string): { texts: string[]; by_name: number[]; as_spelt_out: number[] } {
  const script = join(PROJECT, "tests/support/read_calendar.py");
  return JSON.parse(
    execFileSync(join(PROJECT, ".venv/bin/python"), ["-I", script], { input, encoding: "utf8" }),
  );
}
