import { expect, test } from "vitest";
import { Phone, Room, until, wait } from "#testing";

/** The mover has yet to play, and the next player holds two sevens, which fit whatever is played. */
async function waiting(phone = new Phone()) {
  const room = await Room.of(3);
  await room.deal();
  const sevens = (hand: string[]) => hand.filter((card) => card[0] === "7");
  const mover = await room.playUntil((mover) => sevens(room.after(mover).round.hand).length > 1);
  const me = room.after(mover);
  const [card = "", other = ""] = sevens(me.round.hand);
  return { room, mover, me, card, other, phone: await room.show(me, phone) };
}

async function choose(phone: Phone, card: string): Promise<void> {
  await phone.play(card);
  expect(phone.card(card)).toHaveAttribute("aria-pressed", "true");
}

test("a chosen card is marked, and can be taken back by its button or by a key", async () => {
  const { phone, card } = await waiting();
  await choose(phone, card);
  expect(phone.card(card)).toHaveAttribute("aria-disabled", "true");
  expect(phone.text(".news")).toContain("Goes down on your turn");
  await phone.press("unchoose");
  expect(phone.has(".early")).toBe(false);

  await choose(phone, card);
  await phone.keys("{Enter}");
  expect(phone.has(".early")).toBe(false);
});

test("a chosen card goes down after a reconnection", async () => {
  const { phone, mover, me, card } = await waiting();
  await choose(phone, card);
  await phone.line.cut();
  const step = (await mover.play()).round.moves.length;
  phone.line.mend();
  await until(() => me.round.moves.length > step, 10);
  expect(me.round.moves[step]).toBe(card);
  expect(phone.hasButton("unchoose")).toBe(false);
});

test("a chosen card is dropped when its turn went by unseen", async () => {
  const { room, phone, mover, me, card, other } = await waiting();
  await choose(phone, card);
  await phone.line.cut();
  await mover.play();
  await me.play(other);
  await room.playUntil((mover) => mover === me);

  phone.line.mend();
  await until(() => phone.has(".toast"), 10);
  expect(phone.text(".toast")).toContain("was not played");
  expect(phone.legal()).toContain(card);
  await wait(3);
  expect(phone.line.actions).not.toContain("play");
});

test("a chosen card is dropped by a pause, and when it does not fit", async () => {
  const { room, phone, mover, me } = await waiting();
  const card = me.round.hand.find((each) => "A2QK".includes(each.charAt(0))) ?? "";
  await choose(phone, card);
  await room.host.do("pause");
  expect(phone.has(".early")).toBe(false);
  await room.host.do("resume");
  expect(phone.has(".early")).toBe(false);

  await choose(phone, card);
  await mover.play();
  await until(() => !phone.has(".early"), 2);
  expect(phone.text(".toast")).toContain("was not played");
  expect(phone.line.actions).not.toContain("play");
});

test("tap twice holds for choosing, and a choice never outlasts its round", async () => {
  const { room, phone, card } = await waiting(new Phone().store("settings", { tapTwice: true }));
  await phone.play(card);
  expect(phone.text(".news")).toContain("again");
  expect(phone.has(".early")).toBe(false);
  await choose(phone, card);

  await room.host.do("abandon", { round: 1 });
  await room.deal();
  expect(phone.hand()).not.toHaveLength(0);
  expect(phone.has(".early") || phone.hasButton("unchoose")).toBe(false);
});

test("a tap on the chosen card takes it back, even once the turn has come", async () => {
  const { phone, mover, card } = await waiting();
  await choose(phone, card);
  await mover.play();
  expect(phone.legal()).toContain(card);
  await phone.play(card);
  await wait(3);
  expect(phone.has(".early")).toBe(false);
  expect(phone.line.actions).not.toContain("play");

  await phone.play(card);
  expect(phone.onTable(card)).toBe(true);
});

test("Enter twice on the chosen card takes it back, and does not then play it", async () => {
  const { phone, mover, card } = await waiting();
  await choose(phone, card);
  await mover.play();
  await phone.keys("{Enter}");
  await phone.keys("{Enter}");
  await wait(3);
  expect(phone.line.actions).not.toContain("play");
});
