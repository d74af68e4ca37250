import { expect, test } from "vitest";
import { Phone, until } from "#testing";

test("the lesson guides a whole round", async () => {
  const phone = await new Phone().open("/?play=learn");
  expect(phone.text(".coach")).toContain("always opens the game, and you have it");
  expect(phone.legal()).toEqual(["7H"]);
  await phone.play("JH");
  expect(phone.text(".toast")).toBe("The 7 of Hearts must go down first.");

  const said = new Set<string>();
  await until(async () => {
    if (phone.legal().length) {
      said.add(phone.text(".coach"));
      await phone.click(".pointed");
    }
    return phone.has("[data-result]");
  });
  expect(said.size).toBeGreaterThanOrEqual(8);

  // The button that would deal the next round, tapped at once, must lead to the ending and not past it.
  await phone.press("start");
  expect(phone.hasButton("see-scores")).toBe(true);
  expect(phone.text("h1")).toBe("Round 1");
  await phone.click('dialog a[href="/?play=offline"]');
  expect(phone.hasButton("hint")).toBe(true);
});
