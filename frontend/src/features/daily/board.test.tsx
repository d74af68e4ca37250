import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Phone, type Player, Room, SITE, skip, until, wait } from "#testing";

const TODAY = "2027-01-15";
const PINNED = new URL("../../../../tests/fixtures/daily/rounds.json", import.meta.url);
/** They make 37. */
const WINNING: string[] = JSON.parse(readFileSync(PINNED, "utf8"))
  .rounds.find(({ day }: { day: string }) => day === TODAY)
  .cards.split(" ");
const MARGIN = 9;

const LOSING = "9H TH 6D QH KH 2D JD TC JC 6S 9S".split(" ");
const LOST = 13;

const post = (player: Player, cards: string[]) =>
  player.do("postDaily", { token: player.identity.token, day: TODAY, cards });
const win = (player: Player) => post(player, WINNING);

async function namesOnBoard({ host }: Room): Promise<string[]> {
  const reply = await host.ask("dailyBoard", { token: host.identity.token });
  return reply?.type === "daily" ? reply.week.map(({ name }) => name) : [];
}

const placeIn = (room: Room, name: string) => ({
  code: room.code,
  ...room.player(name).identity,
  inside: true,
  others: ["Asha"],
});

/** Dadi's, which has won today. */
const phoneIn = (rooms: Room[], agreed: boolean | null) =>
  new Phone()
    .store(
      "rooms",
      rooms.map((room) => placeIn(room, "Dadi")),
    )
    .store("daily", { "2027-01-14": 8, [TODAY]: 37 })
    .store("daily.tries", { agreed, days: { [TODAY]: { cards: WINNING } } });

test("a first try is posted once the person agrees and the network allows, and they are not asked again", async () => {
  const room = await Room.of(3);
  await win(room.host);
  const phone = new Phone()
    .store("rooms", [placeIn(room, "Dadi")])
    .store("offline.bots", { speed: "fastest" });
  await phone.open("/?play=daily");
  await phone.playOut();
  expect(phone.line.actions).toEqual(["dailyBoard"]);

  await phone.line.cut();
  await phone.press("daily-yes");
  expect(phone.text("[data-posting]")).toContain("when the network allows");
  await phone.press("daily-board");
  phone.line.mend();
  await wait(3);
  const score = phone.text('[data-figure="yours"]');
  expect(phone.texts(`[data-day="${TODAY}"] li`)).toEqual([`Asha 37 +${MARGIN}`, `Dadi ${score}`]);
  expect(phone.texts(".daily-week tbody th")).toEqual(["Asha leads", "Dadi"]);
  expect(new URL(phone.get("dialog .whatsapp").getAttribute("href") ?? "").searchParams.get("text")).toBe(
    `Badam Satti, the deal of 15 January: Asha 37 (+${MARGIN}), Dadi ${score}. Leading the week with 37: Asha. ` +
      `Your turn: ${SITE}/?play=daily&day=${TODAY}`,
  );
  expect(phone.text("[data-posting]")).toBe("Your first try is on the board.");

  await phone.click('[data-day="2027-01-09"] a');
  await phone.playOut();
  expect(phone.hasButton("daily-yes")).toBe(false);
  await wait(10);
  expect(phone.line.actions.filter((action) => action === "postDaily")).toHaveLength(2);
  expect(phone.line.actions).not.toContain("join");
});

test("a board that cannot be had says so, and comes by itself", async () => {
  const phone = phoneIn([await Room.of(2)], false);
  phone.line.refusing.set("dailyBoard", "try_again");
  await (await phone.open()).press("daily-board");
  expect(phone.text("[data-board]")).toContain("when the network is back");
  phone.line.refusing.clear();
  await wait(3);
  expect(phone.text("dialog")).toContain("Nobody is on the board");
});

