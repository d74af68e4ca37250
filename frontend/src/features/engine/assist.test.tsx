import { expect, test } from "vitest";
import { define, type PageWindow, Phone, Room, wait } from "#testing";

/** Counts the workers that a page starts, and can make them hang. */
class Workers {
  started = 0;
  hanging = false;

  readonly prepare = (window: PageWindow): void => {
    this.started = 0;
    const Worker = new Proxy(window.Worker, {
      construct: (real, given) => {
        this.started++;
        return this.hanging ? { postMessage() {}, terminate() {} } : Reflect.construct(real, given);
      },
    });
    define(window, { Worker });
  };
}

function withNoWebAssemblyOrStorage(window: PageWindow): void {
  define(window, { WebAssembly: undefined });
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new Error("Blocked");
    },
  });
}

test.each([
  { handicap: "a data saver", saveData: true },
  { handicap: "no WebAssembly or storage", spoil: withNoWebAssemblyOrStorage },
])("online play needs no engine: $handicap", async ({ saveData, spoil }) => {
  const room = await Room.of(3);
  const workers = new Workers();
  const phone = new Phone({ saveData, prepare: (window) => [workers.prepare(window), spoil?.(window)] });
  await phone.join(room.link, "Nani");
  await room.host.do("start");
  await wait(5);
  while (!phone.legal().length) await (await room.playUntil(() => true)).play();
  const [card = ""] = phone.legal();
  await phone.play(card);
  expect(phone.onTable(card)).toBe(true);
  expect(workers.started).toBe(0);
});

test("a table does not start again an engine that hung, or crashed its tab", async () => {
  const room = await Room.of(3);
  await room.deal();
  const workers = new Workers();
  const phone = new Phone(workers);
  async function startsTheEngine(on = phone): Promise<boolean> {
    await room.show(room.host, on);
    await wait(5);
    expect(on.hand()).not.toEqual([]);
    return workers.started > 0;
  }

  workers.hanging = true;
  expect(await startsTheEngine()).toBe(true);
  expect(await startsTheEngine()).toBe(false);

  // A start that was asked for, and went well, clears its name.
  workers.hanging = false;
  await phone.open("/?play=offline");
  expect(await startsTheEngine()).toBe(true);

  // A tab that crashes runs no code on its way out.
  expect(await startsTheEngine(new Phone(workers).store("engine", phone.stored("engine")))).toBe(false);
});
