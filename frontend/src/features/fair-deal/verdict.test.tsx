// The page's verdict, from an honest server and from one whose messages the test alters.
import { expect, test } from "vitest";
import { define, Phone, Room, sattiVerify } from "#testing";
import type { RoundView, State } from "../../lib/protocol";
import { commitmentOf, DECK, deal } from "./shuffle";

const OTHER_SECRET = "f".repeat(32);
const saved = new Map<string, Blob>();

function phoneHearing(alter: (state: State) => void = () => {}): Phone {
  const createObjectURL = (file: Blob) => `blob:${saved.set(`blob:${saved.size + 1}`, file).size}`;
  const phone = new Phone({
    prepare: (window) => define(window.URL, { createObjectURL, revokeObjectURL() {} }),
  });
  phone.line.alter = (message) => message.type === "state" && alter(message);
  return phone;
}

/** The verdict, the findings short of a pass, and the exit status of `satti verify` on the saved record. */
async function readVerdict(phone: Phone) {
  const { verdict } = phone.get("[data-verdict]").dataset;
  await phone.click("[data-verdict]");
  const findings = phone.attributes("[data-finding]", "data-finding");
  expect(findings).toHaveLength(6);
  const record = await saved.get(phone.get("a[download]").getAttribute("href") ?? "")?.text();
  await phone.closeSheet();
  const faults = findings.filter((each) => !each.endsWith("_ok")).toSorted();
  return { verdict, faults, status: await sattiVerify(record ?? "") };
}

function swapTwoPlayedCards({ round }: State): void {
  if (!round?.result) return;
  const { moves, first } = round;
  const [one = 0, other = 0] = [2, 3].map((seat) =>
    moves.findIndex((move, step) => move !== "-" && (first + step) % 4 === seat),
  );
  round.moves = moves.with(one, moves[other] ?? "").with(other, moves[one] ?? "");
}

test("each page says how much it could check, and a swap between other hands is caught", async () => {
  const room = await Room.of(4);
  const honest = await room.show(room.host, phoneHearing());
  const cheated = await room.show(room.player(1), phoneHearing(swapTwoPlayedCards));
  await room.deal();
  const late = await room.show(room.player(2), phoneHearing());
  for (const phone of [honest, cheated, late]) await phone.close();
  await room.finish();
  for (const phone of [honest, cheated, late]) await phone.open(room.link);

  expect(await readVerdict(honest)).toEqual({ verdict: "passed", faults: [], status: 0 });
  expect(await readVerdict(cheated)).toEqual({ verdict: "failed", faults: ["cards_wrong"], status: 3 });
  const faults = ["contribution_none", "promise_late"];
  expect(await readVerdict(late)).toEqual({ verdict: "unchecked", faults, status: 0 });
});

function stackTheHand({ hand }: RoundView): void {
  if (hand.length) hand[0] = DECK.find((card) => !hand.includes(card)) ?? "";
}

/** A whole other deal that agrees with itself, so only the page's own notes can show it up. */
function redeal(round: RoundView, contribution: string): void {
  const contributions = [contribution, "", ""];
  const { dealer, hands } = deal(OTHER_SECRET, contributions);
  Object.assign(round, { dealer, hand: hands[0], legal: [], commitment: commitmentOf(OTHER_SECRET) });
  round.proof &&= { secret: OTHER_SECRET, contributions };
}

const dropContribution = ({ proof }: RoundView) => proof?.contributions.fill("", 0, 1);
const keepSecret = (round: RoundView) => delete round.proof;

test.each([
  ["a stacked hand", stackTheHand, ["cards_partial", "hand_wrong"]],
  ["another secret", redeal, ["cards_partial", "promise_changed"]],
  ["a dropped contribution", dropContribution, expect.arrayContaining(["contribution_dropped"])],
  ["no secret", keepSecret, expect.arrayContaining(["secret_wrong"])],
])("%s fails in the page and in satti verify", async (_, trick, faults) => {
  const room = await Room.of(3);
  let contribution = "";
  const phone = phoneHearing(({ round, next }) => {
    if (round) trick(round, contribution);
    else contribution = next?.contribution ?? "";
  });
  await room.show(room.host, phone);
  await room.host.do("start");
  await room.host.do("abandon", { round: 1 });
  expect(await readVerdict(phone)).toEqual({ verdict: "failed", faults, status: 3 });
  expect(phone.text('[role="alert"]')).toContain("This deal failed the check");
});
