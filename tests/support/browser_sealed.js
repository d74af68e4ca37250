// Runs before the page. Its clock then moves, and its socket and its engine are answered, only in `sealed.run`.
(() => {
  const start = JSON.parse(sessionStorage.getItem("start"));
  if (!start) return;
  localStorage.clear();
  Object.assign(localStorage, start.storage);
  const has = (trait) => start.traits.includes(trait);

  let seed = start.now % 2147483647;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  crypto.getRandomValues = (bytes) =>
    Object.assign(
      bytes,
      bytes.map(() => Math.random() * 256),
    );

  // The clock.
  const onNextFrame = requestAnimationFrame.bind(window);
  let [elapsed, made] = [0, 0];
  const timers = new Map();
  const setTimer = (work, ms, every) => {
    timers.set(++made, { work, at: elapsed + Math.max(ms || 0, 0), every });
    return made;
  };
  window.setTimeout = (work, ms) => setTimer(work, ms);
  window.setInterval = (work, ms) => setTimer(work, ms, ms);
  window.requestAnimationFrame = (work) => setTimer(work, 0);
  window.clearTimeout = window.clearInterval = window.cancelAnimationFrame = (id) => timers.delete(id);
  performance.now = () => elapsed;
  Object.defineProperty(performance, "timeOrigin", { value: start.now });
  window.Date = class extends Date {
    static now = () => start.now + elapsed;
    constructor(...given) {
      super(...(given.length ? given : [Date.now()]));
    }
  };

  function moveTo(time) {
    if (time > elapsed) for (const each of document.getAnimations()) each.currentTime += time - elapsed;
    elapsed = time;
  }

  // The phone.
  const define = (name, value) => Object.defineProperty(navigator, name, { value });
  define("canShare", () => true);
  define("share", async () => {});
  if (has("saves data")) define("connection", { saveData: true });
  if (has("in an app")) define("userAgent", "Mozilla/5.0 (Linux; Android 14; wv)");
  if (has("no sound before a tap")) {
    const { prototype } = HTMLMediaElement;
    prototype.play = () => Promise.reject(new DOMException("", "NotAllowedError"));
    addEventListener("click", () => (prototype.play = async () => {}), true);
    // Nobody is at the other end, so a voice is made up.
    Object.defineProperty(RTCPeerConnection.prototype, "ontrack", {
      set(hear) {
        setTimeout(() => hear(this.addTransceiver("audio").receiver));
      },
    });
  }

  // Work that the browser does in its own time.
  const busy = new Set();
  function awaited(promise) {
    const ended = promise.catch(() => {}).then(() => busy.delete(ended));
    busy.add(ended);
    return promise;
  }
  function watch(owner, name, ending = (result) => result) {
    const real = owner[name];
    owner[name] = function (...given) {
      const result = real.apply(this, given);
      awaited(ending(result));
      return result;
    };
  }
  const next = (target, type) => new Promise((done) => target.addEventListener(type, done, { once: true }));
  watch(HTMLImageElement.prototype, "decode");
  watch(navigator.clipboard, "writeText");
  watch(navigator.mediaDevices, "getUserMedia");
  watch(history, "back", () => next(window, "popstate"));
  const { toBlob } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toBlob = function (then, ...rest) {
    awaited(new Promise((done) => toBlob.call(this, done, ...rest)).then(then));
  };
  const { fetch } = window;
  async function fetchWhole(address) {
    // The cookie would carry a room from one start to the next.
    if (address === "/keys" || has(`lost ${address.match(/assets.(\w+)/)?.[1]}`)) return { ok: false };
    const response = await fetch(address);
    const text = await response.text();
    if (address.endsWith(".js")) await import(new URL(address, location.href));
    return { ok: response.ok, text: async () => text, json: async () => JSON.parse(text) };
  }
  window.fetch = (address) => awaited(fetchWhole(String(address)));
  const { append } = Element.prototype;
  HTMLHeadElement.prototype.append = function (link) {
    if (link.rel === "stylesheet") awaited(next(link, "load"));
    append.call(this, link);
  };

  function nextTask() {
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(0);
    return new Promise((done) => (port1.onmessage = done));
  }
  async function rest() {
    await nextTask();
    while (busy.size) {
      await Promise.all(busy);
      for (let hop = 0; hop < 4; hop++) await nextTask();
    }
  }

  // Sockets and engines, whose messages are the steps of tools/harness/piped_server.py.
  const ends = [];
  const outgoing = [];
  window.WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    end = ends.push(this) - 1;
    constructor() {
      outgoing.push(["connect", this.end]);
      setTimeout(() => this.onopen?.());
    }
    send = (text) => outgoing.push(["send", this.end, text]);
    close = () => outgoing.push(["close", this.end]);
    hear = (data) => this.onmessage?.({ data });
  };
  window.Worker = class {
    end = ends.push(this) - 1;
    postMessage(request) {
      if (typeof request === "string") outgoing.push(["engine", this.end, request]);
      else setTimeout(() => (has("lost engine") ? this.onerror() : this.onmessage({ data: { type: "ready" } })));
    }
    terminate() {}
    hear = (text) => this.onmessage({ data: { type: "answer", text } });
  };

  navigation.onnavigate = (event) => {
    if (event.navigationType !== "reload") return;
    event.preventDefault();
    outgoing.push(["reload", 0]);
  };

  window.sealed = {
    rest,
    /** The browser tells of scrolling only with its next frame. */
    frame: () => new Promise(onNextFrame),
    /** Delivers those messages and lets time pass, but stops once the page has sent any. */
    async run(incoming, ms) {
      const until = elapsed + ms;
      for (const [end, text] of incoming) {
        ends[end].hear(text);
        await rest();
      }
      await rest();
      while (!outgoing.length) {
        const [[id, timer] = []] = [...timers].sort(([, one], [, other]) => one.at - other.at);
        if (!timer || timer.at > until) {
          moveTo(until);
          break;
        }
        moveTo(timer.at);
        if (timer.every) timer.at += timer.every;
        else timers.delete(id);
        timer.work();
        await rest();
      }
      return { outgoing: outgoing.splice(0), left: until - elapsed };
    },
  };
})();
