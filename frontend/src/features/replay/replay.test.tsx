import { fireEvent } from "@testing-library/dom";
import { expect, test } from "vitest";
import { type Phone, Room, settle, wait } from "#testing";

const SLIDER = '.replay-slider input[type="range"]';
const openHand = (phone: Phone, seat: number) =>
  phone.attributes(`[data-open-hand="${seat}"] [data-open-card]`, "data-open-card").toSorted();
const down = (phone: Phone) => phone.attributes("dialog .rows-place.down", "data-place");

test("the replay opens every hand, steps and runs to the end, and goes to each card that was held back", async () => {
  const room = await Room.of(3, { rules: { opening: "7S", ace: "high", passing: "three", scoring: "pips" } });
  await room.deal();
  const dealt = room.players.map(({ round }) => round.hand.toSorted());
  await room.finish();
  const { moves, result } = room.host.round;
  const { left = [], holds = [] } = result ?? {};
  const phone = await room.show(room.host);
  const hands = () => [0, 1, 2].map((seat) => openHand(phone, seat));

  await phone.press("replay");
  expect(hands()).toEqual(dealt);
  await phone.press("forward");
  expect(down(phone)).toEqual(["7S"]);
  expect(phone.text(".replay-caption")).toContain("played");
  await phone.press("run");
  await wait(2);
  expect(phone.get(SLIDER)).toHaveValue("4");

  fireEvent.input(phone.get(SLIDER), { target: { value: moves.length } });
  await settle();
  expect(down(phone).toSorted()).toEqual(moves.filter((move) => move !== "-").toSorted());
  expect(hands()).toEqual(left.map((cards) => cards.toSorted()));

  expect(holds, "choose another seed").not.toHaveLength(0);
  expect(phone.all("[data-hold]")).toHaveLength(holds.length);
  for (const { card, seat, turns, since } of holds) {
    const line = `[data-hold="${card}"]`;
    expect(phone.text(line)).toContain(room.player(seat).name);
    expect(phone.text(line)).toContain(turns > 1 ? `${turns} turns` : "one turn");
    await phone.click(line);
    expect(phone.get(SLIDER)).toHaveValue(`${since + 1}`);
    expect(phone.has(`[data-open-hand="${seat}"] .replay-sat-on[data-open-card="${card}"]`)).toBe(true);
  }
});
