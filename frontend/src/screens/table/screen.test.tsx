import { expect, test } from "vitest";
import { Phone, type Player, Room, wait } from "#testing";

const seatOf = (id?: string) => `.table [data-seat="${id}"]`;
const secondsLeft = (phone: Phone) => Number(phone.text('[role="timer"]'));
const passesIn = (moves: string[]) => moves.filter((move) => move === "-").length;

test("a tapped card moves at once, and comes back with the reason if it is refused", async () => {
  const room = await Room.of(3);
  const phone = await room.show(await room.deal());
  phone.line.holding = true;
  await phone.play("7H");
  expect(phone.onTable("7H")).toBe(true);
  expect(phone.hand()).not.toContain("7H");

  await room.host.do("pause");
  await phone.line.release();
  expect(phone.text(".toast")).toBe("That cannot be done just now.");
  expect(phone.hand()).toContain("7H");
  expect(phone.onTable("7H")).toBe(false);
});

test("only legal cards lift, and a dimmed one says why", async () => {
  const room = await Room.of(8);
  const phone = await room.show(await room.deal(), new Phone({ size: [1440, 900] }));
  const dimmed = phone.hand().find((card) => card !== "7H") ?? "";
  const top = (card: string) => Number.parseFloat(phone.card(card).style.top);
  expect(phone.legal()).toEqual(["7H"]);
  expect(top("7H")).toBeLessThan(top(dimmed));
  await phone.play(dimmed);
  expect(phone.text(".toast")).not.toBe("");
  expect(room.host.round.moves).toEqual([]);
});

test("koi chaal nahi shows on each seat that could not play, one after another", async () => {
  const room = await Room.of(8);
  await room.deal();
  const phone = await room.show(room.host);
  const { round } = await room.playUntil(({ round }) => /\w--$/.test(round.moves.join("")));
  const tags = () =>
    [2, 1].map((back) => phone.texts(`${seatOf(round.players.at(Number(round.turn) - back))} .seat-passed`));

  expect(tags()).toEqual([[], []]);
  await wait(0.3);
  expect(tags()).toEqual([["Koi chaal nahi"], []]);
  await wait(0.6);
  expect(tags()).toEqual([["Koi chaal nahi"], ["Koi chaal nahi"]]);
});

test("the countdown ignores a wrong clock, and the timer's card is marked", async () => {
  const room = await Room.of(3, { rules: { turn_seconds: 15 } });
  await room.deal();
  const phone = await room.show(room.host, new Phone({ fastBySeconds: 5 * 3600 }));
  expect(secondsLeft(phone)).toBe(15);
  await wait(10.5);
  expect(secondsLeft(phone)).toBe(5);
  await wait(5);
  expect(phone.has('.down[data-place="7H"] .icon')).toBe(true);
});

test("everyone sees that a helped person has double time", async () => {
  const room = await Room.of(3, { rules: { turn_seconds: 120 } });
  const mover = await room.deal();
  await room.host.do("setHelp", { member: mover.id, helped: true });
  const phone = await room.show(room.after(mover));
  expect(secondsLeft(phone)).toBe(240);
  expect(phone.has(`${seatOf(mover.id)} .avatar-helped`)).toBe(true);
});

test("a pass is offered only where the house allows it", async () => {
  const room = await Room.of(3, { rules: { passing: "three" } });
  const phone = await room.show(await room.deal());
  expect(phone.hasButton("pass")).toBe(false);

  const mover = await room.playUntil(({ round }) => round.can_pass);
  await room.show(mover, phone);
  expect(phone.text(phone.button("pass"))).toBe("Pass (3)");
  await phone.press("pass");
  expect(mover.round.chosen).toHaveLength(1);
  expect(mover.round.passes_left).toBe(2);
});