test("a no sends nothing, and the board's switch changes it", async () => {
  const room = await Room.of(2);
  const phone = await phoneIn([room], null).open();
  await phone.press("daily-board", "daily-no");
  await phone.reload();
  await phone.press("daily-board");
  expect(phone.hasButton("daily-yes")).toBe(false);
  expect(phone.text(`[data-day="${TODAY}"]`)).toContain("You made 37");
  expect(await namesOnBoard(room)).toEqual([]);
  await phone.click('[name="daily-post"]');
  expect(await namesOnBoard(room)).toEqual(["Dadi"]);
});

test("a waiting result reaches every room from any screen, past one that refuses it and a busy server", async () => {
  const [shut, one, other] = [await Room.of(2), await Room.of(2), await Room.of(2)];
  await shut.host.do("remove", { member: shut.player("Dadi").id });
  const phone = phoneIn([shut, one, other], true);
  phone.line.refusing.set("postDaily", "try_again");
  await phone.open(one.link);
  phone.line.refusing.clear();
  await wait(3);
  expect([await namesOnBoard(one), await namesOnBoard(other)]).toEqual([["Dadi"], ["Dadi"]]);
  const posts = () => phone.line.actions.filter((action) => action === "postDaily").length;
  const sent = posts();
  await wait(10);
  expect(posts()).toBe(sent);

  await phone.open();
  await phone.press("daily-board");
  await phone.click(`input[value="${shut.code}"]`);
  expect(phone.text("[data-board]")).toContain("no longer in it");
});

test("the home page shows the day, the streak and the relatives, and follows the date", async () => {
  const room = await Room.of(3);
  for (const name of ["Asha", "Ravi"]) await win(room.player(name));
  const phone = await phoneIn([room], true).open();
  const tiles = () => phone.texts('a[href="/?play=daily"], [name="daily-board"]');
  expect(tiles()).toEqual([
    "Today’s deal You made 37 2 days in a row",
    "Daily deal board 2 relatives have played today",
  ]);
  await skip(6 * 3600);
  await wait(5);
  expect(tiles()).toEqual([
    "Today’s deal Not played yet 2 days in a row",
    "Daily deal board Nobody else yet today",
  ]);
});

test("a newcomer's home page has only the link, and opens no connection", async () => {
  const phone = await new Phone().open();
  expect(phone.text('a[href="/?play=daily"]')).toBe("Today’s deal");
  expect([phone.hasButton("daily-board"), phone.line.sent]).toEqual([false, []]);
});

test("the lobby opens its own room's board, where names stay text and namesakes are numbered", async () => {
  const room = await Room.of(["<b>Ravi</b>", "Ravi", "Ravi"]);
  for (const player of room.players) await win(player);
  const phone = await room.show(room.host);
  await phone.press("daily-board");
  expect(phone.texts(".daily-week bdi")).toEqual(["<b>Ravi</b>", "Ravi (1)", "Ravi (2)"]);
  expect(phone.has(`[data-day="${TODAY}"] .button`)).toBe(false);
});

/** It leaves the room's own page closed, as another phone of theirs would. */
const secondPhone = (room: Room, name = "Dadi") =>
  new Phone().store("rooms", [placeIn(room, name)]).store("offline.bots", { speed: "fastest" });

test("on a second phone, a day that is on the board is practice from its first card", async () => {
  const room = await Room.of(2);
  await win(room.player("Dadi"));
  const phone = await secondPhone(room).open("/?play=daily");
  expect(phone.text(".coach")).toContain("This is practice");
  await phone.playOut();
  expect(phone.texts("[data-figure]")).toEqual(["37", "37", "1"]);
  expect(phone.text("[data-posting]")).toBe("Your first try is on the board.");
});

test("a try that was played offline gives way to the board's, and goes to no other room", async () => {
  const [other, room] = [await Room.of(2), await Room.of(2)];
  await post(room.player("Dadi"), LOSING);
  const phone = await phoneIn([other, room], true).open(other.link);
  await phone.open();
  expect(phone.text('a[href="/?play=daily"]')).toContain(`You made ${LOST} 2 days in a row`);
  expect(await namesOnBoard(other)).toEqual([]);
});

