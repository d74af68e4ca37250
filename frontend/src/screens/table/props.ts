import type { ComponentType } from "preact";
import type { Session } from "../../lib/net/session";
import type { RoundView, State } from "../../lib/protocol";

export interface RoundProps {
  state: State;
  round: RoundView;
  /** How many of the round's moves are on show. */
  shown: number;
  /** Moves come too fast to read one by one, so a pass stays up while the others play. */
  quick?: boolean;
  tracker?: Tracker;
}

export type SeatProps = RoundProps & { id: string };

/** What a good player follows a round by. It comes in a later bundle, and its places are kept so that nothing moves. */
export interface Tracker {
  Tally: ComponentType<SeatProps>;
  Passed: ComponentType<SeatProps>;
  Company: ComponentType<RoundProps>;
  Terms: ComponentType<RoundProps>;
  Log: ComponentType<RoundProps>;
  Margins: ComponentType<RoundProps>;
  Sounds: ComponentType<RoundProps & { session: Session }>;
}
