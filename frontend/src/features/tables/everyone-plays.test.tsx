import { expect, test } from "vitest";
import { Phone, type Player, Room } from "#testing";

type Points = Record<string, number>;

/** The standard scoring, from the moves alone. */
function countPoints({ round: { moves, players, first } }: Player): Points {
  const points: Points = Object.fromEntries(players.map((id) => [id, 0]));
  for (const [step, move] of moves.entries()) {
    const id = players[(first + step) % players.length] ?? "";
    const earned = move === "-" ? 0 : "AK".includes(move.charAt(0)) ? 3 : 1;
    points[id] = Number(points[id]) + earned + (step === moves.length - 1 ? 20 : 0);
  }
  return points;
}

const totalsOn = (phone: Phone, within: string): Points =>
  Object.fromEntries(
    phone
      .all(`${within} tr[data-member]`)
      .map((row) => [
        row.dataset.member,
        Number(row.querySelector<HTMLElement>("[data-total]")?.dataset.total),
      ]),
  );

const atTable = (room: Room, index: number) =>
  room.players.filter(({ id }) => room.host.state.tables?.[index]?.players.includes(id));

async function watch(phone: Phone, room: Room, index: number): Promise<void> {
  await phone.click(`button[name="watch-table"][value="${index}"]`);
  expect(phone.has(`.table [data-seat="${atTable(room, index)[0]?.id}"]`)).toBe(true);
  expect(phone.hand()).toEqual([]);
}

test("the host seats fourteen at three tables, and can go back to one", async () => {
  const room = await Room.of(14);
  const [host, guest] = [await room.show(room.host), await room.show(room.player(1))];
  expect(host.all('[data-unseated="waiting"] bdi')).toHaveLength(6);
  await host.press("everyone-plays", "one-table");
  expect(guest.all(".lobby-chairs [data-seat]")).toHaveLength(8);
  await host.press("everyone-plays");
  expect(guest.all("[data-next-table]")).toHaveLength(3);
  expect(guest.all("[data-next-table] [data-seat]")).toHaveLength(14);
  expect(guest.all("[data-next-table] li")).toHaveLength(15);
});

test("fourteen play two rounds at the promised tables, to one champion on a phone and the TV", async () => {
  const room = await Room.of(14, { seating: "everyone", rules: { rounds: 2 } });
  const [phone, tv] = [new Phone(), new Phone({ size: [1280, 720] })];
  const look = async () => {
    await room.show(room.player("Dadi"), phone);
    await tv.open(`/?tv=${room.code}`);
  };
  const counted: Points = {};
  await look();

  for (const _ of [1, 2]) {
    const promised = room.host.state.next?.tables ?? [];
    await phone.close();
    await room.host.do("start");
    expect(tv.all(".tv-table")).toHaveLength(3);
    // Drawing every move would take most of the test's time.
    await tv.close();
    await room.finish();
    await look();

    for (const player of room.players) {
      const people = promised[player.round.table ?? -1] ?? [];
      expect(people).toContain(player.id);
      expect(player.round.players.slice(0, people.length)).toEqual(people);
      counted[player.id] = (counted[player.id] ?? 0) + Number(countPoints(player)[player.id]);
    }
    expect(totalsOn(phone, ".scores")).toEqual(counted);
    expect(tv.has(".tv [data-result]")).toBe(true);
    expect(totalsOn(tv, ".tv-standings")).toEqual(counted);
  }

  await phone.menu("people");
  expect(phone.texts("dialog h3")).toEqual(["Players (14)", "TV views"]);

  const best = Object.keys(counted).filter((id) => counted[id] === Math.max(...Object.values(counted)));
  for (const screen of [phone, tv])
    expect(screen.get("[data-champions]").dataset.champions?.split(" ").toSorted()).toEqual(best.toSorted());
});

test("someone whose table is over watches the others, across a reload, and keeps their own result", async () => {
  const room = await Room.of(14, { seating: "everyone" });
  await room.host.do("start");
  const [guest = room.host] = atTable(room, 0).filter((player) => player !== room.host);
  await room.finish(atTable(room, 0));
  const points = countPoints(guest);
  const phone = await room.show(guest);

  function expectOwnResult(): void {
    expect(phone.has("[data-result]")).toBe(true);
    const rows = phone
      .all("[data-at-table]")
      .map((row) => [row.dataset.atTable, Number(row.lastChild?.textContent)]);
    expect(Object.fromEntries(rows)).toEqual(points);
  }

  expectOwnResult();
  expect(phone.has("[data-verdict-to-come]")).toBe(true);
  expect(phone.has("[data-verdict]")).toBe(false);
  expect(phone.text(".start-bar")).toBe("The round goes on at 2 tables");

  await watch(phone, room, 2);
  await phone.press("my-result");
  expectOwnResult();
  await watch(phone, room, 2);
  await watch(phone, room, 1);
  await phone.reload();
  expect(phone.hasButton("my-result")).toBe(true);
  await room.finish(atTable(room, 1));
  expectOwnResult();
  await phone.reload();
  expectOwnResult();
});

test("a latecomer chooses a table to watch, and is dealt in next round", async () => {
  const room = await Room.of(12, { seating: "everyone" });
  await room.host.do("start");
  const phone = await new Phone().join(room.link, "Chhotu");
  expect(phone.text()).toContain("You play in the next round.");
  await watch(phone, room, 2);
  expect(phone.hasButton("my-result")).toBe(false);

  await room.host.do("abandon", { round: 1 });
  expect(phone.all("[data-next-table] [data-seat]")).toHaveLength(13);
  await room.host.do("start");
  expect(phone.hand()).not.toHaveLength(0);
});
