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
  expect(host.hasButton("add-bot")).toBe(true);

  for (const name of "ABCDEF") await room.add(name);
  expect(host.texts("[data-seat] bdi")).toEqual(room.players.map(({ name }) => name));
  expect(host.hasButton("add-bot")).toBe(false);
});

test("a bot's chair sets its level, which the next bot follows, and removes it", async () => {
  const room = await Room.of(2);
  const [host, guest] = [await room.show(room.host), await room.show(room.player(1))];
  const levels = () => room.host.state.members.flatMap(({ level }) => level ?? []);
  await host.press("add-bot", "bot");
  await host.click('[value="ustad"]');
  await host.press("done", "add-bot");
  expect(levels()).toEqual(["ustad", "ustad"]);
  expect(guest.hasButton("bot")).toBe(false);

  await host.press("bot", "remove");
  expect([levels(), host.has("dialog")]).toEqual([["ustad"], false]);
});

test("a double tap on Add a bot adds one, however slow the reply", async () => {
  const room = await Room.of(2);
  const host = await room.show(room.host);
  host.line.holding = true;
  await host.press("add-bot");
  await wait(1);
  await host.press("add-bot");
  await host.line.release();
  expect(room.host.state.seats).toHaveLength(3);
  await host.press("add-bot");
  expect(room.host.state.seats).toHaveLength(4);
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
