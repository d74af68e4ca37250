// Who hears whom, and what each is told. tests/browser/features/call has real audio.
import { expect, test } from "vitest";
import { Caller, define, Phone, type Player, Room, until, wait } from "#testing";

const INSTAGRAM = "Mozilla/5.0 (Linux; Android 13; wv) AppleWebKit/537.36 Chrome/120.0 Mobile Instagram";
const MUTED_BY_HOST = "The host turned everyone’s mic off";

async function talking(room: Room, player: Player): Promise<Caller> {
  const phone = new Caller();
  await room.show(player, phone);
  return phone.joinCall();
}

/** Asha is the host. */
async function pair(people = 2, options: Parameters<typeof Room.of>[1] = {}) {
  const room = await Room.of(people, { mode: "door", ...options });
  const [asha, dadi] = [await talking(room, room.host), await talking(room, room.player(1))];
  expect([asha.hears(dadi), dadi.hears(asha)]).toEqual([true, true]);
  return { room, asha, dadi };
}

test.each([
  [INSTAGRAM, "inside another app"],
  ["Mozilla/5.0", "This browser has no voice"],
])("a browser without WebRTC is told the way out, and plays on: %s", async (userAgent, cause) => {
  const phone = new Phone({ prepare: ({ navigator }) => define(navigator, { userAgent }) });
  await phone.makeRoom("Asha", "door");
  await phone.press("join-call", "join-call");
  expect(phone.text("dialog:has([data-trouble])")).toContain(cause);
  expect(phone.texts("dialog button").join()).toContain("Copy");
  await phone.closeSheet();
  await phone.press("add-bot", "add-bot", "start");
  expect([17, 18]).toContain(phone.hand().length);
});

test("the warning about addresses comes before a browser's first call, and nowhere else", async () => {
  const room = await Room.of(3, { mode: "door" });
  await room.playRound();
  const phone = await room.show(room.host, new Caller());
  await phone.menu();
  expect(phone.text()).not.toContain("network address");
  await phone.closeSheet();

  await phone.press("join-call");
  expect(phone.text("dialog")).toContain("can find out each other’s network address");
  await phone.closeSheet();
  expect(room.host.state.call).toBeUndefined();
  await phone.press("join-call", "join-call");
  await wait(1);
  expect(room.host.state.call).toHaveLength(1);

  await phone.press("callers", "hang-up", "join-call");
  await wait(1);
  expect([phone.has("dialog"), room.host.state.call?.length]).toEqual([false, 1]);
});

test("someone beyond the cap is told why, and joins when a place opens", async () => {
  const room = await Room.of(8, { mode: "door" });
  for (const player of room.players) await player.do("call", { session: "silent" });
  const watcher = await new Caller().join(room.link, "Nani", { watch: true });
  await watcher.joinCall();
  expect(watcher.has('[data-call="waiting"]')).toBe(true);
  expect(watcher.text("dialog")).toContain("Phones can manage 8 people, and players come first");
  expect([watcher.openConnections, watcher.micRequests]).toEqual([0, 0]);
  await room.player(7).do("hangUp");
  expect(watcher.has('[data-call="inside"]')).toBe(true);
});

test("a second device takes the call from the first", async () => {
  const room = await Room.of(1, { mode: "door" });
  const first = await talking(room, room.host);
  expect(first.holdsTheMic).toBe(true);
  const second = await talking(room, room.host);
  expect(first.text(".toast")).toContain("another device");
  expect([first.hasButton("join-call"), first.holdsTheMic]).toEqual([true, false]);
  expect(second.has('[data-call="inside"]')).toBe(true);
});

test("each person chooses whom to hear, and the host can mute everyone", async () => {
  const { asha, dadi } = await pair();
  for (const button of ["speaker", "mute"]) {
    if (button === "mute") await asha.press("callers");
    await asha.press(button);
    expect([asha.hears(dadi), dadi.hears(asha)]).toEqual([false, true]);
    await asha.press(button);
    expect(asha.hears(dadi)).toBe(true);
  }

  await asha.press("mute-all");
  expect(dadi.text(".toast")).toContain(MUTED_BY_HOST);
  expect([asha.holdsTheMic, dadi.holdsTheMic]).toEqual([true, false]);
  await dadi.press("mic");
  await until(() => asha.hears(dadi), 2);

  await dadi.press("callers");
  expect(dadi.hasButton("mute-all")).toBe(false);
  await dadi.press("hang-up");
  expect(asha.all("[data-caller]")).toHaveLength(1);
  expect([dadi.holdsTheMic, dadi.openConnections]).toEqual([false, 0]);
});

