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
  const phone = await room.show(room.host, new Phone({ locale: "hi-IN" }));
  await room.deal();
  expect(phone.hand().toSorted()).toEqual(room.host.round.hand.toSorted());
  await room.finish();
  expect(phone.has("[data-result]")).toBe(true);
  await phone.reload();
  expect(phone.has("[data-result]")).toBe(true);
  expect(phone.get("html").lang).toBe("hi");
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

test("an offline game is played on the same screens", async () => {
  const phone = await new Phone().open("/?play=offline");
  expect(phone.hand()).toHaveLength(13);
  await phone.playOut();
  expect(phone.all("[data-member]")).toHaveLength(4);
});
