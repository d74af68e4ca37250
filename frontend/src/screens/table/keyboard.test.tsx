import { expect, test } from "vitest";
import { Phone, Room, until, wait } from "#testing";

const focused = (phone: Phone) => phone.window.document.activeElement as HTMLElement;
const cardInFocus = (phone: Phone) => focused(phone).dataset.card;

async function aboutToReact(): Promise<Phone> {
  const room = await Room.of(3);
  const phone = await room.show(await room.deal());
  await phone.press("chat");
  phone.button("laugh").focus();
  return phone;
}

test.each(["{Enter}", " "])("a second press of '%s' that closed a sheet plays no card", async (key) => {
  const phone = await aboutToReact();
  await phone.keys(key);
  expect(cardInFocus(phone)).toBe("7H");
  await wait(0.65);
  await phone.keys(key);
  expect(phone.onTable("7H")).toBe(false);

  await wait(0.4);
  await phone.keys(key);
  expect(phone.onTable("7H")).toBe(true);
});

test("a key that follows an arrow is meant, and does not wait", async () => {
  const phone = await aboutToReact();
  await phone.keys("{Enter}");
  await phone.keys("{ArrowRight}{ArrowLeft}{Enter}");
  expect(phone.onTable("7H")).toBe(true);
});

test("Enter twice on a card does not choose the one that takes its place", async () => {
  const room = await Room.of(3);
  const phone = await room.show(await room.deal());
  await phone.keys("{ArrowRight}");
  await phone.keys("{Enter}");
  await wait(0.65);
  await phone.keys("{Enter}");
  expect(phone.has(".early")).toBe(false);
  expect(phone.line.actions.filter((action) => action === "play")).toHaveLength(1);
});

test("the turn takes the focus from the top bar, but not a key that was on its way there", async () => {
  const room = await Room.of(3);
  const me = room.after(await room.deal());
  const phone = await room.show(me);
  await phone.keys("{Shift}");
  phone.button("chat").focus();
  await room.playUntil((mover) => mover === me);
  const [card = ""] = phone.legal();
  expect(cardInFocus(phone)).toBe(card);
  await phone.keys("{Enter}");
  expect(phone.onTable(card)).toBe(false);

  await wait(0.5);
  await phone.keys("{Enter}");
  expect(phone.onTable(card)).toBe(true);
});

test("Undo keeps the focus, so that it can be pressed again", async () => {
  const phone = await new Phone().open("/?play=offline");
  const canUndo = () => phone.button("undo").getAttribute("aria-disabled") === "false";
  await until(async () => {
    const [card] = phone.legal();
    if (card && canUndo()) return true;
    if (card) await phone.play(card);
    return false;
  });
  const held = phone.hand().length;
  phone.button("undo").focus();
  await phone.keys("{Enter}");
  expect(phone.hand().length).toBeGreaterThan(held);
  expect(focused(phone)).toBe(phone.button("undo"));
});
