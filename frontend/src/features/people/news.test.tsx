import { expect, test } from "vitest";
import { Room, wait } from "#testing";

test("news that comes all at once is all told, a line at a time", async () => {
  const room = await Room.of(4);
  await room.deal();
  const phone = await room.show(room.player(3));
  await room.add("Venkataraghavan Iyengar");
  await room.host.do("remove", { member: room.player("Ravi").id });
  await room.host.do("leave");

  const news = [
    "Venkataraghavan Iyengar is here.",
    "Ravi was removed.",
    "Asha left.",
    "Dadi is now the host.",
  ];
  for (const line of news) {
    expect(phone.texts(".arrivals p")).toEqual([line]);
    await wait(4);
  }
  expect(phone.texts(".arrivals p")).toEqual([]);
});
