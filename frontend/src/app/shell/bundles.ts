import { bundle } from "../../lib/ui/bundle";

export const roundBundle = bundle("round", () => import("./round.bundle"));
export const scoresBundle = bundle("scores", () => import("./scores.bundle"));
