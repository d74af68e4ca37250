import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Phone, type Player, Room, SITE, skip, wait } from "#testing";

const TODAY = "2027-01-15";
const PINNED = new URL("../../../../tests/fixtures/daily/rounds.json", import.meta.url);
/** They make 37. */
const WINNING: string[] = JSON.parse(readFileSync(PINNED, "utf8"))
  .rounds.find(({ day }: { day: string }) => day === TODAY)
  .cards.split(" ");

const win = (player: Player) =>
  player.do("postDaily", { token: player.identity.token, day: TODAY, cards: WINNING });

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
  expect(phone.line.actions).toEqual([]);

  await phone.line.cut();
  await phone.press("daily-yes");
  expect(phone.text("[data-posting]")).toContain("when the network allows");
  await phone.press("daily-board");
  expect(phone.text("[data-board]")).toContain("when the network is back");
  phone.line.mend();
  await wait(3);
  const score = phone.text('[data-figure="yours"]');
  expect(phone.texts(`[data-day="${TODAY}"] li`)).toEqual(["Asha 37", `Dadi ${score}`]);
  expect(phone.texts(".daily-week tbody th")).toEqual(["Asha leads", "Dadi"]);
  expect(new URL(phone.get("dialog .whatsapp").getAttribute("href") ?? "").searchParams.get("text")).toBe(
    `Badam Satti, the deal of 15 January: Asha 37, Dadi ${score}. Leading the week with 37: Asha. ` +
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
  expect(phone.has(`[data-day="${TODAY}"] a`)).toBe(false);
});
