import { createContext } from "preact";

/** What to call a round that is no part of a match, and so has no standings to show or to share. */
export const LoneRound = createContext<string | undefined>(undefined);
