/**
 * The page's downloads. Each is one script, one style sheet and a file of words for each language.
 * `entry` is the only file of it that another bundle may `import()`, and `uses` names the bundles, besides the first,
 * that come with it. Code that two of them share goes in the earlier. The build holds all of this.
 */
export const BUNDLES = {
  /** The doorway, the lobby and the table. */
  table: { entry: "app/main.tsx", uses: [] },
  home: { entry: "screens/home/screen.tsx", uses: [] },
  /** What a round adds, and what the doorway and the lobby open: the log, sounds, the menu, vouching, the daily board, the engine's help. */
  round: { entry: "app/shell/round.bundle.ts", uses: ["home"] },
  /** With the replay, the book and sharing. */
  scores: { entry: "app/shell/scores.bundle.ts", uses: ["home", "round"] },
  talk: { entry: "features/talk/talk.bundle.ts", uses: ["home", "round"] },
  /** With the lesson and the daily deal. */
  offline: { entry: "app/play.tsx", uses: ["home", "round", "scores"] },
  tv: { entry: "app/tv/screen.tsx", uses: ["home", "round", "scores", "talk"] },
} as const;

export type BundleName = keyof typeof BUNDLES;

export const BUNDLE_NAMES = Object.keys(BUNDLES) as BundleName[];

/** Every bundle that is sure to be here when this one is. */
export const withItsUses = (name: BundleName): BundleName[] => ["table", ...BUNDLES[name].uses, name];
