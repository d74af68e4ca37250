import { expect, test } from "vitest";
import { define, type PageWindow, Phone, Room } from "#testing";

async function toggle(phone: Phone, ...names: string[]): Promise<void> {
  await phone.menu("settings");
  for (const name of names) await phone.click(`input[name="${name}"]`);
  await phone.closeSheet();
}

function noteAlerts(window: PageWindow, calls: Set<string>, locks: object[]): void {
  class Node {
    gain = this;
    connect = () => this;
    setValueAtTime = () => this;
    exponentialRampToValueAtTime = () => this;
    start = () => calls.add("sound");
    stop = () => {};
  }
  class AudioContext {
    state = "running";
    resume = async () => {};
  }
  async function request() {
    const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
    locks.push(lock);
    return lock;
  }
  define(window, { AudioContext, OscillatorNode: Node, GainNode: Node });
  define(window.navigator, { vibrate: () => calls.add("vibrate"), wakeLock: { request } });
}

test.for([
  { off: [], title: "● Your turn", alerts: ["sound", "vibrate"] },
  { off: ["sound", "vibration", "tabTitle"], title: "Satti", alerts: [] },
])(
  "a turn brings $alerts with $off switched off, and the screen stays awake",
  async ({ off, title, alerts }) => {
    const calls = new Set<string>();
    const locks: { released?: boolean }[] = [];
    const awake = () => locks.some(({ released }) => !released);
    const room = await Room.of(3);
    const phone = new Phone({ prepare: (window) => noteAlerts(window, calls, locks) });
    await room.show(room.host, phone.store("settings", { tableSounds: false }));
    await toggle(phone, ...off);
    await room.deal();
    await room.playUntil((mover) => mover === room.host);
    expect(phone.window.document.title).toBe(title);
    expect(calls).toEqual(new Set(alerts));
    expect(awake()).toBe(true);

    await room.host.do("abandon", { round: 1 });
    expect(phone.window.document.title).toBe("Satti");
    expect(awake()).toBe(false);
  },
);

test("tap twice waits for the second tap", async () => {
  const room = await Room.of(3);
  const phone = await room.show(await room.deal());
  await toggle(phone, "tapTwice");
  await phone.play("7H");
  expect(phone.text("main")).toContain("Tap 7 of Hearts again");
  expect(room.host.round.moves).toEqual([]);
  await phone.play("7H");
  expect(room.host.round.moves[0]).toBe("7H");
  expect(phone.onTable("7H")).toBe(true);
});

test("the look and the language are remembered", async () => {
  const phone = await new Phone().open();
  await phone.press("more", "settings");
  for (const choice of ['[name="fourColours"]', '[value="dark"]', 'input[value="gu"]'])
    await phone.click(choice);
  await phone.reload();
  expect(phone.text(phone.button("make_room"))).toMatch(/^[\p{Script=Gujarati} ]+$/u);
  expect(phone.has('html.four-colours[lang="gu"][data-theme="dark"]')).toBe(true);

  await phone.select(".language-picker select", "hinglish");
  expect(phone.text(phone.button("make_room"))).toMatch(/^Room bana/);
});
