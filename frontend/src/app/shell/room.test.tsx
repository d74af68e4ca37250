import { expect, test } from "vitest";
import { Phone, Room, until } from "#testing";

test("one person adds bots and is playing at once", async () => {
  const phone = new Phone();
  await phone.makeRoom();
  expect(phone.button("start")).toBeDisabled();
  await phone.press("add-bot", "add-bot", "start");
  await until(() => phone.legal().length);
  const [card = ""] = phone.legal();
  await phone.play(card);
  expect(phone.onTable(card)).toBe(true);
});

test("the table gives way to the scores, and they outlast a reload", async () => {
  const room = await Room.of(3);
  await room.deal();
  await room.playUntil(({ round }) => round.hand.length === 1);
  const phone = await room.show(room.host);
  expect(phone.hand().toSorted()).toEqual(room.host.round.hand.toSorted());
  await room.finish();
  expect(phone.has("[data-result]")).toBe(true);
  await phone.reload();
  expect(phone.has("[data-result]")).toBe(true);
});

test("Back closes the menu and stays in the room", async () => {
  const room = await Room.of(3);
  const phone = await room.show(room.host);
  await phone.menu();
  expect(phone.screen.getByRole("dialog")).toBeVisible();
  await phone.back();
  expect(phone.has("dialog")).toBe(false);
  expect(phone.url).toBe(room.link);
});
