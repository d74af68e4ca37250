import { expect, test } from "vitest";
import { Phone, Room, wait } from "#testing";

const ALERT = '[role="alert"]';
const RANKS = "A23456789TJQK";

const switchOn = (code: string) => new Phone({ size: [1280, 720] }).open(`/?tv=${code}`);

function stateOn(tv: Phone) {
  const state = tv.line.heard.findLast((message) => message.type === "state");
  if (!state) throw new Error("The TV view has had no state.");
  return state;
}

test("the TV view follows a round, and holds no hand", async () => {
  const room = await Room.of(3);
  const tv = await switchOn(room.code.toLowerCase());
  expect(tv.has(".tv-stage .qr")).toBe(true);
  expect(tv.attributes("[data-link]", "data-link")[0]).toBe(room.link);

  await room.host.do("start");
  for (let mover = await room.mover(); mover; mover = await room.mover()) {
    const played = mover.round.moves.filter((move) => move !== "-");
    expect(tv.attributes(".down[data-place]", "data-place").toSorted()).toEqual(played.toSorted());
    expect(tv.text(".news-headline")).toContain(mover.name);
    expect(tv.has("[data-card], .hand, .card")).toBe(false);
    await mover.play();
  }
  await room.finish();

  const { players, result } = room.host.round;
  expect(tv.text("[data-result]")).toContain(room.player(players[result?.winner ?? -1]).name);
  const totals = tv.attributes("[data-total]", "data-total").map(Number);
  expect(totals).toEqual(result?.points.toSorted((one, other) => other - one));
  const during = tv.line.heard.filter((message) => message.type === "state" && message.phase === "playing");
  expect(during.length).toBeGreaterThanOrEqual(17);
  for (const state of during) {
    const named = JSON.stringify(state).match(/(?<=")[2-9TJQKA][HDCS](?=")/g) ?? [];
    const down = (state.type === "state" && state.round?.moves) || [];
    expect(["7H", ...down]).toEqual(expect.arrayContaining(named));
  }
  expect(room.host.state.members).toHaveLength(3);
});

test("a locked room keeps its own TV view, and refuses a new one", async () => {
  const room = await Room.of(1);
  const known = await switchOn(room.code);
  await room.host.do("lock", { locked: true });
  await known.reload();
  expect(known.text(".tv")).toContain("locked");
  expect(known.has(".qr")).toBe(false);
  expect((await switchOn(room.code)).text(ALERT)).toContain("locked");
  expect((await switchOn("nonsense!")).text(ALERT)).toContain("no such room");
});

test("a TV view says that it was removed, or that its room was erased", async () => {
  const room = await Room.of(1);
  const removed = await switchOn(room.code);
  const [screen] = room.host.state.screens ?? [];
  const other = await switchOn(room.code);

  await room.host.do("remove", { member: screen?.id });
  expect(removed.text(ALERT)).toBe("The host removed this screen from the room.");
  await removed.reload();
  expect(removed.text(ALERT)).toBe("The host removed this screen from the room.");
  expect(other.has(".tv")).toBe(true);

  await room.host.do("erase");
  expect(other.text(ALERT)).toBe("The owner deleted this room.");
  expect([removed.hasButton("reload"), other.hasButton("reload")]).toEqual([false, false]);
});

test("the TV view shows every table, from the lobby to one champion", async () => {
  const rules = { rounds: 1, turn_seconds: 120 };
  const room = await Room.of(14, { title: "Joshi parivaar", seating: "everyone", rules });
  const watcher = await room.add("Masi", { watch: true });
  const tv = await switchOn(room.code);
  const seated = () =>
    tv
      .all(".tv-table")
      .map((table) => [...table.querySelectorAll<HTMLElement>("[data-seat]")].map((at) => at.dataset.seat));
  expect(tv.text("h1")).toBe("Joshi parivaar");
  expect(seated()).toEqual(stateOn(tv).next?.tables);
  expect(tv.all(".tv-stage bdi, .tv-side bdi")).toHaveLength(15);

  await room.host.do("start");
  const at = (table: number) =>
    room.players.filter(({ id }) => stateOn(tv).tables?.[table]?.players.includes(id));
  await room.finish(at(0));
  for (let moves = 0; moves < 15; moves++) await (await room.mover(at(1)))?.play();
  const tables = stateOn(tv).tables ?? [];
  const [first, second] = tables;
  expect(seated()).toEqual(tables.map(({ players }) => players));
  expect(tv.attributes("[data-winner]", "data-winner")).toEqual([first?.players[first.winner ?? -1]]);
  const mover = second?.players[second.play?.turn ?? -1];
  expect(tv.attributes('[data-table="1"] [aria-current="true"]', "data-seat")).toEqual([mover]);
  expect(tv.has('[data-table="1"] [role="timer"]')).toBe(true);
  const hearts = [...RANKS].map((rank) => `${rank}H`).filter((card) => second?.play?.down.includes(card));
  for (const end of [hearts[0], hearts.at(-1)])
    expect(tv.has(`[data-table="1"] .end[data-place="${end}"], [data-table="1"] [data-ends~="${end}"]`)).toBe(
      true,
    );
  expect(tv.has("[data-result]")).toBe(false);

  await room.host.do("pause");
  expect(tv.has('[role="timer"]')).toBe(false);
  await room.host.do("resume");
  await tv.close(); // spares it drawing every move
  await room.finish();
  await tv.reload();
  await wait(1);
  const { champions, places = {} } = watcher.state.match;
  expect(tv.get("[data-result] [data-champions]").dataset.champions).toBe(champions?.join(" "));
  expect(tv.all("[data-winner]")).toHaveLength(3);
  expect(tv.attributes("[data-member]", "data-member")).toEqual(Object.keys(places));
  expect(tv.all("[data-member]")).toHaveLength(14);
});