test("passes, totals, the pot and the log follow the round", async () => {
  const room = await Room.of(6, { rules: { scoring: "pot" } });
  await room.playRound();
  await room.deal();
  const mover = await room.playUntil(({ round }) => passesIn(round.moves) >= 3);
  const desktop = await room.show(room.host, new Phone({ size: [1440, 900] }));
  const phone = await room.show(room.host, new Phone({ size: [320, 454] }));
  await mover.play();
  await wait(4);

  const { moves, players, first } = room.host.round;
  expect(desktop.all(".tracker-log [data-move]")).toHaveLength(moves.length);
  expect(desktop.text("[data-pot]")).toBe(`Points in the middle: ${6 + passesIn(moves)}`);
  for (const { id, total } of room.host.state.members) {
    const turns = moves.filter((_, step) => players[(first + step) % 6] === id);
    expect(desktop.text(`${seatOf(id)} [data-passes]`)).toBe(`Passes ${passesIn(turns)}`);
    expect(desktop.text(`${seatOf(id)} [data-score]`)).toBe(`Total ${total}`.replace("-", "−"));
  }

  expect(phone.has(".tracker-log")).toBe(false);
  await phone.press("log");
  expect(phone.attributes("dialog [data-move]", "data-move")).toEqual(moves.toReversed());
  expect(phone.text("dialog")).toContain("1 more for each pass");
});

test("every move is announced in its turn, also behind a sheet, and then the winner", async () => {
  const suits = { H: "Hearts", D: "Diamonds", C: "Clubs", S: "Spades" };
  const words: Record<string, string> = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King", ...suits };
  const room = await Room.of(6, { rules: { passing: "three" } });
  const phone = await room.show(room.host);
  const heard = new Set<HTMLElement>();
  async function listen(seconds: number): Promise<void> {
    await wait(seconds);
    // Behind a sheet everything is inert, and a screen reader says nothing of it.
    for (const line of phone.all(`${phone.has("dialog") ? "dialog" : ""} [data-announcements] p`))
      heard.add(line);
  }

  await room.deal();
  await listen(2);
  await phone.menu();
  for (let mover = await room.mover(); mover; mover = await room.mover()) {
    const { number, moves, can_pass, chosen } = mover.round;
    await (can_pass && !chosen ? mover.do("pass", { round: number, step: moves.length }) : mover.play());
    await listen(0.2);
    if (moves.length < 10 || !phone.has("dialog")) continue;
    // Lines that are still kept would move out of the sheet, and be counted again.
    await listen(3);
    await phone.closeSheet();
  }
  await listen(1.5);

  const { moves, chosen } = room.host.round;
  const inWords = moves.map(([rank = "", suit = ""], step) =>
    suit ? `played ${words[rank] ?? rank} of ${words[suit]}` : chosen?.includes(step) ? "passed" : "no move",
  );
  const said = [...heard].map((line) => line.textContent).join(" ");
  expect(said.match(/played \w+ of \w+|passed|no move/g)).toEqual(inWords);
  expect(said).toMatch(/wins?!/);
});

/** Two tables of five, one of which has a bot. That one comes first. */
async function twoTables() {
  const room = await Room.of([..."ABCDEFGHI"], { seating: "everyone", rules: { scoring: "pips" } });
  await room.deal();
  const at = (table: number) => room.players.filter(({ round }) => round.table === table);
  const [withBot, full] = [at(0), at(1)].sort((one, other) => one.length - other.length);
  return { room, withBot: withBot as [Player, ...Player[]], full: full as [Player, ...Player[]] };
}

test("the deal says which table and with whom, and the cloth keeps its number and scoring", async () => {
  const { room, withBot } = await twoTables();
  const [me] = withBot;
  const phone = await room.show(me);
  const others = me.round.players.flatMap(
    (id) => withBot.find((each) => each.id === id && each !== me)?.name ?? [],
  );
  const filler = me.state.members.find(({ filler }) => filler);

  expect(phone.text(".company b")).toBe(`Table ${me.round.table + 1} of 2`);
  expect(phone.text(".company")).toMatch(new RegExp(`${others.join(", ")}, 1 bot$`));
  expect(phone.has(`${seatOf(filler?.id)}:not(.away) .avatar-level`)).toBe(true);
  await wait(6);
  expect(phone.has(".company")).toBe(false);
  expect(phone.text(".table-terms b")).toBe(`Table ${me.round.table + 1}`);
  expect(phone.text(".table-terms")).toContain("Penalty, up to 10: lowest wins");
});

test("someone whose table is over watches another, with no cards, and sees a pause", async () => {
  const { room, withBot, full } = await twoTables();
  await room.finish(full);
  const phone = await room.show(full[0]);
  await full[0].do("watchTable", { table: withBot[0].round.table });
  expect(phone.has(seatOf(withBot[0].id))).toBe(true);
  expect(phone.has("[data-card]")).toBe(false);
  await room.host.do("pause");
  expect(phone.text("#headline")).toBe("Paused");
});
