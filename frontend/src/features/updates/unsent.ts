import { signal } from "@preact/signals";
import { address } from "../../lib/device/address";

/** The names of fields with words that a reload would lose. A chat's draft outlives its sheet, so these do too. */
export const unsent = signal<string[]>([]);

addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.type !== "text") return;
  const others = unsent.peek().filter((name) => name !== target.name);
  unsent.value = target.value ? [...others, target.name] : others;
});

addEventListener("submit", ({ target }) => {
  unsent.value = unsent.peek().filter((name) => !(target as HTMLFormElement).elements.namedItem(name));
});

address.subscribe(() => {
  unsent.value = [];
});
