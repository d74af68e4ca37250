// Drives the page as a person would. Each action returns once everything that it set off has happened.
import { prettyDOM, within } from "@testing-library/dom";
import { userEvent } from "@testing-library/user-event";
import { Storage as HappyStorage } from "happy-dom";
import { lettering } from "./canvas.ts";
import { Line } from "./line.ts";
import { type Device, define, type PageWindow, Tab } from "./tab.ts";
import { settle, until } from "./world.ts";

export const SITE = "https://satti.test";

/** An element, or a selector for the last that matches, which is the one in the topmost sheet. */
type Target = string | Element;

const textOf = (element: Element) => element.textContent.replace(/\s+/g, " ").trim();

/** One browser, whose storage outlasts each load of the page. */
export class Phone {
  readonly line = new Line();
  readonly storage = new HappyStorage() as Storage;
  #tab?: Tab;
  #user?: ReturnType<typeof userEvent.setup>;

  constructor(private readonly device: Device = {}) {}

  open(address = "/"): Promise<this> {
    return this.#load(new URL(address, SITE).href, "navigate", null);
  }

  reload(): Promise<this> {
    return this.#load(this.url, "reload", this.window.history.state);
  }

  async close(): Promise<void> {
    this.#tab?.close();
    await settle();
  }

  get window(): PageWindow {
    if (!this.#tab) throw new Error("Open a page first.");
    return this.#tab.window;
  }

  get url(): string {
    return this.window.location.href;
  }

  get room(): string {
    return new URL(this.url).searchParams.get("room") ?? "";
  }

  // Looking.

  /** Testing Library's queries, such as `getByRole` and `getByText`. */
  get screen() {
    return within(this.window.document.body);
  }

  all(selector: string): HTMLElement[] {
    return [...this.window.document.querySelectorAll<HTMLElement>(selector)];
  }

  has(selector: string): boolean {
    return this.all(selector).length > 0;
  }

  get(target: Target): HTMLElement {
    const found = typeof target === "string" ? this.all(target).at(-1) : (target as HTMLElement);
    if (found) return found;
    throw new Error(`No ${target} in\n${prettyDOM(this.all("dialog").at(-1) ?? this.window.document.body)}`);
  }

  text(target: Target = "body"): string {
    return textOf(this.get(target));
  }

  texts(selector: string): string[] {
    return this.all(selector).map(textOf);
  }

  /** That attribute of everything that matches. */
  attributes(selector: string, name: string): string[] {
    return this.all(selector).map((each) => each.getAttribute(name) ?? "");
  }

  button(name: string): HTMLElement {
    return this.get(`button[name="${name}"]`);
  }

  hasButton(name: string): boolean {
    return this.has(`button[name="${name}"]`);
  }

  card(card: string): HTMLElement {
    return this.get(`button[data-card="${card}"]`);
  }

  hand(): string[] {
    return this.attributes("button[data-card]", "data-card");
  }

  legal(): string[] {
    return this.attributes('[data-card][aria-disabled="false"]', "data-card");
  }

  onTable(card: string): boolean {
    return this.has(`.down[data-place="${card}"]`);
  }

  /** What was written on the latest canvas, such as a picture to share. */
  get lettering(): string[] {
    return lettering.get(this.window.document) ?? [];
  }

  // Acting.

  async click(target: Target): Promise<void> {
    await this.#hands.click(this.#reachable(target));
    await settle();
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.click(this.button(name));
  }

  menu(...names: string[]): Promise<void> {
    return this.press("menu", ...names);
  }

  closeSheet(): Promise<void> {
    return this.click("dialog .sheet-top button");
  }

  play(card: string): Promise<void> {
    return this.click(this.card(card));
  }

  /** Plays the first legal card at each turn, against bots, until the scores show. */
  async playOut(): Promise<void> {
    await until(async () => {
      const [card] = this.legal();
      if (card) await this.play(card);
      return this.has("[data-result]");
    });
  }

  /** Replaces what a field holds. */
  async fill(target: Target, text: string): Promise<void> {
    await this.#hands.clear(this.#reachable(target));
    if (text) await this.#hands.paste(text);
    await settle();
  }

  async select(target: Target, value: string): Promise<void> {
    await this.#hands.selectOptions(this.#reachable(target), value);
    await settle();
  }

  /** In user-event's notation, such as "7h{Enter}". */
  async keys(keys: string): Promise<void> {
    await this.#hands.keyboard(keys);
    await settle();
  }

  async back(): Promise<void> {
    this.window.history.back();
    await settle();
  }

  /** As when the phone is locked, and unlocked. */
  async setHidden(hidden: boolean): Promise<void> {
    define(this.window.document, { hidden, visibilityState: hidden ? "hidden" : "visible" });
    this.window.document.dispatchEvent(new this.window.Event("visibilitychange"));
    await settle();
  }

  /** Gives the share link. */
  async makeRoom(name = "Asha", mode = "saath"): Promise<string> {
    await this.open();
    await this.press("make_room");
    await this.click(`input[value="${mode}"]`);
    await this.#enter(name, "enter");
    return this.url;
  }

  async join(link: string, name: string, { watch = false } = {}): Promise<this> {
    await this.open(link);
    await this.#enter(name, watch ? "watch" : "enter");
    return this;
  }

  // What the browser remembers, under `satti.<key>`.

  stored(key: string) {
    return JSON.parse(this.storage.getItem(`satti.${key}`) ?? "{}").value;
  }

  store(key: string, value: unknown): this {
    this.storage.setItem(`satti.${key}`, JSON.stringify({ format: 1, value }));
    return this;
  }

  async #load(url: string, arrival: NavigationTimingType, historyState: unknown): Promise<this> {
    this.#tab?.close();
    this.#user = undefined;
    this.#tab = new Tab(url, this.device, this.storage, this.line, arrival);
    this.window.history.replaceState(historyState, "");
    this.#tab.start();
    await settle();
    return this;
  }

  get #hands() {
    this.#user ??= userEvent.setup({ document: this.window.document, delay: null, pointerEventsCheck: 0 });
    return this.#user;
  }

  #reachable(target: Target): HTMLElement {
    const element = this.get(target);
    if (this.all("dialog[open]").at(-1)?.contains(element) === false)
      throw new Error(`A sheet covers ${element.outerHTML}`);
    return element;
  }

  async #enter(name: string, button: string): Promise<void> {
    await this.fill('input[name="name"]', name);
    await this.press(button);
    this.get(".room");
  }
}
