import { expect, test } from "vitest";
import { gameAtLastCard, Phone, wait } from "#testing";

const YOU = /\byou\b/i;
const UNNAMED = { name: "You", colour: "teal" } as const;

test("a shared picture's message calls nobody you", async () => {
  const phone = new Phone().store("offline.quick", await gameAtLastCard({ people: [UNNAMED] }));
  await phone.open("/?play=offline");
  await phone.playOut();
  await phone.press("share-scores");
  const message = decodeURIComponent(phone.get('dialog a[href^="https://wa.me"]').getAttribute("href") ?? "");
  expect(message).toContain("Player 1");
  expect(message).not.toMatch(YOU);
});

test("someone who played alone with no name is not offered as You on a shared phone", async () => {
  const phone = new Phone().store("offline.lineup", { people: [UNNAMED], bots: ["naya", "naya"] });
  await phone.open("/?play=setup");
  await phone.click(phone.all('input[value="2"]')[0] as HTMLElement);
  expect(phone.all(".offline-names input")[0]).toHaveValue("");
});

test("a shared phone calls nobody you, and names the winner", async () => {
  const lineup = { people: ["Asha", "Dadi", "Ravi"].map((name) => ({ ...UNNAMED, name })), bots: [] };
  const phone = new Phone()
    .store("offline.lineup", lineup)
    .store("offline.custom", await gameAtLastCard(lineup));
  const callingYou = () => phone.screen.queryAllByText(YOU);
  await phone.open("/?play=custom");
  await wait(1);
  await phone.press("take-phone");
  const winner = phone.text('.seat[aria-current="true"] bdi');
  expect(phone.legal()).toHaveLength(1);
  expect(callingYou()).toEqual([]);

  await phone.playOut();
  expect(phone.text("#headline")).toBe(`${winner} wins!`);
  expect(phone.text("main")).not.toContain("Well played");
  expect(callingYou()).toEqual([]);
  await phone.menu();
  expect(callingYou()).toEqual([]);
  await phone.press("people");
  expect(phone.has("dialog .avatar")).toBe(true);
  expect(callingYou()).toEqual([]);
});
