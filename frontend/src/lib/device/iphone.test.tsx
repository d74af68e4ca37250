// WebKit's ways, imitated from its source and its bug reports. No iPhone was tried.
import { expect, test } from "vitest";
import { Caller, define, type PageWindow, Phone, Room, settle, until, wait } from "#testing";

const asWebKit = ({ navigator }: PageWindow) => define(navigator, { vendor: "Apple Computer, Inc." });

test("the picture is shared without text, which would go in its place", async () => {
  const room = await Room.of(3);
  await room.playRound();
  const sent: unknown[] = [];
  function prepare(window: PageWindow): void {
    asWebKit(window);
    const share = async ({ text, files }: ShareData) => sent.push(text ?? files?.[0]?.name);
    define(window.navigator, { canShare: () => true, share });
  }
  const phone = await room.show(room.host, new Phone({ prepare }));
  await phone.press("share-scores", "share-picture");
  expect(sent).toEqual(["badam-satti.jpg"]);
});

/** Its Back button passes over an entry pushed more than 10 s after a tap, and over the one beneath. */
function withWebKitsBack() {
  let unasked: boolean[] = [];
  const phone = new Phone({
    prepare(window) {
      asWebKit(window);
      const { history, performance } = window;
      const push = history.pushState.bind(history);
      let tappedAt = -Infinity;
      unasked = [];
      window.addEventListener("click", () => (tappedAt = performance.now()), true);
      window.addEventListener("popstate", () => unasked.pop());
      history.pushState = (...entry) => {
        unasked.push(performance.now() - tappedAt > 10_000);
        push(...entry);
      };
    },
  });
  async function back(): Promise<string> {
    if (unasked.at(-1) !== false) return "left the site";
    await phone.back();
    return phone.text("dialog h2");
  }
  return { phone, back };
}

test("Back asks at a table that opened long after the last tap, and asks again", async () => {
  const room = await Room.of(2);
  const { phone, back } = withWebKitsBack();
  await phone.join(room.link, "Nani");
  await wait(11);
  await room.host.do("start");
  for (const _ of [1, 2]) {
    expect(await back()).toBe("Leave the table?");
    await phone.press("cancel");
  }
  await back();
  await phone.press("confirm");
  expect([phone.has(".room"), phone.has("dialog")]).toEqual([false, false]);
});

test("Back asks at a table that a link opened, from the first tap on", async () => {
  const room = await Room.of(3);
  await room.deal();
  const { phone, back } = withWebKitsBack();
  await room.show(room.host, phone);
  await phone.click(".rows-cloth");
  expect(await back()).toBe("Leave the table?");
});

test("Back asks in a room chosen at home, and leads home", async () => {
  const room = await Room.of(3);
  const { phone, back } = withWebKitsBack();
  await room.show(room.host, phone);
  await phone.open();
  await phone.click(`a[href$="${room.code}"]`);
  await wait(11);
  await room.deal();
  expect(await back()).toBe("Leave the table?");
  await phone.press("confirm");
  expect([phone.room, phone.has("dialog")]).toEqual(["", false]);
});

/** The switch mutes Web Audio unless the session is for playback, and in that session no microphone works. */
function onSilent(phone: Caller) {
  const { window } = phone;
  const { mediaDevices } = window.navigator;
  const [open, Tone] = [mediaDevices.getUserMedia, window.OscillatorNode];
  const audioSession = { type: "auto" };
  const tones: string[] = [];
  define(window.navigator, { audioSession });
  define(mediaDevices, {
    getUserMedia: () => (audioSession.type === "playback" ? Promise.reject(new Error("Playback")) : open()),
  });
  define(window, {
    OscillatorNode: new Proxy(Tone, {
      construct(_, [context]) {
        tones.push(audioSession.type);
        return new Tone(context);
      },
    }),
  });
  return { audioSession, tones };
}

test("the turn rings through the silent switch, and never takes the microphone", async () => {
  const room = await Room.of(3, { mode: "door" });
  const me = room.host;
  const phone = new Caller();
  await room.show(me, phone.store("settings", { tableSounds: false }));
  const { audioSession, tones } = onSilent(phone);
  async function nextTurn(): Promise<void> {
    if (me.round.legal.length) await me.play();
    tones.length = 0;
    await room.playUntil((mover) => mover === me);
    await until(() => tones.length);
  }
  await phone.joinCall({ mic: false });
  await room.deal();

  await nextTurn();
  expect(tones).toEqual(["playback", "playback"]);
  await wait(2);
  expect(audioSession.type).toBe("auto");

  await nextTurn();
  await phone.press("mic");
  expect(phone.holdsTheMic).toBe(true);
  await nextTurn();
  expect(tones).toEqual(["auto", "auto"]);

  await phone.press("mic");
  await nextTurn();
  expect(tones).toEqual(["playback", "playback"]);
});

test("with storage blocked, the download stays within the limit on history calls", async () => {
  const calls: number[] = [];
  let worker: { onmessage(event: { data: object }): void } | undefined;
  function prepare(window: PageWindow): void {
    const { history, performance } = window;
    for (const name of ["pushState", "replaceState"] as const) {
      const call = history[name].bind(history);
      history[name] = (...entry) => {
        if (calls.filter((at) => performance.now() - at < 10_000).length >= 100) throw new Error("Too many");
        calls.push(performance.now());
        call(...entry);
      };
    }
    const construct = () => (worker = { onmessage() {}, postMessage() {} } as NonNullable<typeof worker>);
    define(window, { localStorage: undefined, Worker: new Proxy(Object, { construct }) });
  }
  const phone = await new Phone({ prepare }).open("/?play=offline");
  for (let part = 1; part <= 400; part++) {
    worker?.onmessage({ data: { type: "progress", done: part / 500 } });
    if (part % 20 === 0) await wait(0.4);
  }
  const lastKept = phone.window.Date.now();
  worker?.onmessage({ data: { type: "progress", done: 0.9 } });
  await wait(1);
  expect(JSON.parse(phone.window.history.state.satti.engine).value).toBe(lastKept);
  await phone.click('a[href="/"]');
  await settle();
  expect(phone.window.location.search).toBe("");
});
