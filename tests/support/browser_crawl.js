// The crawl's eyes and fingers. It knows nothing of the tap guard, but that an animation times it.
(() => {
  const CONTROLS = "button, a[href], input, select, textarea, label, summary, [role=button]";
  const topSheet = () => document.querySelector("dialog:has(> .ui-notices)");
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const reaches = (control, point) => control.contains(document.elementFromPoint(...point));
  const chosenCard = () => document.querySelector(".early");

  // Painting is a fifth of the cost, and a tap lands the same without it.
  const unpainted = new CSSStyleSheet();
  unpainted.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
  document.adoptedStyleSheets = [unpainted];

  function nameOf(control) {
    if (control.dataset.card) return control.ariaDisabled === "true" ? "dimmed card" : "card";
    const field = control.control ?? control;
    if (field.type === "radio") return `choice ${field.value}`;
    // What a link carries, such as a secret or the time, differs from one visit to the next.
    const link = field.getAttribute("href")?.match(/^(data|blob):|[^#&]*?(?=[#&]|text=|$)/)[0];
    return field.name || link || field.ariaLabel || field.textContent;
  }

  /** Those of the top sheet, or else of the page. Namesakes are numbered. A label stands for its field. */
  function controls() {
    const found = new Map();
    for (const control of (topSheet() ?? document).querySelectorAll(CONTROLS)) {
      const { width, height } = control.getBoundingClientRect();
      const isInLabel = control.parentElement.closest("label");
      if (isInLabel || control.disabled || width < 2 || height < 2 || !control.checkVisibility()) continue;
      let [name, number] = [nameOf(control), 1];
      while (found.has(name)) name = `${nameOf(control)} (${++number})`;
      found.set(name, control);
    }
    return found;
  }

  function settle() {
    for (const each of document.getAnimations())
      if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
  }

  /** Waits out the guard, and writes in any empty field, so that its form can be sent. */
  async function prepare(name, text = "Nani") {
    for (const field of (topSheet() ?? document).querySelectorAll("input.ui-field")) {
      if (field.type !== "text" || field.value) continue;
      field.value = text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    await sealed.rest();
    settle();
    return controls().get(name);
  }

  let [aimed, sheetAimedIn, chosenBefore, landed, land] = [];
  const expectTap = () => (landed = new Promise((done) => (land = done)));
  expectTap(); // The first of two taps may have reloaded the page.
  // As on an iPhone, no tap says that it is the second of two.
  const detail = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail").get;
  Object.defineProperty(UIEvent.prototype, "detail", {
    get() {
      return Math.min(detail.call(this), 1);
    },
  });
  function noteLanding({ target }) {
    const control = target.closest(`${CONTROLS}, dialog`);
    const isPressed = control && !control.disabled && (control === target || !control.matches("dialog"));
    const name = isPressed && (control.matches("dialog") ? "outside the sheet" : nameOf(control));
    chosenBefore = chosenCard();
    land?.(isPressed ? { same: !!aimed?.contains(control), name } : null);
  }
  addEventListener("click", noteLanding, true);
  // These get no click from a finger.
  addEventListener(
    "pointerup",
    (event) => event.target.closest(":disabled, [type=range]") && noteLanding(event),
    true,
  );
  // Nothing opens another site, a download, the whole screen or one of the browser's own pickers.
  Element.prototype.requestFullscreen = async () => {};
  addEventListener(
    "click",
    (event) => event.target.closest("a, [type^=date], [type=time]") && event.preventDefault(),
  );
  addEventListener("mousedown", (event) => event.target.closest("select") && event.preventDefault());

  window.crawl = {
    settle,
    landed: () => landed,

    view() {
      const sheet = topSheet();
      return {
        screen: document.querySelector(".room, main")?.className ?? "",
        language: document.documentElement.lang,
        settings: localStorage["satti.settings"],
        turn: !!document.querySelector("[data-card][aria-disabled=false]"),
        sheet: sheet?.querySelector("h2").textContent ?? "",
        depth: document.querySelectorAll("dialog").length,
        names: [...controls().keys()],
      };
    },

    /** Scrolls to the control, and gives a point at which a finger reaches it. */
    async aim(name) {
      aimed = await prepare(name);
      sheetAimedIn = topSheet();
      expectTap();
      for (const block of ["nearest", "center"]) {
        aimed.scrollIntoView({ block, inline: block, behavior: "instant" });
        await sealed.frame();
        settle();
        const point = middle(aimed.getClientRects()[0]);
        if (reaches(aimed, point)) return point;
      }
      return null;
    },

    /** What the last tap did, and what the next could reach. */
    async outcome() {
      const tap = await landed;
      if (tap) await sealed.frame();
      expectTap();
      return { tap, choseCard: !!chosenCard() && !chosenBefore };
    },

    /** If a sheet has come or gone since `aim`, the controls that a tap anywhere could reach. */
    exposed: () =>
      [...(topSheet() === sheetAimedIn ? [] : controls())]
        .filter(
          ([, each]) => each.ariaDisabled !== "true" && reaches(each, middle(each.getBoundingClientRect())),
        )
        .map(([name]) => name),

    /** Presses a control with no finger, on the way to another. */
    async pass(name, text) {
      land = undefined;
      const control = await prepare(name, text);
      control?.focus();
      control?.click();
    },

    closeSheet: () => topSheet().querySelector(".sheet-top button").click(),
  };
})();
