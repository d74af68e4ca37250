import { expect, test } from "vitest";
import { Phone, Room, wait } from "#testing";

const LEVELS = ["Naya (easy)★", "Pakka (steady)★★", "Ustad (hard)★★★"];

function levelsOffered(phone: Phone) {
  const labels = phone.get('[value="ustad"]').closest("fieldset")?.querySelectorAll("label") ?? [];
  return [...labels].map((label) => phone.text(label));
}

const seatWith = (phone: Phone, face: string) => phone.get(`[data-seat]:has([data-face="${face}"])`);

test("a face is chosen at the door, remembered, and changed in the middle of a round", async () => {
  const room = await Room.of(4);
  const [host, guest] = [await room.show(room.host), await new Phone().open(room.link)];
  expect(guest.all(".who button")).toHaveLength(4);
  await guest.fill('input[name="name"]', "Nani");
  await guest.press("choose-face");
  expect(guest.all("dialog [data-face]")).toHaveLength(12);
  await guest.click(guest.screen.getByRole("button", { name: /^Grandmother with flowers/ }));
  await guest.press("enter");
  expect(seatWith(host, "nani")).toHaveTextContent("Nani");
  expect(guest.stored("profile").face).toBe("nani");

  await room.host.do("start");
  const hand = guest.hand();
  await guest.menu("settings", "profile");
  await guest.fill('input[name="name"]', "Naniji");
  await guest.press("choose-face");
  await guest.click('[name="face"][value="dadi"]');
  await guest.press("enter");
  await guest.reload();
  expect(guest.hand()).toEqual(hand);
  expect(seatWith(host, "dadi")).toHaveTextContent("Naniji");

  await guest.menu("settings", "profile");
  await guest.press("choose-face");
  await guest.click(guest.screen.getByText("Just my first letter"));
  await guest.press("enter");
  expect(host.has("[data-face]")).toBe(false);
});

test("nobody is given a face: a guest without one is offered it in the lobby, until they choose", async () => {
  const room = await Room.of(2);
  const [nani, bua] = [await new Phone().join(room.link, "Nani"), await new Phone().join(room.link, "Bua")];
  expect(room.host.state.members.filter(({ face }) => face)).toEqual([]);
  await nani.press("my-face");
  await nani.click('[value="pink"]');
  await nani.click('[name="face"][value="nani"]');
  expect(room.host.state.members[2]).toMatchObject({ name: "Nani", colour: "pink", face: "nani" });

  await bua.press("my-face");
  await bua.click(bua.screen.getByText("Just my first letter"));
  await bua.reload();
  expect([nani.hasButton("my-face"), bua.hasButton("my-face")]).toEqual([false, false]);
});

test("each bot has a face, a level and a name in the reader's script, and each court card a portrait", async () => {
  const room = await Room.of(1);
  for (const level of ["naya", "pakka", "ustad"] as const) await room.host.do("addBot", { level });
  await room.host.do("start");
  const phone = await room.show(room.host);

  const stars = (bot: string) =>
    seatWith(phone, bot).querySelector(".avatar-level")?.getAttribute("data-stars");
  expect(["Chintu", "Pinky", "Bablu"].map(stars)).toEqual(["★", "★★", "★★★"]);
  const courts = phone.hand().filter((card) => /^[JQK]/.test(card));
  expect(courts).not.toHaveLength(0);
  expect(phone.attributes("[data-card]:has(.card-portrait)", "data-card")).toEqual(courts);

  await phone.menu("settings");
  await phone.click('input[value="hi"]');
  await phone.closeSheet();
  expect(seatWith(phone, "Bablu")).toHaveTextContent("बबलू");
  await room.host.do("sitOut");
  await wait(5);
  expect(phone.text(".room")).not.toContain("Bablu");
});

test("modes, levels and suits have their Indian names, each with its meaning", async () => {
  const room = await Room.of(3, { rules: { scoring: "pips" } });
  await room.playRound();
  const phone = await room.show(room.host);
  await phone.menu("hosting");
  expect(phone.text('dialog label:has([value="saath"])')).toContain("Saath (together)");
  expect(phone.text('dialog label:has([value="door"])')).toContain("Door (far apart)");
  await phone.closeSheet();
  await phone.menu("people", "add-bot", "manage");
  const lowest = Math.min(...room.host.state.members.map(({ total }) => total));
  expect(phone.text("dialog")).toContain(`Penalty ${-lowest}`);
  expect(levelsOffered(phone)).toEqual(LEVELS);
  await phone.closeSheet();
  await phone.menu("how_to_play");
  expect(phone.text(".suit-names")).toBe("Paan Hearts Hukum Spades Eent Diamonds Chidi Clubs");

  expect(levelsOffered(await phone.open("/?play=setup"))).toEqual(LEVELS);
});
