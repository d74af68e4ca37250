import { expect, test } from "vitest";
import { Room, wait } from "#testing";

test("someone who returns alone to a crowded room can fill a table", async () => {
  const room = await Room.of(14, { title: "Joshi <b>parivar</b>" });
  await room.player("Cousin 14").do("sitOut");
  for (const player of room.players) await player.close();
  await wait(600);
  const phone = await room.show(room.player("Cousin 13"));
  await wait(1);

  expect(phone.text("h1")).toBe("Joshi <b>parivar</b>");
  expect(phone.texts("[data-seat] bdi")).toEqual(["Cousin 13"]);
  expect(phone.text("main")).toContain("A round needs 3 players");
  expect(phone.text("main")).not.toMatch(/queue|Offline|atching/);
  await phone.press("add-bot", "add-bot", "start");
  expect(phone.hand()).not.toHaveLength(0);
});

test("bots are offered until the table is full", async () => {
  const room = await Room.of(2, { mode: "door" });
  const host = await room.show(room.host);
  const chooser = () => host.screen.queryByRole("group", { name: "The next bot" });
  expect(chooser()).toBeVisible();
  expect(host.hasButton("privacy")).toBe(true);

  for (const name of "ABCDEF") await room.add(name);
  expect(host.texts("[data-seat] bdi")).toEqual(room.players.map(({ name }) => name));
  expect(chooser()).toBeNull();
  expect(host.hasButton("add-bot")).toBe(false);
});

test("a guest is told of new rules", async () => {
  const room = await Room.of(3);
  await room.host.do("setRules", { rules: {} });
  const guest = await room.show(room.player("Dadi"));
  expect(guest.text(".lobby-rules")).toBe("Standard rules");

  await room.host.do("setRules", { rules: { ace: "high" } });
  expect(guest.text(".toast")).toBe("The rules have changed for the next round.");
  expect(guest.text(".lobby-rules")).toContain("The Ace comes after the King.");
});
