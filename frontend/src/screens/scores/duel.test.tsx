import { expect, test } from "vitest";
import { Phone, Room, until } from "#testing";

test("two people are offered a game of their own, and the guest is told who can start it", async () => {
  const room = await Room.of(2);
  const [host, guest] = [await room.show(room.host), await room.show(room.player(1))];
  expect(guest.hasButton("just-two")).toBe(false);
  expect(guest.text(".start-bar")).toContain("Asha to start with two");
  await host.press("just-two");
  expect([host.hand().length, guest.hand().length]).toEqual([26, 26]);
  await room.finish();
  expect(guest.has("[data-duel]")).toBe(true);
  expect(guest.get("[data-verdict]").dataset.verdict).toBe("passed");
  await guest.press("replay");
  expect(guest.all("[data-open-hand]")).toHaveLength(2);
});

test("the offer is there against one bot, and not for one or for three", async () => {
  const phone = new Phone();
  await phone.makeRoom();
  const offered = [phone.hasButton("just-two")];
  for (const _ of [1, 2]) {
    await phone.press("add-bot");
    offered.push(phone.hasButton("just-two"));
  }
  expect(offered).toEqual([false, true, false]);
});

test("when the third of three leaves, the two who stay can play on", async () => {
  const room = await Room.of(3);
  await room.playRound();
  await room.player(2).do("leave");
  const phone = await room.show(room.host);
  await phone.press("just-two");
  expect(phone.hand()).toHaveLength(26);
});

test("a duel shows both totals, the target, and a record that outlasts the match", async () => {
  const room = await Room.of(2, { rules: { fewest: 2, target: 500 } });
  const wins = [0, 0];
  for (const _ of [1, 2]) {
    await room.host.do("newMatch");
    await room.playRound();
    const winner = room.host.round.result?.winner ?? 0;
    wins[winner] = (wins[winner] ?? 0) + 1;
  }
  const phone = await room.show(room.host);
  expect(phone.texts("[data-duel] [data-total]").map(Number)).toEqual(room.host.round.result?.points);
  expect(phone.text("[data-terms]")).toBe("The match ends when a total reaches 500.");
  expect(phone.texts(".duel-record b").map(Number)).toEqual(wins);
});

test.each([
  [1, 1],
  [2, 0],
])("offline, %i with %i bots are dealt 26 cards each", async (people, bots) => {
  const phone = await new Phone().open("/?play=setup");
  for (const [index, count] of [people, bots].entries())
    await phone.click(phone.all(".offline-numbers")[index]?.querySelector(`[value="${count}"]`) ?? "");
  await phone.press("deal");
  await until(() => phone.hand().length || phone.has('[name="take-phone"]:not([disabled])'));
  if (people > 1) await phone.press("take-phone");
  expect(phone.hand()).toHaveLength(26);
});

test("the coach says for certain which card lost a duel", async () => {
  const room = await Room.of(2, { rules: { fewest: 2 } });
  await room.playRound();
  const phone = await room.show(room.player(1 - (room.host.round.result?.winner ?? 0)));
  await phone.press("replay");
  if (phone.hasButton("ask-coach")) await phone.press("ask-coach");
  await phone.press("note");
  expect(phone.text(".notes")).toContain("turned a won round into a lost one");
});
