import { expect, test } from "vitest";
import { define, Phone, Room, skip, wait } from "#testing";

const WEEK = 7 * 86_400;
const leaders = ({ host }: Room) =>
  Object.entries(host.state.match.places ?? {}).flatMap(([id, place]) => (place === 1 ? id : []));

async function nextWeek(room: Room, ...coming: number[]): Promise<void> {
  for (const player of room.players) await player.close();
  await skip(WEEK);
  for (const index of coming) await room.player(index).join(room.code);
}

test("next week the lobby and the TV name last time's leader, and the lobby who is missing", async () => {
  const room = await Room.of(4, { title: "Joshis" });
  await room.playRound();
  const ahead = leaders(room).join(" ");
  await nextWeek(room, 0, 1);
  const [phone, tv] = [await room.show(room.player(1)), await new Phone().open(`/?tv=${room.code}`)];
  for (const screen of [phone, tv]) {
    expect(screen.has("[data-result], [data-total]")).toBe(false);
    expect(screen.attributes("[data-last-time]", "data-last-time")).toEqual([ahead]);
  }
  expect(phone.has('[name="carry-on"]')).toBe(false);
  expect(phone.text("[data-missing] p")).toBe("Not here yet: Ravi, मीरा");
  const message = new URL(phone.attributes("[data-missing] a", "href")[0] ?? "").searchParams.get("text");
  expect(message?.replace(/[\u2068\u2069]/g, "")).toBe(
    `Joshis\nHere and waiting: Asha, Dadi. Ravi, मीरा, come and play Badam Satti!\n${room.link}`,
  );
});

test.each([
  { rules: {}, flips: false, carried: false },
  { rules: {}, flips: true, carried: true },
  { rules: { rounds: 5 }, flips: false, carried: true },
  { rules: { target: 500 }, flips: true, carried: false },
])("the first deal under $rules, with the switch flipped: $flips", async ({ rules, flips, carried }) => {
  const room = await Room.of(3, { rules });
  await room.playRound();
  await nextWeek(room, 0, 1, 2);
  const host = await room.show(room.host);
  if (flips) await host.click('[name="carry-on"]');
  await host.press("start");
  expect(room.host.state.match).toMatchObject(carried ? { number: 1, played: 1 } : { number: 2, played: 0 });
});

test("finishing asks first, crowns on every screen, and leaves the score sheet within reach", async () => {
  const room = await Room.of(3);
  await room.playRound();
  const totals = room.host.state.members.map(({ total }) => `${total}`);
  const host = await room.show(room.host);
  const late = await new Phone().join(room.link, "Nani");
  const tv = await new Phone().open(`/?tv=${room.code}`);
  expect([late.has("[data-result]"), late.all(".lobby-chairs [data-seat]").length]).toEqual([false, 4]);
  await host.press("finish", "cancel");
  expect(room.host.state.match.champions).toBeUndefined();
  await host.press("finish", "confirm");
  for (const screen of [host, late, tv])
    expect(screen.attributes("[data-champions]", "data-champions")).toEqual([leaders(room).join(" ")]);
  await late.close();
  await tv.close();

  await host.press("start");
  await host.menu("last-round", "score-sheet");
  expect(host.text("dialog h2")).toBe("The match before");
  expect(host.texts("[data-tally] td:last-child").sort()).toEqual(totals.sort());
});

test("a match whose last round was abandoned is crowned all the same", async () => {
  const room = await Room.of(3);
  await room.playRound();
  await room.host.do("start");
  await room.host.do("abandon", { round: 2 });
  const host = await room.show(room.host);
  await host.menu("hosting", "finish", "confirm");
  expect(host.attributes("[data-champions]", "data-champions")).toEqual([leaders(room).join(" ")]);
});

test("practice keeps its player in the room, tells of arrivals, and gives way to a real deal", async () => {
  const room = await Room.of(2);
  const phone = await room.show(room.player(1));
  const stored = Object.keys(phone.storage);
  await phone.press("practise");
  expect([phone.text("h1"), phone.hand().length > 0]).toEqual(["Practice", true]);
  await phone.back();
  await phone.press("practise");
  await room.add("Nani");
  expect(phone.text(".arrivals")).toContain("Nani");
  await wait(1);
  await room.host.do("start");
  expect(phone.hand().sort()).toEqual([...room.player(1).round.hand].sort());
  expect(
    Object.keys(phone.storage).filter((key) => !stored.includes(key) && /offline|record/.test(key)),
  ).toEqual([]);
  await room.host.do("abandon", { round: 1 });
  expect(phone.has(".lobby")).toBe(true);
});

test("an arrival chimes between rounds, and not in one", async () => {
  let chimes = 0;
  class Node {
    gain = { setValueAtTime: () => ({ exponentialRampToValueAtTime() {} }) };
    connect = () => this;
    start = () => chimes++;
    stop = () => {};
  }
  class AudioContext {
    state = "running";
    resume = async () => {};
  }
  const room = await Room.of(2);
  const phone = new Phone({
    prepare: (window) => define(window, { AudioContext, OscillatorNode: Node, GainNode: Node }),
  });
  await (await room.show(room.host, phone)).click("h1");
  await room.add();
  expect(chimes).toBe(1);
  await room.deal();
  chimes = 0;
  await room.add();
  expect(chimes).toBe(0);
});
