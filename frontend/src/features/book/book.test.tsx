import { expect, test } from "vitest";
import { Room } from "#testing";

test("the book begins with the first round, and is shared without the room's code", async () => {
  const names = ["Asha", "Dadi (1)", "Ravi", "DADI (2)"];
  const room = await Room.of(["Asha", "Dadi", "Ravi", "DADI"], {
    title: "Joshi family",
    rules: { rounds: 1 },
  });
  const phone = await room.show(room.host);
  await phone.menu("book");
  expect(phone.text(".book-cover")).toContain("The first page is waiting");
  await phone.closeSheet();
  expect(phone.has(".book-cover")).toBe(false);

  await room.deal();
  await room.finishUnseen(phone);
  const winner = names[room.host.round.result?.winner ?? -1] ?? "";
  await phone.press("book");
  expect(phone.texts("[data-person]")[0]).toBe(`1${winner[0]}${winner}+0.7Won 1 of 1 · 1 evening · par 0.3`);
  expect(phone.texts(".book-place")).toEqual(["1", "2", "2", "2"]);
  expect(phone.texts("[data-person] bdi").toSorted()).toEqual(names.toSorted());
  expect(phone.texts("[data-champion]")).toEqual([`${winner} 1 match`]);
  expect(phone.text("[data-evening]")).toContain(`Champion: ${winner}`);

  await phone.press("share-book");
  const message = new URL(phone.attributes('.share a[href*="wa.me"]', "href").join()).searchParams;
  for (const words of [message.get("text"), phone.lettering.join(" ")]) {
    for (const said of ["Joshi family", "Top of the book", "+0.7", ...names]) expect(words).toContain(said);
    for (const kept of ["You", room.code.slice(0, 4), room.code.slice(4)]) expect(words).not.toContain(kept);
  }
  await phone.closeSheet();
  expect(phone.all("[data-person]")).toHaveLength(4);
});

test("a book that would not come is offered again", async () => {
  const room = await Room.of(1);
  const phone = await room.show(room.host);
  phone.line.refusing.set("book", "bad_request");
  await phone.menu("book");
  expect(phone.has(".book-cover")).toBe(false);
  phone.line.refusing.clear();
  await phone.press("try-again");
  expect(phone.has(".book-cover")).toBe(true);
});
