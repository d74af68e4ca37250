import { expect, test } from "vitest";
import { Phone, Room } from "#testing";

const NEGATIVE = /[−-]\d/;
const LOWEST = "The lowest total wins.";

test.each(["cards", "ranks"] as const)(
  "under %s no screen or picture has a negative number",
  async (scoring) => {
    const room = await Room.of(3, { rules: { scoring, target: 900 } });
    await room.playRound();
    await room.add();
    await room.playRound();
    const { members, match } = room.host.state;
    const totals = Object.keys(match.places ?? {}).map(
      (id) => `${-(members.find((each) => each.id === id)?.total ?? 0)}`,
    );
    expect(members.some(({ charged }) => charged)).toBe(true);

    const phone = await room.show(room.host);
    const tv = await new Phone().open(`/?tv=${room.code}`);
    for (const page of [phone, tv]) {
      expect(page.texts("[data-total]")).toEqual(totals);
      expect(page.text("[data-terms]")).toBe(`${LOWEST} The match ends when a total reaches 900.`);
      expect(page.text()).not.toMatch(NEGATIVE);
    }

    await phone.press("score-sheet");
    expect(phone.texts("[data-tally] td:last-child")).toEqual(totals);
    expect(phone.text("dialog")).toContain(LOWEST);
    expect(phone.text("dialog")).not.toMatch(NEGATIVE);
    await phone.closeSheet();

    await phone.press("share-scores");
    const message = new URL(phone.get('dialog a[href*="wa.me"]').getAttribute("href") ?? "").searchParams.get(
      "text",
    );
    for (const words of [phone.lettering.join(" "), message]) {
      expect(words).toContain(LOWEST);
      expect(words).not.toMatch(NEGATIVE);
    }
    await phone.closeSheet();

    await room.deal();
    await phone.menu("people");
    expect(phone.text(".table-terms")).toContain("lowest wins");
    expect(phone.text()).not.toMatch(NEGATIVE);
  },
);
