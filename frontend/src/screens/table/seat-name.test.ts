import { expect, test, vi } from "vitest";
import { splitName } from "./seat-name";

vi.mock("../../lib/i18n", () => ({ t: String, tx: String }));

test.each([
  ["Ramesh Kumar", ["Asha", "Ramesh Gupta"], ["Ramesh", "Kumar"]],
  ["Ramesh Kumar", ["ramesh"], ["Ramesh", "Kumar"]],
  ["Ramesh", ["Ramesh Kumar"], ["", "Ramesh"]],
  ["Ramesh Kumar", ["Rameshwar Gupta"], ["", "Ramesh Kumar"]],
  ["Ramesh Kumar Shah", ["Ramesh Gupta", "Ramesh Kumar Rao"], ["Ramesh Kumar", "Shah"]],
  ["रमेश कुमार", ["रमेश गुप्ता"], ["रमेश", "कुमार"]],
  ["Venkataraghavan (2)", ["Venkataraghavan (1)"], ["Venkataraghavan", "(2)"]],
])("%s beside %j is split as %j", (name, others, parts) => {
  expect(splitName(name, others)).toEqual(parts);
});
