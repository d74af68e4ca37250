import { expect, test, vi } from "vitest";
import { begin, Phone, SITE, skip, until } from "#testing";

// The 25th in Los Angeles and in Greenwich, and half past midnight on the 26th in India.
const at = "2026-01-25T19:00:00Z";

const openDaily = (phone = new Phone()) =>
  phone.store("offline.bots", { speed: "fastest" }).open("/?play=daily");
const figures = (phone: Phone) => phone.texts("[data-daily] [data-figure]").map(Number);
const points = (phone: Phone) => Number(phone.get("tr.mine [data-points]").dataset.points);

test("two time zones get the same deal", async ({ onTestFinished }) => {
  onTestFinished(() => void vi.unstubAllEnvs());
  const hands = [];
  for (const [seed, zone] of ["Asia/Kolkata", "America/Los_Angeles"].entries()) {
    vi.stubEnv("TZ", zone);
    begin({ at, seed });
    const phone = await openDaily();
    expect(new phone.window.Date().getDate()).toBe(26 - seed);
    expect(phone.text(".coach")).toContain("26 January");
    hands.push(phone.hand());
  }
  expect(hands[0]).toHaveLength(13);
  expect(hands[1]).toEqual(hands[0]);
});

test("only the first try counts, and the next day has another deal", async () => {
  begin({ at });
  const phone = await openDaily(new Phone().store("daily", { "2026-01-25": 9 }));
  const hand = phone.hand();
  expect(phone.has('[name="hint"], [name="undo"]')).toBe(false);

  await phone.playOut();
  const [score, ustad, streak] = figures(phone);
  expect([points(phone), streak]).toEqual([score, 2]);
  expect(new URL(phone.get(".daily .whatsapp").getAttribute("href") ?? "").searchParams.get("text")).toBe(
    `Badam Satti, the deal of 26 January: I made ${score}, Ustad ${ustad}. 2 days in a row. ` +
      `Your turn: ${SITE}/?play=daily`,
  );

  await phone.press("try-again");
  expect(phone.text(".coach")).toContain("This is practice");
  expect(phone.hand()).toEqual(hand);
  await until(async () => {
    const card = phone.legal().at(-1);
    if (card) await phone.play(card);
    return phone.has("[data-result]");
  });
  expect(points(phone)).not.toBe(score);
  expect(figures(phone)).toEqual([score, ustad, streak]);
  expect(phone.stored("record").against.mixed.rounds).toBe(1);

  await skip(23.5 * 3600);
  await openDaily(phone);
  expect(phone.hand()).not.toEqual(hand);
  expect(phone.text(".coach")).toContain("27 January. Your first try counts.");
  expect(phone.has(".toast")).toBe(false);
});
