import { expect, test } from "vitest";
import { gameAtLastCard, Phone, Room } from "#testing";

const SUMMARY = "[data-rules] li";
const ROUNDS = 'input[name="rounds"]';
const TIMER = 'input[name="turn_seconds"]';

/** By the start of its label. `getByRole` would take a tenth of a second for each. */
function radio(phone: Phone, label: string): Element {
  const found = phone
    .all("dialog label")
    .find((each) => phone.text(each).startsWith(label) || each.querySelector(`[aria-label="${label}"]`));
  return found?.querySelector("input") ?? phone.get(`no choice named "${label}"`);
}

async function choose(phone: Phone, ...labels: string[]): Promise<void> {
  for (const label of labels) await phone.click(radio(phone, label));
}

async function setRounds(phone: Phone, rounds: number): Promise<void> {
  await phone.menu("house-rules", "change-more");
  await phone.fill(ROUNDS, `${rounds}`);
  await phone.press("save-rules");
}

test("the lobby says each rule that was changed", async () => {
  const phone = new Phone();
  await phone.makeRoom();
  await phone.press("house-rules", "change-more");
  await choose(phone, "Satte Pe Satta", "7 of Spades", "High, after the King", "3 times a round");
  await phone.fill(TIMER, "0");
  await phone.fill(ROUNDS, "2");
  await phone.press("save-rules");
  expect(phone.texts(SUMMARY)).toEqual([
    "The 7 of Spades opens.",
    "You may choose to pass 3 times a round.",
    "The Ace comes after the King.",
    "Each card left is a penalty of its number. Picture cards count 10, an Ace 1. The lowest total wins.",
    "No timer.",
    "A match of 2 rounds.",
  ]);
});

test("a preset is remembered for the next room, and shown to guests in their language", async () => {
  const host = new Phone();
  await host.makeRoom();
  await host.press("house-rules");
  await choose(host, "Fan Tan");
  await host.press("save-rules");
  expect(host.all(SUMMARY)).toHaveLength(2);

  const guest = await new Phone({ locale: "hi-IN" }).join(await host.makeRoom(), "Nani");
  expect(guest.texts(SUMMARY)).toEqual([expect.stringContaining("सत्ती"), expect.stringContaining("अंक")]);
  await host.press("house-rules");
  expect(radio(host, "Fan Tan")).toBeChecked();
  await choose(host, "Standard");
  await host.press("save-rules");
  expect(guest.texts(SUMMARY)).toEqual([]);
});

test("a number out of range is brought into it, and Devanagari digits are read", async () => {
  const room = await Room.of(1);
  const phone = await room.show(room.host);
  await phone.press("house-rules", "change-more");
  await phone.fill(ROUNDS, "99");
  await phone.fill(TIMER, "४५");
  expect(phone.get(ROUNDS)).toHaveValue("50");
  await phone.press("save-rules");
  expect(room.host.state.rules).toMatchObject({ rounds: 50, turn_seconds: 45 });
});

test("a preset keeps the rounds and the timer, and the guide teaches the room's game", async () => {
  const room = await Room.of(3, { rules: { turn_seconds: 30, rounds: 5 } });
  const phone = await room.show(room.host);
  await phone.press("house-rules", "change-more");
  await choose(phone, "Relaxed", "Satte Pe Satta", "7 of Spades", "High, after the King", "Any time");
  await phone.press("save-rules");
  expect(room.host.state.rules).toMatchObject({ scoring: "pips", rounds: 5, turn_seconds: 30 });

  await phone.menu("how_to_play");
  const guide = phone.text(".guide");
  for (const taught of [
    "down to 2 and up to Ace",
    "You may pass",
    "30 seconds",
    "5 rounds",
    "Picture cards count 10",
  ])
    expect(guide).toContain(taught);
  for (const standard of ["you must", "15 seconds", "winning adds 20", "Aces and Kings"])
    expect(guide).not.toContain(standard);
  expect(phone.has('.guide ol [aria-label="7 of Spades"]')).toBe(true);
});

test("after a round, changes are announced, and new scoring asks first", async () => {
  const room = await Room.of(3);
  await room.playRound();
  const [host, guest] = [await room.show(room.host), await room.show(room.player(1))];
  await host.menu("house-rules", "change-more");
  await choose(host, "Any time");
  await host.fill(ROUNDS, "1");
  expect(host.text(".rules-save")).toContain("the match will end now");
  await host.press("save-rules");
  expect(guest.text(".toast")).toBe("The rules have changed for the next round.");
  expect(guest.texts(SUMMARY)[0]).toBe("You may pass even when you can play.");
  expect(guest.has("[data-champions]")).toBe(true);

  await host.menu("house-rules", "change-more");
  await choose(host, "Wins only");
  await host.press("save-rules", "cancel");
  expect(room.host.state.match.played).toBe(1);
  await host.press("save-rules", "confirm");
  expect(room.host.state.rules.scoring).toBe("wins");
  expect(room.host.state.match).toEqual({ number: 2, played: 0 });
});

test("changing the rounds after the final never costs the champion unasked", async () => {
  const room = await Room.of(3, { rules: { rounds: 2 } });
  await room.playRound();
  await room.playRound();
  const phone = await room.show(room.host);

  await setRounds(phone, 1);
  expect(phone.text("h1")).toBe("Round 2");
  expect(phone.has("[data-champions]")).toBe(true);

  await setRounds(phone, 3);
  expect(room.host.state.match).toHaveProperty("champions");
  await phone.press("carry-on");
  expect(phone.text("h1")).toBe("Round 2/3");
  expect(phone.has("[data-champions]")).toBe(false);

  await setRounds(phone, 2);
  expect(phone.has("[data-champions]")).toBe(true);
  await setRounds(phone, 5);
  await phone.press("new-match");
  expect(room.host.state.rules.rounds).toBe(5);
  expect(room.host.state.match).toEqual({ number: 2, played: 0 });
});

test("an offline game has the editor too", async () => {
  const phone = await new Phone().store("offline.quick", await gameAtLastCard()).open("/?play=offline");
  await phone.playOut();
  await setRounds(phone, 1);
  expect(phone.text("[data-champions]")).toContain("Asha");
});
