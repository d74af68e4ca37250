import { expect, test } from "vitest";
import { Room, until, wait } from "#testing";

test("a dropped phone says so, returns to the table as it now is, and plays no old tap", async () => {
  const room = await Room.of(3);
  const phone = await room.show(await room.deal());
  await phone.line.cut();
  await until(() => phone.text().includes("Reconnecting"), 5);
  await phone.play("7H");
  await until(() => phone.has(".toast"), 10);
  expect(phone.text(".toast")).toContain("No connection");
  expect(phone.hand()).toContain("7H");

  await room.host.do("pause");
  phone.line.mend();
  await until(() => phone.has('[data-phase="paused"]'));
  expect(phone.text()).not.toContain("Reconnecting");
  expect(phone.line.actions).not.toContain("play");
  await room.host.do("resume");
  expect(phone.legal()).toEqual(["7H"]);
  await phone.play("7H");
  expect(room.host.round.moves[0]).toBe("7H");
});

test("a missed update is fetched on return to the tab", async () => {
  const room = await Room.of(3);
  const phone = await room.show(room.host);
  phone.line.deaf = true;
  await room.deal();
  phone.line.deaf = false;
  expect(phone.hand()).toEqual([]);
  await phone.setHidden(false);
  expect(phone.hand()).not.toEqual([]);
  expect(phone.line.actions).toContain("sync");
});

test("a socket that dies silently just before the turn is given up within seven seconds", async () => {
  const room = await Room.of(3, { rules: { turn_seconds: 120 } });
  const mover = await room.deal();
  const phone = await room.show(room.after(mover));
  phone.line.deaf = true;
  await mover.play();
  await wait(7);
  expect(phone.has('[data-connection="reconnecting"]')).toBe(true);
  phone.line.deaf = false;
  await until(() => phone.onTable("7H"), 30);
});

test("a bot takes over an absent hand and gives it back", async () => {
  const room = await Room.of(3);
  const nani = room.player(2);
  const host = await room.show(room.host);
  await room.deal();
  const dealt = nani.round.hand;
  const step = (await room.playUntil((mover) => mover === nani)).round.moves.length;
  await nani.close();

  await host.press("cover");
  await until(() => room.host.round.moves.length > step);
  const byBot = room.host.round.moves[step] ?? "";
  expect(dealt).toContain(byBot);
  expect(host.text(`[data-seat="${nani.id}"]`)).toContain("A bot is playing");

  const back = await room.show(nani);
  expect(back.onTable(byBot)).toBe(true);
  expect(host.text(`[data-seat="${nani.id}"]`)).not.toContain("A bot is playing");
  expect(back.hand().toSorted()).toEqual(dealt.filter((card) => card !== byBot).toSorted());
  while (!back.legal().length) await (await room.playUntil(() => true)).play();
  const [card = ""] = back.legal();
  await back.play(card);
  expect(host.onTable(card)).toBe(true);
});
