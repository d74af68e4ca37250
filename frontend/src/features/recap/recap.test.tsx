import { expect, test } from "vitest";
import { gameAtLastCard, Phone, Room } from "#testing";

const ownOpenHand = (phone: Phone) =>
  phone.attributes('[data-open-hand="1"] [data-open-card]', "data-open-card").toSorted();

/** Each row of the score sheet: its rounds, and then its total. */
const sheetRows = (phone: Phone) =>
  Object.fromEntries(
    phone
      .attributes("[data-tally]", "data-tally")
      .map((id) => [
        id,
        phone.texts(`[data-tally="${id}"] td`).map((text) => Number(text.replace("−", "-"))),
      ]),
  );

function sharedText(phone: Phone): string | null {
  return new URL(phone.attributes('.share a[href*="wa.me"]', "href").join()).searchParams.get("text");
}

test("a two-round match reaches a champion, a score sheet, a message to share and a rematch", async () => {
  const room = await Room.of(3, { rules: { rounds: 2, scoring: "pips", opening: "7S" } });
  const { rules } = room.host.state;
  await room.playRound();
  const first = room.host.round.result?.points ?? [];
  const phone = await room.show(room.host);
  expect(phone.has("[data-champions]")).toBe(false);
  await phone.press("share-scores");
  expect(sharedText(phone)).toContain("In the lead");
  await phone.closeSheet();

  await room.deal();
  await room.finishUnseen(phone);
  expect(phone.attributes("[data-verdict]", "data-verdict")).toEqual(["passed"]);
  const second = room.host.round.result?.points ?? [];
  const totals = first.map((points, seat) => points + Number(second[seat]));
  const champion = room.player(totals.indexOf(Math.max(...totals)));
  expect(phone.text("[data-champions] h2")).toBe(`Champion ${champion.name}`);

  await phone.press("score-sheet");
  expect(sheetRows(phone)).toEqual(
    Object.fromEntries(
      room.players.map(({ id }, seat) => [id, [first, second, totals].map((each) => 0 - Number(each[seat]))]),
    ),
  );
  expect(phone.all(".chart-line")).toHaveLength(3);
  await phone.closeSheet();

  await phone.press("share-champion");
  expect(sharedText(phone)).toContain("Champion");
  expect(sharedText(phone)).not.toContain(room.code);
  await phone.closeSheet();

  await phone.press("start");
  expect(room.host.state.match).toEqual({ number: 2, played: 0 });
  expect(room.host.state.rules).toEqual(rules);
});

test("a deal leaves the last round's replay, result and verdict within reach", async () => {
  const room = await Room.of(3);
  const phone = await room.show(room.player(1));
  await room.deal();
  const hand = phone.hand().toSorted();
  await room.finishUnseen(phone);
  const points = room.host.round.result?.points ?? [];
  await phone.press("replay");

  await room.deal();
  expect(phone.get(".room").dataset.phase).toBe("playing");
  expect(phone.all("[data-open-card]")).toHaveLength(52);
  expect(ownOpenHand(phone)).toEqual(hand);

  await phone.reload();
  await phone.menu("last-round");
  expect(phone.texts("dialog [data-points]")).toEqual(
    points.toSorted((one, other) => other - one).map((each) => `+${each}`),
  );
  expect(phone.attributes("dialog [data-verdict]", "data-verdict")).toEqual(["passed"]);
  await phone.press("score-sheet");
  expect(room.players.map(({ id }) => sheetRows(phone)[id]?.[0])).toEqual(points);
  await phone.closeSheet();
  await phone.press("replay");
  expect(phone.all("[data-open-card]")).toHaveLength(52);
  expect(ownOpenHand(phone)).toEqual(hand);
});

test("an offline game has the replay and the score sheet, but no verdict", async () => {
  const phone = await new Phone().store("offline.quick", await gameAtLastCard()).open("/?play=offline");
  await phone.playOut();
  expect(phone.has("[data-verdict]")).toBe(false);
  await phone.press("replay");
  expect(phone.all("[data-open-card]")).toHaveLength(52);
  await phone.closeSheet();

  const totals = phone.attributes("[data-total]", "data-total").map(Number);
  expect(totals).toHaveLength(4);
  await phone.press("score-sheet");
  expect(Object.values(sheetRows(phone))).toEqual(totals.map((total) => [total, total]));
});
