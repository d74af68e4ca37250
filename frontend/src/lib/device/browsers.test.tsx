// What a browser does to a page of its own accord, or keeps from it until a tap.
import { expect, test } from "vitest";
import { define, type PageWindow, Phone, Room, until, wait } from "#testing";

/** As Chrome's translator does: each text node gives way to elements of its own. */
function translate(node: Node): void {
  for (const child of [...node.childNodes]) {
    if (child.nodeType !== child.TEXT_NODE) {
      if (child.nodeName !== "FONT") translate(child);
    } else if (child.textContent?.trim() && child.ownerDocument) {
      const font = child.ownerDocument.createElement("font");
      font.appendChild(child.ownerDocument.createElement("font")).textContent = child.textContent;
      child.replaceWith(font);
    }
  }
}

test("a translated table reads the same as one that is not", async () => {
  const room = await Room.of(3);
  const [translated, plain] = [await room.show(room.host), await room.show(room.host)];
  async function translating(step: () => Promise<unknown>): Promise<void> {
    translate(translated.get("body"));
    expect(translated.has("h1 font")).toBe(true);
    await step();
  }

  await translating(() => room.deal());
  for (let moves = 0; moves < 12; moves++) {
    await translating(async () => (await room.mover())?.play());
    for (const part of ["#headline", ".rows-cloth", ".hand"])
      expect(translated.text(part)).toBe(plain.text(part));
  }

  await plain.close();
  await translating(() => room.finish());
  await plain.reload();
  for (const text of ["One", "Two"]) await translating(() => room.player(1).do("chat", { text }));
  expect(translated.text('button[name="chat"]')).toBe("Chat2");
  expect(translated.text("#headline")).toBe(plain.text("[data-result] #headline"));
});

test("a guest whose only tap was Join has the screen kept awake", async () => {
  const locks: { released: boolean }[] = [];
  // An iPhone's rule: a page's first lock needs a tap.
  function prepare(window: PageWindow): void {
    let tapping = false;
    window.addEventListener(
      "click",
      () => {
        tapping = true;
        window.setTimeout(() => (tapping = false));
      },
      true,
    );
    async function request() {
      if (!tapping && !locks.length) throw new Error("No tap");
      const lock = { released: false, release: async () => void Object.assign(lock, { released: true }) };
      locks.push(lock);
      return lock;
    }
    define(window.navigator, { wakeLock: { request } });
  }

  const room = await Room.of(2);
  await new Phone({ prepare }).join(room.link, "Nani");
  await wait(1);
  await room.host.do("start");
  expect([locks[0]?.released, locks.at(-1)?.released]).toEqual([true, false]);
});

test("the notice about alerts does not come back over the winner", async () => {
  const room = await Room.of(3);
  await room.deal();
  const prepare = ({ navigator }: PageWindow) =>
    define(navigator, { userActivation: { hasBeenActive: false } });
  const phone = await room.show(room.host, new Phone({ prepare }));
  expect(phone.text(".toast")).toContain("Tap anywhere");
  await until(() => !phone.has(".toast"));
  await room.finish();
  expect([phone.has("[data-result]"), phone.has(".toast")]).toEqual([true, false]);
});
