import { expect, test } from "vitest";
import { Phone, Room, SITE } from "#testing";

test("the home page leads to the choice of bots, and back", async () => {
  const phone = await new Phone().open();
  await phone.click(phone.screen.getByRole("link", { name: /^Choose bots/ }));
  expect(phone.screen.getByRole("radio", { name: /Ustad/ })).toBeInTheDocument();
  await phone.back();
  expect(phone.hasButton("make_room")).toBe(true);
});

test("someone who has a room is led to it before Make a room", async () => {
  const room = await Room.of(2, { title: "Joshi parivar" });
  const phone = await room.show(room.host);
  await phone.open("/");
  expect(phone.texts("main .button")[0]).toContain("Joshi parivar");
  expect(phone.attributes(".primary", "href")).toEqual([`/?room=${room.code}`]);
});

test("a room's code leads to its TV view", async () => {
  const room = await Room.of(2);
  const phone = await new Phone().open();
  await phone.press("more", "tv");
  await phone.fill("dialog input", room.code);
  await phone.keys("{Enter}");
  expect(phone.url).toBe(`${SITE}/?tv=${room.code}`);
  expect(room.host.state.screens).toHaveLength(1);
});
