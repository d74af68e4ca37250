// Of two tabs at one address, as when a link is tapped twice, only the one that was last used makes a sound.
import { address } from "../../lib/device/address";
import { secondTab } from "../../lib/device/alerts";
import { randomHex } from "../../lib/device/random";
import { forget, load, save } from "../../lib/device/storage";

const id = randomHex(4);
const lastUsed = () => load<{ id: string; at: string }>("tab");

function review(): void {
  const last = lastUsed();
  secondTab.value = last?.at === location.search && last.id !== id;
}

function used(): void {
  // Until its first tap a tab cannot ring, so it leaves that to one that can.
  const able = !document.hidden && navigator.userActivation?.hasBeenActive !== false;
  const last = lastUsed();
  if (able && (last?.id !== id || last.at !== location.search)) save("tab", { id, at: location.search });
  review();
}

for (const type of ["click", "keydown"]) addEventListener(type, used);
document.addEventListener("visibilitychange", used);
address.subscribe(used);
addEventListener("storage", review);
addEventListener("pagehide", () => lastUsed()?.id === id && forget("tab"));