test("a phone that has lost everything gets its streak back from the board", async () => {
  const room = await Room.of(2);
  const dadi = room.player("Dadi");
  await win(dadi);
  await skip(7 * 86_400);
  const phone = secondPhone(room).store(
    "daily",
    Object.fromEntries([16, 17, 18, 19, 20, 21].map((date) => [`2027-01-${date}`, 9])),
  );
  expect((await phone.open()).text('a[href="/?play=daily"]')).toContain("7 days in a row");
});

test("Change device takes along a streak that no board has", async () => {
  const room = await Room.of(2);
  const days = Object.fromEntries(
    Array.from({ length: 15 }, (_, date) => [`2027-01-${`0${date + 1}`.slice(-2)}`, 9]),
  );
  const old = await room.show(room.host, new Phone().store("daily", days));
  await old.menu("devices", "move_seat");
  const phone = await new Phone().open(old.get("[data-link]").dataset.link);
  await phone.press("claim");
  await phone.open();
  expect(phone.text('a[href="/?play=daily"]')).toBe("Today’s deal You made 9 15 days in a row");
});

test("Play it keeps a person in the room, gives way to the family's deal, and is there afterwards", async () => {
  const room = await Room.of(3);
  const phone = await room.show(
    room.player("Dadi"),
    secondPhone(room).store("daily.tries", { agreed: true }),
  );
  const playIt = async () => {
    await phone.press("daily-board");
    await phone.click(`[data-day="${TODAY}"] [name="play-day"]`);
  };
  await playIt();
  expect([phone.url, phone.text("h1")]).toEqual([room.link, "Daily deal"]);
  await until(() => phone.legal().length);
  await phone.play(phone.legal()[0] ?? "");
  const hand = phone.hand();

  await room.host.do("start");
  expect(phone.hand().sort()).toEqual([...room.player("Dadi").round.hand].sort());
  await room.host.do("abandon", { round: 1 });
  await playIt();
  expect(phone.hand()).toEqual(hand);
  await phone.playOut();
  expect(await namesOnBoard(room)).toEqual(["Dadi"]);
  await phone.press("back-to-lobby");
  expect(phone.has(".lobby")).toBe(true);
});

test("a week is won once it has closed, shares as a picture, and goes in the book", async () => {
  const room = await Room.of(2);
  await win(room.host);
  await post(room.player("Dadi"), LOSING);
  await skip(3 * 86_400);
  const phone = await room.show(room.host);
  await phone.press("daily-board");
  expect(phone.text("dialog [data-last-week]")).toBe(
    "Last week closes at midnight in India. In the lead: Asha",
  );
  expect(phone.text('[data-day="2027-01-17"]')).not.toContain("streak only");

  await skip(6 * 3600);
  await wait(5);
  expect(phone.text("dialog [data-last-week]")).toBe("Last week’s winner: Asha");
  expect(phone.text('[data-day="2027-01-17"]')).toContain("streak only");
  await phone.press("share-last-week");
  expect(phone.lettering).toEqual(
    expect.arrayContaining([
      "Won the week",
      `37 (+${MARGIN})`,
      `${LOST}`,
      "11 January – 17 January · Daily deal",
    ]),
  );
  await phone.reload();
  await phone.menu("book");
  expect(phone.texts("[data-person] bdi, [data-weeks]")).toEqual(["Asha", "1"]);
});

test("joint leaders are both first in the picture, though one's margin is not known", async () => {
  const room = await Room.of(2);
  for (const player of room.players) await win(player);
  const phone = new Phone();
  phone.line.alter = (message) => {
    if (message.type === "daily") delete message.week[0]?.margin;
  };
  await room.show(room.host, phone);
  await phone.press("daily-board", "share-week");
  expect(phone.lettering).toEqual(expect.arrayContaining(["37", `37 (+${MARGIN})`]));
  expect(phone.lettering.filter((text) => /^[12]$/.test(text))).toEqual(["1", "1"]);
});