test("a reload keeps every switch, and a new visit never opens the microphone", async () => {
  const { room, asha, dadi } = await pair();
  await dadi.press("speaker", "callers", "mute");
  await dadi.reload();
  await until(() => asha.hears(dadi), 5);
  expect(dadi.button("speaker")).toHaveAccessibleName("Turn the speaker on");
  await dadi.press("speaker", "callers");
  expect(dadi.button("mute")).toHaveAttribute("aria-pressed", "true");
  expect(dadi.hears(asha)).toBe(false);

  await dadi.open(room.link);
  await wait(1);
  expect([dadi.has('[data-call="inside"]'), dadi.micRequests]).toEqual([true, 0]);
});

test("a caller who is reconnecting does not escape Mute everyone", async () => {
  const { asha, dadi } = await pair();
  await dadi.line.cut();
  await asha.press("callers");
  expect([asha.all("[data-caller]").length, asha.hears(dadi)]).toEqual([1, true]);

  await asha.press("mute-all");
  expect(asha.hears(dadi)).toBe(false);
  dadi.line.mend();
  await until(() => dadi.texts(".toast").join().includes(MUTED_BY_HOST), 10);
  await wait(0.5);
  expect(asha.text('[data-caller="m2"]')).toContain("Mic off");
  expect(dadi.holdsTheMic).toBe(false);

  // The host's own microphone outlasts her own order, a reconnection included.
  await asha.line.cut();
  expect(asha.has('[data-connection="reconnecting"]')).toBe(true);
  asha.line.mend();
  await until(() => asha.has('[data-connection="online"]'), 10);
  await wait(1);
  expect([dadi.hears(asha), asha.holdsTheMic]).toEqual([true, true]);
});

test("the call follows each person to their table, with no tap", async () => {
  const { room, asha, dadi } = await pair(12, { seating: "everyone" });
  for (const other of room.players.slice(2)) await other.do("call", { session: `silent${other.id}` });

  /** Gives Asha's table. */
  async function dealUntil(together: boolean): Promise<string[]> {
    for (let deals = 0; deals < 10; deals++) {
      if (room.host.state.phase === "playing")
        await room.host.do("abandon", { round: room.host.round.number });
      const { players } = (await room.host.do("start")).round;
      if (players.includes("m2") === together) return players;
    }
    throw new Error("Ten deals never seated them so.");
  }

  for (const together of [false, true, false]) {
    const table = await dealUntil(together);
    if (together) await until(() => asha.hears(dadi) && dadi.hears(asha), 5);
    else expect([asha.hears(dadi), dadi.hears(asha)]).toEqual([false, false]);
    await asha.press("callers");
    expect(asha.attributes("[data-caller]", "data-caller").toSorted()).toEqual(table.toSorted());
    expect(asha.text("dialog")).toContain("each table has its own call");
    await asha.closeSheet();
    await until(() => asha.openConnections === table.length - 1, 2);
  }
});

test("someone on a sofa gives up their place, and their phone stays silent", async () => {
  const { room, asha, dadi } = await pair(3);
  await asha.press("callers");
  await asha.click('[name="sofa"]');
  expect([asha.hasButton("on-sofa"), asha.holdsTheMic, asha.openConnections]).toEqual([true, false, 0]);
  await dadi.press("callers");
  expect(dadi.all("[data-caller]")).toHaveLength(1);
  expect(dadi.text("[data-sofa]")).toContain("Asha");
  await dadi.close();

  async function tonesAtTheNextTurn(): Promise<number> {
    await room.playUntil((mover) => mover !== room.host);
    await room.playUntil((mover) => mover === room.host);
    expect(asha.window.document.title).toContain("Your turn");
    return asha.tones;
  }
  await asha.store("settings", { tableSounds: false }).reload();
  await asha.press("on-sofa");
  await room.deal();
  expect(await tonesAtTheNextTurn()).toBe(0);
  await asha.click('[name="sofa"]');
  expect(asha.hasButton("join-call")).toBe(true);
  expect(await tonesAtTheNextTurn()).toBeGreaterThan(0);
});
