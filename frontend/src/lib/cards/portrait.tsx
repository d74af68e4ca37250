import { type Layer, Layers } from "../ui/layers";

const [BLACK, GOLD, AMBER, PEARL, RUBY, EMERALD] = [
  "#2b1219",
  "#ffbb2e",
  "#c9800f",
  "#fffdf6",
  "#c4262e",
  "#1c8a68",
];
/** Robes and turbans, so that a portrait says its suit from afar. */
const SUIT = "currentColor";
const SKINS: Record<string, string> = { H: "#eebb8a", S: "#c98a55", D: "#d99c66", C: "#e6ae7a" };

const ROBE: Layer = [SUIT, "M-32 80q0-22 32-23q32 1 32 23"];

const head = (skin: string): Layer[] => [
  [skin, "M-2 52v7h4v-7M-14 40h28", 7],
  [skin, "M-15 34c0-20 30-20 30 0v4c0 24-30 24-30 0"],
  [PEARL, "M-12 38q5-5 9 0q-4 3-9 0M12 38q-5-5-9 0q4 3 9 0"],
  [BLACK, "M-7 37.5h0M7 37.5h0", 3.4],
  [BLACK, "M-12 38q5-5 9-1M12 38q-5-5-9-1", 1.3],
  ["#5a201066", "M-2 44q2 2 4 0", 1.3],
  [RUBY, "M-4 49q4 1 8 0q-4 6-8 0"],
];

/** A prince in a leaning turban, a rani under her odhni, and a raja. x is 0 at the nose. */
const COURT: Record<string, (skin: string) => Layer[]> = {
  J: (skin) => [
    [BLACK, "M-14 30v8M14 30v8", 7],
    ROBE,
    [GOLD, "M-20 63l30 15", 4],
    ...head(skin),
    [EMERALD, "M-6 20q-3-18 20-18q-13 6-14 18"],
    [SUIT, "M-17 34c-10-20 22-26 33-11q3 5 1 10q-14-8-34 1"],
    [GOLD, "M-16 31q15-8 32-1M-14 22q8-3 16 2", 2.5],
    [PEARL, "M-4 21h0", 5],
    [BLACK, "M-9 45q4 3 9 1q5 2 9-1M-11 32h7M4 32h7", 1.6],
  ],
  Q: (skin) => [
    [SUIT, "M-32 80q9-20 9-44c0-34 46-34 46 0q0 24 9 44"],
    [GOLD, "M-24 79q6-20 5-43c0-28 38-28 38 0q-1 23 5 43", 2.5],
    [AMBER, "M0 34v12", 35],
    ...head(skin),
    [BLACK, "M0 23q-5 9-16 12c-4-26 36-26 32 0q-11-3-16-12"],
    [GOLD, "M-12 19l-3-9l9 4l6-10l6 10l9-4l-3 9q-12-4-24 0M-16 43l-4 8h8M16 43l-4 8h8"],
    [GOLD, "M0 17v9M-10 59q10 9 20 0", 2.5],
    [RUBY, "M0 32h0M0 13h0", 3.4],
    [GOLD, "M3 45a3 3 0 1 0 2-1", 1.2],
  ],
  K: (skin) => [
    ROBE,
    [GOLD, "M-27 70l9-7M27 70l-9-7", 5],
    ...head(skin),
    [PEARL, "M-14 61h0m2 5h0m3 4h0M14 61h0m-2 5h0m-3 4h0", 4],
    [BLACK, "M-15 38q2 13 8 15q7 2 14 0q6-2 8-15c3 31-33 31-30 0"],
    [BLACK, "M0 46q4-2 8 0t10-5q0 12-18 7q-18 5-18-7q6 7 10 5t8 0"],
    [SUIT, "M0 28q-8 1-16 7c-16-20 4-24 16-24s32 4 16 24q-8-6-16-7"],
    [GOLD, "M-19 27q10-7 19-5q9-2 19 5", 2.5],
    [AMBER, "M0 22c-10-8-5-15 0-21c5 6 10 13 0 21"],
    [GOLD, "M0 23h0", 10],
    [EMERALD, "M0 23h0", 5],
  ],
};

/** Fills a court card's arch, over the plain suit that stands there until this is fetched. */
export function Portrait({ rank, suit, pip }: { rank: string; suit: string; pip: string }) {
  return (
    <g class="card-portrait" transform="translate(20 9.6)scale(.48)">
      <Layers of={[["#fff3d8", "M0 50h0", 52], ...(COURT[rank]?.(SKINS[suit] ?? GOLD) ?? [])]} />
      <path d={pip} fill={PEARL} transform="translate(-6 66.5)scale(.5)" />
    </g>
  );
}
