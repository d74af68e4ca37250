import { Sounds } from "../../features/sounds/sounds";
import { Log, Margins } from "./log";
import { Passed } from "./passed";
import type { Tracker } from "./props";
import { Tally } from "./tally";
import { Terms } from "./terms";
import "./tracker.css";

export const tracker: Tracker = { Tally, Passed, Terms, Log, Margins, Sounds };
