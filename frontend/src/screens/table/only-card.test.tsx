import { expect, test } from "vitest";
import { Phone, Room, until, wait } from "#testing";

/** The longest pause, after the passes before the turn have been shown. */
const PATIENCE_SECONDS = 6.5;

const switchedOn = () => new Phone().store("settings", { onlyCard: true });
const plays = (phone: Phone) => phone.line.sent.filter((message) => message.action === "play");

test("an only card plays itself, but not in a hidden tab nor for long without a touch", async () => {
  const room = await Room.of(3);
  const me = await room.deal();
  const phone = await room.show(me, switchedOn());
  await wait(PATIENCE_SECONDS);
  expect(plays(phone)).toMatchObject([{ card: "7H", auto: true }]);

  async function nextOnlyCard(): Promise<string | undefined> {
    await room.playUntil((mover) => mover === me && me.round.legal.length === 1 && me.round.hand.length > 1);
    return me.round.legal[0];
  }

  for (const sent of [1, 2]) {
    const card = await nextOnlyCard();
    await phone.setHidden(true);
    await wait(PATIENCE_SECONDS);
    expect(plays(phone)).toHaveLength(sent);
    await phone.setHidden(false);
    await wait(PATIENCE_SECONDS);
    expect(me.round.moves).toContain(card);
  }

  const card = await nextOnlyCard();
  await until(() => phone.has(".toast"), PATIENCE_SECONDS);
  expect(phone.text(".toast")).toBe("Still there? Tap your card.");
  await wait(PATIENCE_SECONDS);
  expect(plays(phone)).toHaveLength(3);
  await phone.click(".rows-cloth");
  await wait(PATIENCE_SECONDS);
  expect(me.round.moves).toContain(card);
});

test("nothing plays itself when there is a choice of cards", async () => {
  const room = await Room.of(3);
  await room.deal();
  const phone = await room.show(await room.playUntil(({ round }) => round.legal.length > 1), switchedOn());
  await wait(PATIENCE_SECONDS);
  expect(plays(phone)).toEqual([]);
});

test("nothing plays itself when a pass is allowed", async () => {
  const room = await Room.of(3, { rules: { passing: "free" } });
  await room.deal();
  const me = await room.playUntil(({ round }) => round.legal.length === 1 && round.can_pass);
  const phone = await room.show(me, switchedOn());
  await wait(PATIENCE_SECONDS);
  expect(plays(phone)).toEqual([]);
});

test("against the fastest bots only choices are left, and the cards since are ringed", async () => {
  const phone = await switchedOn().store("offline.bots", { speed: "fastest" }).open("/?play=offline");
  const rings: number[] = [];
  let held = 13;
  await until(async () => {
    const [card = "", another] = phone.legal();
    if (phone.has(".hand")) held = phone.hand().length;
    if (another) {
      rings.push(phone.all(".recent").length);
      await phone.play(card);
    }
    return phone.has("[data-result]");
  });
  expect(Math.max(...rings)).toBe(3);
  expect(rings.length, "taps").toBeLessThan(13 - held);
});
