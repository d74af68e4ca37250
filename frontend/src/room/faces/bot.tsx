import type { BOT_NAMES } from "../../lib/protocol";
import type { Layer } from "../../lib/ui/layers";
import { Frame } from "./frame";

export type BotName = (typeof BOT_NAMES)[number];

const [DARK, GOLD, PINK] = ["#2b1219", "#ffbb2e", "#e0337c"];

const ROBOT: Layer[] = [
  [DARK, "M-26 42h52M0 11h0", 10],
  [DARK, "M0 11v12", 3],
  ["#fff", "M-10 36h20v12h-20z", 28],
  [DARK, "M-10 40h20", 19],
  ["#6ff", "M-13 42q4-8 8 0M5 42q4-8 8 0", 4],
];

/** The cap, bow or moustache that tells one bot from the others. */
const TRIMMINGS: Record<BotName, Layer> = {
  Chintu: [GOLD, "M-22 27c0-20 40-20 42-5h11v5z"],
  Pinky: [PINK, "M2 14l24 14v-17l-24 17z"],
  Bablu: [DARK, "M0 51q10 4 18-1q-6 13-18 6q-12 7-18-6q8 5 18 1"],
  Guddi: [DARK, "M-19 22h0M19 22h0", 15],
  Pappu: [GOLD, "M-26 48v-10c0-28 52-28 52 0v10", 7],
  Munni: [GOLD, "M-20 20h0m8 0h0m3 7h0m-7 4h0m-7-4h0", 8],
  Golu: [PINK, "M-15 54h0M15 54h0", 9],
  Dolly: [GOLD, "M-27 46l-7 13h14M27 46l-7 13h14"],
};

export function BotFace({ name }: { name: string }) {
  const trimming = TRIMMINGS[name as BotName];
  return <Frame name={name} layers={trimming ? [...ROBOT, trimming] : ROBOT} />;
}
