import { Sounds } from "../../features/sounds/sounds";
import { Company } from "./company";
import { Log, Margins } from "./log";
import { Passed } from "./passed";
import type { Tracker } from "./props";
import { Tally } from "./tally";
import { Terms } from "./terms";
import "./notices.css";
import "./tracker.css";

export const tracker: Tracker = { Tally, Passed, Company, Terms, Log, Margins, Sounds };
