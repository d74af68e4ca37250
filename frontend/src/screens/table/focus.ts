import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sheets } from "../../lib/ui/sheets";
import { holdKeys, usingKeyboard } from "./keyboard";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Long enough to notice that the focus has moved, and shorter than it takes to choose a card. */
const NOTICE_MS = 400;

const focusIs = (selector: string) => document.activeElement?.matches(selector);
const sheetIsOpen = () => sheets.peek().length > 0;

/** Keeps the focus among the cards: when the one that had it is played, when the turn comes, and after a sheet. */
export function useCardFocus(table: RefObject<HTMLElement | null>, legal: string[], step: number): void {
  /** The place in the hand that last had the focus, or -1. */
  const place = useRef(-1);
  const reached = useRef(step);
  const cards = () => [...(table.current?.querySelectorAll<HTMLElement>("[data-card]") ?? [])];

  function toCards() {
    const all = cards();
    const near = all[Math.max(place.current, 0)] ?? all.at(-1);
    const playable = [near, ...all].find((card) => card?.matches("[aria-disabled=false]"));
    if (!sheetIsOpen()) (playable ?? near)?.focus();
  }

  useLayoutEffect(() => {
    const options = new AbortController();
    function onKey(event: KeyboardEvent) {
      const by = ARROWS[event.key];
      const all = cards();
      if (!by || !all.length || event.altKey || event.metaKey || sheetIsOpen()) return;
      event.preventDefault();
      if (focusIs("[data-card]"))
        all.at((all.indexOf(event.target as HTMLElement) + by) % all.length)?.focus();
      else toCards();
    }
    function onFocus({ target }: FocusEvent) {
      if (focusIs("[data-card]")) place.current = cards().indexOf(target as HTMLElement);
    }
    addEventListener("keydown", onKey, options);
    addEventListener("focusin", onFocus, options);
    let away = focusIs("body, h1");
    const unsubscribe = sheets.subscribe((open) => {
      if (away && usingKeyboard.peek()) toCards();
      away = open.length > 0;
    });
    return () => {
      options.abort();
      unsubscribe();
    };
  }, []);

  useLayoutEffect(() => {
    const from = document.activeElement;
    // A turn that Undo brought back leaves the focus there, for another.
    const undone = step < reached.current && !focusIs("h1, [data-card]");
    reached.current = step;
    if (!usingKeyboard.peek() || !legal.length || undone) return;
    toCards();
    if (from?.matches("button") && from !== document.activeElement) holdKeys(NOTICE_MS);
  }, [legal.join()]);

  // A screen reader's taps are not keys, but it loses its place all the same when a button goes.
  useLayoutEffect(() => {
    if (!focusIs("body") || !(usingKeyboard.peek() || place.current >= 0)) return;
    toCards();
    if (focusIs("body")) document.querySelector("h1")?.focus();
  });
}
