import { expect, test, vi } from "vitest";
import { define, Phone, Room, SITE } from "#testing";

const ALERT = '[role="alert"]';

test("a returning player needs one tap, and finds the room on the home page", async () => {
  const [first, second] = [await Room.of(1), await Room.of(2)];
  const phone = await new Phone().join(first.link, "Nani");
  await phone.open(second.link);
  await phone.press("enter");
  expect(phone.text(".lobby-chairs")).toContain("Nani");

  await phone.open();
  expect(phone.texts(".home-recent a span")).toEqual(["Asha, Dadi, Nani", "Asha, Nani"]);
  await phone.click(".home-recent a");
  expect(phone.all(".lobby-chairs [data-seat]")).toHaveLength(2);
});

test("the link shows the room's name and people, and the home page lists it by name", async () => {
  const persist = vi.fn(async () => true);
  const host = await new Phone({
    prepare: ({ navigator }) => define(navigator, { storage: { persist } }),
  }).open();
  await host.press("make_room");
  await host.fill('[name="name"]', "Asha");
  await host.fill('[name="title"]', "  <b>Joshi</b>  family ");
  await host.press("enter");
  expect(persist).toHaveBeenCalled();

  const guest = await new Phone().open(host.url);
  expect(guest.text("h2")).toBe("<b>Joshi</b> family");
  expect(guest.texts('[name="be"] bdi')).toEqual(["Asha"]);
  expect(guest.storage.getItem("satti.rooms")).toBeNull();

  await host.open();
  expect(host.texts(".home-recent a span")).toEqual(["<b>Joshi</b> family"]);
});

test("a wrong code is reported at once, and stays to be corrected", async () => {
  const room = await Room.of(1);
  const phone = await new Phone().open();
  async function tryCode(code: string): Promise<void> {
    await phone.fill('[name="code"]', code);
    await phone.keys("{Enter}");
  }

  await phone.press("have_code");
  await tryCode("123");
  expect(phone.text(ALERT)).toBe("A room code has 8 letters and digits.");
  await tryCode("zzzz-zzzz");
  expect(phone.text(ALERT)).toContain("There is no such room");
  expect(phone.get('[name="code"]')).toHaveValue("zzzz-zzzz");
  await tryCode(`For the TV: ${SITE}/?tv=${room.code}`);
  expect(phone.has(".tv")).toBe(true);

  await phone.open("/?room=ZZZZZZZZ");
  expect(phone.text(ALERT)).toContain("There is no such room");
  expect(phone.get('[name="code"]')).toHaveValue("ZZZZZZZZ");
  await tryCode(room.link.toLowerCase());
  expect(phone.button("be")).toHaveTextContent("Asha");
});

test("a bad name is put in plain words, and a look-alike is asked about and numbered", async () => {
  const room = await Room.of(1);
  const phone = await new Phone().open(room.link);
  async function giveName(name: string): Promise<void> {
    await phone.fill('[name="name"]', name);
    await phone.press("enter");
  }

  await giveName("N".repeat(25));
  expect(phone.text(ALERT)).toContain("too many");
  await giveName("\u3164");
  expect(phone.text(ALERT)).toBe("A name needs 1 to 24 letters.");
  const lookAlike = "\u0410SHA";
  await giveName(lookAlike);
  expect(phone.text('[name="thats-me"]')).toBe("I am Asha");
  expect(room.host.state.members).toHaveLength(1);
  await phone.press("someone-else");
  expect(phone.texts(".lobby-chairs bdi")).toEqual(["Asha (1)", `${lookAlike} (2)`]);
});

test("someone who only watches can ask for a seat later", async () => {
  const room = await Room.of(2);
  const phone = await new Phone().join(room.link, "Nani", { watch: true });
  expect(phone.text()).toContain("You are watching.");
  await phone.press("place");
  expect(phone.all(".lobby-chairs [data-seat]")).toHaveLength(3);
});

test("a ninth person watches, is told of the swap, and gets a seat", async () => {
  const room = await Room.of(8);
  await room.deal();
  const ninth = await new Phone().join(room.link, "Chhotu");
  expect(ninth.text()).toContain("You are number 1 in the queue");
  expect(ninth.hand()).toEqual([]);

  await room.finish();
  expect(room.host.state.next?.standing_up).toHaveLength(1);
  const loser = room.player(room.host.state.next?.standing_up?.[0]);
  expect(ninth.text('[data-swap="in"]')).toContain("Chhotu");
  expect(ninth.text('[data-swap="out"]')).toContain(loser.name);
  await room.host.do("start");
  expect([6, 7]).toContain(ninth.hand().length);
  expect(room.host.state.members.find(({ id }) => id === loser.id)?.role).toBe("waiting");
});
